#pragma once

#include "editor/balance/TravelAnalysisPanel.h"
#include "review/Chokepoints.h"

class QCheckBox;

namespace starwright {

class TextTableModel;
struct ToolFrame;

/// Lists the stars whose loss splits a drive's network, and those that carry most of its traffic.
class ChokepointsPanel : public TravelAnalysisPanel {
    Q_OBJECT

public:
    ChokepointsPanel(Workspace& workspace, const LiveRoute& route);

    bool hasAnswer() const override { return m_answer.networkStars > 0; }
    /// While the panel can be seen, gives the splitting stars a diamond on the map and the busy ones a ring.
    void addMarks(ToolFrame& frame) const;

private:
    Worker::Job makeJob() override;
    void clearAnswer() override;
    std::string csv() const override;
    QWidget* makeList(TextTableModel* lines, const char* id, const QString& name,
                      const std::function<Row(int)>& starAt);
    void showAnswer(Chokepoints answer);
    QString shareText(double share) const;

    QCheckBox* m_isFiltered;
    TextTableModel* m_cutLines;
    TextTableModel* m_busyLines;
    Chokepoints m_answer;
};

} // namespace starwright
