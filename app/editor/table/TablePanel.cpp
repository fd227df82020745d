#include "editor/table/TablePanel.h"

#include "core/Text.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Operations.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "editor/table/CellEditor.h"
#include "editor/table/ColumnHeader.h"
#include "editor/table/StarGrid.h"
#include "formats/table/CellBlock.h"
#include "ops/stars/PasteCells.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace starwright {
namespace {

QToolButton* makeButton(const char* name, const QString& text, const QString& help)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(help);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

TablePanel::TablePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_listing(workspace.document(), workspace.filter())
    , m_grid(new StarGrid(workspace, m_listing))
    , m_status(makeLabel(LabelRole::Plain))
    , m_problem(makeLabel(LabelRole::Problem))
    , m_refresh(makeButton("tableRefresh", tr("Refresh"),
                           tr("Rows stay in place while you edit them. This sorts and filters them again.")))
{
    m_status->setObjectName("tableStatus");
    m_problem->setObjectName("tableProblem");
    m_problem->hide();
    QToolButton* columns =
        makeButton("tableColumns", tr("Columns"), tr("Choose the columns. Drag a column's title to move it."));
    auto* columnMenu = new QMenu(columns);
    m_grid->header().offerColumnsIn(columnMenu);
    connect(columns, &QToolButton::clicked, columnMenu,
            [columns, columnMenu] { columnMenu->popup(columns->mapToGlobal(columns->rect().bottomLeft())); });

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(10, 0, 4, 0);
    footer->setSpacing(6);
    footer->addWidget(m_status, 1);
    footer->addWidget(m_problem, 1);
    footer->addWidget(m_refresh);
    footer->addWidget(columns);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_grid, 1);
    layout->addLayout(footer);
    setFocusProxy(m_grid);

    connect(m_refresh, &QToolButton::clicked, this, [this] {
        m_grid->editor().finish();
        m_listing.release();
    });
    connect(&m_listing, &Listing::statusChanged, this, &TablePanel::showStatus);
    connect(&workspace.document(), &Document::selectionChanged, this, &TablePanel::showStatus);
    connect(&workspace.document(), &Document::statusChanged, this, [this] { showProblem({}); });
    connect(&m_grid->editor(), &CellEditor::problemChanged, this, &TablePanel::showProblem);
    connect(m_grid, &StarGrid::copyRequested, this, [this] {
        const bool isOneRow = (m_grid->tableCursor().selection() & m_listing.stars()).count() == 1;
        copy(isOneRow ? std::vector{m_grid->currentField()} : m_grid->header().fields());
    });
    connect(m_grid, &StarGrid::pasteRequested, this, &TablePanel::paste);
}

TablePanel::~TablePanel()
{
    // It refers to the listing, so it must go before that does.
    m_grid->editor().finish();
    delete m_grid;
}

void TablePanel::addCommands(ActionRegistry& actions)
{
    QMenu* menu = actions.menu(Menu::Edit)->addMenu(tr("Star Ta&ble"));
    menu->setToolTipsVisible(true);
    actions.add(menu, {"copy-rows", tr("Copy &Rows"), tr("Copy the selected rows for a spreadsheet, with their ids")},
                [this] { copy(m_grid->header().fields()); });
    actions.add(menu,
                {"copy-column",
                 tr("Copy &Column"),
                 tr("Copy the current column of the selected rows"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                [this] { copy({m_grid->currentField()}); });
    actions.add(menu, {"paste-cells", tr("&Paste Cells"), tr("Paste cells from a spreadsheet (Ctrl+V in the table)")},
                [this] { paste(); });
    actions.add(menu, {"sort-by-column", tr("&Sort by Column"), tr("Sort by the current column, or reverse the order")},
                [this] { m_grid->sortByCurrentField(); });
    addActions(menu->actions());
    for (QAction* action : menu->actions())
        action->setEnabled(isVisible());

    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_grid, &QWidget::customContextMenuRequested, this, [this, &actions](QPoint point) {
        if (m_contextActions.isEmpty()) {
            m_contextActions =
                actions.list({"copy-rows", "copy-column", "paste-cells", "sort-by-column", "", "frame-selection",
                              "duplicate", "", "pin", "unpin", "lock", "unlock", "", "delete-star"});
        }
        QMenu::exec(m_contextActions, m_grid->viewport()->mapToGlobal(point), nullptr, this);
    });
}

void TablePanel::showEvent(QShowEvent* /*event*/)
{
    m_listing.setActive(true);
    for (QAction* action : actions())
        action->setEnabled(true);
}

void TablePanel::hideEvent(QHideEvent* /*event*/)
{
    m_listing.setActive(false);
    for (QAction* action : actions())
        action->setEnabled(false);
}

void TablePanel::showStatus()
{
    if (!isVisible())
        return;
    const int rows = int(m_listing.rows().size());
    QStringList parts{m_workspace.filter().isActive() ? tr("%Ln matching star(s)", nullptr, rows)
                                                      : tr("%Ln star(s)", nullptr, rows)};
    const StarSet& selection = m_workspace.document().selection().stars;
    if (const std::int64_t listed = (selection & m_listing.stars()).count(); listed != selection.count())
        parts.append(tr("%1 selected, %2 of them here").arg(displayCount(selection.count()), displayCount(listed)));
    else if (listed > 0)
        parts.append(tr("%1 selected").arg(displayCount(listed)));
    m_status->setText(m_listing.isBusy() ? tr("Sorting…") : parts.join(u"   ·   "));
    m_refresh->setVisible(m_listing.isHeld() && m_listing.isStale());
}

void TablePanel::showProblem(const QString& problem)
{
    constexpr int maxLetters = 400; // It may quote a cell of any length.
    m_problem->setText(m_problem->fontMetrics().elidedText(problem.simplified(), Qt::ElideMiddle,
                                                           maxLetters * m_problem->fontMetrics().averageCharWidth()));
    m_status->setVisible(problem.isEmpty());
    m_problem->setVisible(!problem.isEmpty());
}

void TablePanel::copy(const std::vector<Field>& fields)
{
    // With nothing selected, all rows are meant.
    const StarSet selected = m_grid->tableCursor().selection() & m_listing.stars();
    const StarSet stars = (selected.isEmpty() ? m_listing.stars() : selected) & m_workspace.galaxy().stars();
    std::vector<Row> rows;
    std::ranges::copy_if(m_listing.rows(), std::back_inserter(rows), [&](Row row) { return stars.contains(row); });
    const Result<QString> text = runJob(this, tr("Copying"), [&, galaxy = m_workspace.galaxy()](Progress& progress) {
        return attempt([&] { return toQString(formatCells(galaxy, rows, fields, progress).value()); });
    });
    showProblem(text || text.error().isCancellation() ? QString() : text.error().message());
    if (text) {
        QGuiApplication::clipboard()->setText(text.value());
        Q_EMIT m_workspace.reported({fields.size() == 1 ? tr("Copied %Ln cell(s).", nullptr, int(rows.size()))
                                                        : tr("Copied %Ln row(s).", nullptr, int(rows.size()))});
    }
}

void TablePanel::paste()
{
    std::vector<Field> fields = m_grid->header().fields();
    fields.erase(fields.begin(), std::ranges::find(fields, m_grid->currentField()));
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const TableCursor& cursor = m_grid->tableCursor();
    const StarSet selected = cursor.selection() & m_listing.stars();
    // A block goes to the top of a range of selected rows, whichever way that was made.
    const std::span rows = m_listing.rows();
    int place = cursor.place();
    while (place > 0 && selected.contains(rows[place]) && selected.contains(rows[place - 1]))
        --place;
    const PasteCells request{text, {rows.begin() + place, rows.end()}, fields, selected};
    const Result<Done> done = m_listing.holdThrough([&] {
        return tryOperation(m_workspace, this, tr("Pasting"), [&](const Galaxy& galaxy, Progress& progress) {
            return pasteCells(galaxy, request, progress);
        });
    });
    showProblem(done || done.error().isCancellation() ? QString() : done.error().message());
}

} // namespace starwright
