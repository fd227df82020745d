#pragma once

#include "model/StarId.h"

#include <QWidget>

#include <optional>

class QLabel;

namespace starwright {

class Document;
class LiveSky;
class SystemView;
class Workspace;
struct SystemScene;

/// The System Map dock: the selected star's system, with a count of its bodies and buttons to play and to enter it.
///
/// It follows the selection and every edit, but does no work while it is hidden.
class SystemPanel : public QWidget {
    Q_OBJECT

public:
    explicit SystemPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// What is shown; null when no star is selected.
    const SystemScene* scene() const;

    QSize sizeHint() const override { return {320, 280}; }

Q_SIGNALS:
    void enterWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void showDay(double day);

    Document& m_document;
    std::optional<Row> m_shownStar;
    SystemView* m_view;
    LiveSky* m_sky;
    QWidget* m_bar;
    QLabel* m_summary;
    QLabel* m_day;
};

} // namespace starwright
