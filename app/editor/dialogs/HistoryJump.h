#pragma once

#include <cstddef>

class QWidget;

namespace starwright {

class Document;

/// Undoes or redoes steps up to a position in the history: at once if they are small, and else on a worker, with
/// progress and Cancel. If that brings back a single star, it is selected.
void jumpInHistory(Document& document, QWidget* parent, std::size_t position);

} // namespace starwright
