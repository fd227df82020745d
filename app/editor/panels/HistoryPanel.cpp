#include "editor/panels/HistoryPanel.h"

#include "editor/dialogs/Jumps.h"
#include "editor/shell/Workspace.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace starwright {

HistoryPanel::HistoryPanel(Workspace& workspace, QWidget* parent)
    : QTreeWidget(parent)
    , m_workspace(workspace)
{
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("History"));
    header()->resizeSection(0, 26 * fontMetrics().height());

    connect(&workspace.document(), &Document::statusChanged, this, &HistoryPanel::showSteps);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        // Queued, so that the view has finished with the click before a long jump starts an event loop.
        if (!m_isBusy)
            QMetaObject::invokeMethod(this, &HistoryPanel::goToCurrentRow, Qt::QueuedConnection);
    });
}

void HistoryPanel::showEvent(QShowEvent* event)
{
    QTreeWidget::showEvent(event);
    showSteps();
}

void HistoryPanel::showSteps()
{
    if (!isVisible())
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    const Document& document = m_workspace.document();
    const History& history = document.history();
    const QString start = history.hasDroppedSteps() ? tr("Earlier steps, which can no longer be undone") : tr("Start");
    const int rows = int(history.size()) + 1;
    while (topLevelItemCount() > rows)
        delete takeTopLevelItem(rows);
    for (int row = 0; row < rows; ++row) {
        const auto position = std::size_t(row);
        const bool isUndone = position > history.position();
        QStringList marks;
        if (position >= history.position())
            marks.append(isUndone ? tr("undone") : tr("now"));
        if (document.isSavedAt(position))
            marks.append(tr("saved"));
        if (rows == 1)
            marks = {tr("Each change will be listed here. Click one to go back to it.")};

        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setText(0, row == 0 ? start : history.titleAt(position).simplified());
        item->setText(1, marks.join(u" · "));
        item->setData(0, Qt::ForegroundRole, isUndone ? QVariant(palette().placeholderText()) : QVariant());
        item->setForeground(1, palette().placeholderText());
    }
    setCurrentItem(topLevelItem(int(history.position())));
}

void HistoryPanel::goToCurrentRow()
{
    const int row = currentIndex().row();
    if (m_isBusy || row < 0)
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    Q_EMIT m_workspace.aboutToAct();
    Document& document = m_workspace.document();
    jumpInHistory(document, this, std::min(std::size_t(row), document.history().size()));
    showSteps();
}

} // namespace starwright
