#include "editor/panels/HistoryPanel.h"

#include "editor/dialogs/HistoryJump.h"
#include "editor/shell/Workspace.h"
#include "model/FieldValues.h"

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

    connect(&workspace.document(), &Document::replaced, this, [this] { m_subjects.clear(); });
    connect(&workspace.document(), &Document::changed, this, &HistoryPanel::noteStep);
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

void HistoryPanel::noteStep(const GalaxyChange& change)
{
    const History& history = m_workspace.document().history();
    // Undo and redo lead only to states that are known.
    if (!history.canUndo() || m_subjects.contains(history.state()))
        return;
    const std::int64_t count = change.rows.count();
    QString& subject = m_subjects[history.state()];
    if (count == 1)
        subject = displayName(m_workspace.galaxy(), change.rows.rows().front());
    else if (count > 1)
        subject = tr("%Ln star(s)", nullptr, int(count));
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
        QStringList words{row == 0 ? start : history.titleAt(position)};
        if (const QString subject = m_subjects.value(history.stateAt(position)); row > 0 && !subject.isEmpty())
            words.append(subject);
        item->setText(0, words.join(u" · ").simplified());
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
