#include "editor/balance/TravelAnalysisPanel.h"

#include "core/Text.h"
#include "editor/controls/IconButton.h"
#include "editor/routes/DriveBox.h"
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

    connect(m_drive, &DriveBox::edited, this, &TravelAnalysisPanel::invalidate);
    m_drive->follow(route);
}

void TravelAnalysisPanel::copyCsv()
{
    QGuiApplication::clipboard()->setText(toQString(csv()));
    Q_EMIT workspace().reported({tr("Copied the table as CSV.")});
}

} // namespace starwright
