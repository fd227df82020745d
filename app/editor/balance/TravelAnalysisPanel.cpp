#include "editor/balance/TravelAnalysisPanel.h"

#include "core/Text.h"
#include "editor/controls/IconButton.h"
#include "editor/routes/DriveBox.h"
#include "editor/routes/LiveRoute.h"
#include "editor/shell/Workspace.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace starwright {

TravelAnalysisPanel::TravelAnalysisPanel(Workspace& workspace, const LiveRoute& route, const QString& id)
    : AnalysisPanel(workspace, id)
    , m_drive(new DriveBox(workspace))
{
    m_drive->setAccessibleName(tr("Drive"));
    m_drive->setFixedWidth(240);
    QToolButton* copy = makeIconButton("copyCsv", "copy", tr("Copy as CSV"));
    copy->setEnabled(false);
    statusRow()->addWidget(copy);
    connect(copy, &QToolButton::clicked, this, &TravelAnalysisPanel::copyCsv);
    connect(this, &AnalysisPanel::changed, copy, [this, copy] { copy->setEnabled(hasAnswer()); });

    const auto setDrive = [this](const Drive& drive) {
        m_drive->setDrive(drive);
        invalidate();
    };
    const auto followRoute = [this, &route, setDrive] {
        if (std::exchange(m_routeDrive, route.journey().drive) != route.journey().drive)
            setDrive(m_routeDrive);
    };
    connect(m_drive, &DriveBox::edited, this, setDrive);
    connect(&route, &LiveRoute::journeyChanged, this, followRoute);
    followRoute();
}

void TravelAnalysisPanel::copyCsv()
{
    QGuiApplication::clipboard()->setText(toQString(csv()));
    Q_EMIT workspace().reported({tr("Copied the table as CSV.")});
}

} // namespace starwright
