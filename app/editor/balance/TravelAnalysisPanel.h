#pragma once

#include "editor/balance/AnalysisPanel.h"
#include "model/Journey.h"

namespace starwright {

class DriveBox;
class LiveRoute;

/// An AnalysisPanel whose answer depends on a drive, and can be copied as CSV. It takes up the route's drive whenever
/// that changes.
class TravelAnalysisPanel : public AnalysisPanel {
    Q_OBJECT

public:
    virtual bool hasAnswer() const = 0;
    /// Puts the answer on the clipboard. There must be one.
    void copyCsv();

protected:
    TravelAnalysisPanel(Workspace& workspace, const LiveRoute& route, const QString& id);

    DriveBox* driveBox() const { return m_drive; }

    virtual std::string csv() const = 0;

private:
    DriveBox* m_drive;
};

} // namespace starwright
