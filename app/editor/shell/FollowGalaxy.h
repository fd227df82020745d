#pragma once

#include "document/Document.h"

#include <functional>

namespace starwright {

/// Calls `show` when the document has another galaxy, and after each change that `matters`. That is a predicate, or a
/// flag such as `&GalaxyChange::chart`.
template <class Matters, class Receiver>
void followGalaxy(const Document& document, Matters matters, Receiver* receiver, void (Receiver::*show)())
{
    QObject::connect(&document, &Document::replaced, receiver, show);
    QObject::connect(&document, &Document::changed, receiver, [matters, receiver, show](const GalaxyChange& change) {
        if (std::invoke(matters, change))
            std::invoke(show, receiver);
    });
}

} // namespace starwright
