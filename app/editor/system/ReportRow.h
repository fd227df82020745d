#pragma once

#include "editor/controls/ElidedLabel.h"

namespace starwright {

class SystemVisit;
struct Report;

/// The last report of a visit, until the next edit. It is always one line high, so that the picture above it keeps its
/// size; the tooltip has the whole text.
class ReportRow : public ElidedLabel {
    Q_OBJECT

public:
    explicit ReportRow(SystemVisit& visit, QWidget* parent = nullptr);

private:
    void showReport(const Report& report);
};

} // namespace starwright
