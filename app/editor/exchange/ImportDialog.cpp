#include "editor/exchange/ImportDialog.h"

#include "editor/controls/PlainTable.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/exchange/ColumnMapper.h"
#include "editor/exchange/ImportSettings.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "formats/Formats.h"
#include "formats/table/SheetMark.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QStandardItemModel>
#include <QStyle>
#include <QTabWidget>

#include <algorithm>

namespace starwright {
namespace {

enum Page { FirstRows, ProblemRows };

constexpr int verdictLinesUnderTable = 8;
constexpr int verdictLinesAlone = 14;

/// The summary stands out from the warnings under it.
void showVerdict(QPlainTextEdit& box, const Report& report, bool isFailure = false)
{
    box.clear();
    QTextCharFormat strong;
    strong.setFontWeight(isFailure ? QFont::Normal : QFont::DemiBold);
    QTextCursor cursor(box.document());
    cursor.insertText(report.summary, strong);
    for (const QString& warning : report.warnings)
        cursor.insertText(u'\n' + ImportDialog::tr("⚠ %1").arg(warning), {});
    box.moveCursor(QTextCursor::Start);
    box.setProperty("refused", isFailure);
    box.style()->polish(&box);
}

/// Points to the way of giving planets to `imported`, if none of them has any.
void hintAtPlanets(Report& report, const Galaxy& galaxy, const StarSet& imported)
{
    const auto& planets = galaxy.table().typed<std::uint8_t>(Field::Planets);
    bool hasPlanets = false;
    imported.forEach([&](Row row) { hasPlanets = hasPlanets || planets[row] > 0; });
    if (!hasPlanets)
        report.summary += u' ' + ImportDialog::tr("For planets, choose Design > Generate Systems.");
}

/// The place of the table that has most to choose, or else 0.
int firstStarTable(std::span<const FilePreview> files)
{
    const auto found = std::ranges::find_if(files, [](const FilePreview& file) {
        return file.table && (!file.table->layout || file.table->layout->kind == TableKind::Stars);
    });
    return found == files.end() ? 0 : int(found - files.begin());
}

} // namespace

ImportDialog::ImportDialog(Workspace& workspace, QStringList paths, std::function<bool()> mayDiscard, QWidget* parent)
    : FormDialog(tr("Import"), tr("Import"), parent)
    , m_workspace(workspace)
    , m_paths(std::move(paths))
    , m_mayDiscard(std::move(mayDiscard))
    , m_file(new QComboBox)
    , m_asNew(new QRadioButton(tr("Make a new galaxy")))
    , m_intoOpen(new QRadioButton(tr("Add to the open galaxy")))
    , m_settings(new ImportSettings)
    , m_rows(new QTabWidget)
    , m_mapper(new ColumnMapper)
    , m_problemRows(new QStandardItemModel(this))
    , m_skipsBadRows(new QCheckBox(tr("Skip bad rows")))
    , m_verdict(new QPlainTextEdit)
{
    addRows();
    const ImportFormat& format = importFormatOf(m_paths.front());
    const bool isUsersOwn = workspace.document().isModified() || !workspace.document().path().isEmpty();
    (isUsersOwn && !format.readMap ? m_intoOpen : m_asNew)->setChecked(true);
    const bool isTable = &format == &importFormats().front();
    showRows(isTable, format.label);
    if (!isTable)
        m_settings->showFindings({{}, format.label});

    connect(m_file, &QComboBox::activated, this, &ImportDialog::showFile);
    connect(m_asNew, &QRadioButton::toggled, this, &ImportDialog::startPreview);
    connect(m_settings, &ImportSettings::edited, this, &ImportDialog::startPreview);
    connect(m_mapper, &ColumnMapper::edited, this, &ImportDialog::startPreview);
    connect(m_skipsBadRows, &QCheckBox::toggled, this, &ImportDialog::startPreview);
    startPreview();
}

Report ImportDialog::report() const
{
    Report report = m_report;
    report.warnings.removeIf([this](const QString& warning) { return m_preview.report.warnings.contains(warning); });
    return withoutFolders(report, m_paths);
}

void ImportDialog::addRows()
{
    const QString files =
        m_paths.size() == 1 ? QFileInfo(m_paths[0]).fileName() : tr("%Ln file(s)", nullptr, int(m_paths.size()));
    m_file->setObjectName("importFile");
    m_file->setAccessibleName(tr("The file that is shown"));
    m_file->setFixedWidth(220);
    m_file->hide();
    auto* top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(makeLabel(LabelRole::Strong, fontMetrics().elidedText(files, Qt::ElideMiddle, 280)));
    top->addWidget(m_file);
    top->addStretch();
    top->addWidget(m_asNew);
    top->addWidget(m_intoOpen);

    m_problemRows->setHorizontalHeaderLabels({tr("Line"), tr("Problem"), tr("Row")});
    QTableView* problems = makePlainTable(m_problemRows);
    problems->setObjectName("problemRows");
    problems->setEditTriggers(QAbstractItemView::NoEditTriggers);
    problems->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    problems->horizontalHeader()->setStretchLastSection(true);
    m_rows->addTab(m_mapper, tr("Columns and first rows"));
    m_rows->addTab(problems, tr("Problem rows"));
    m_rows->setFixedHeight(310);
    m_verdict->setObjectName("verdict");
    m_verdict->setAccessibleName(tr("What the import will do"));
    m_verdict->setReadOnly(true);
    m_verdict->setFixedWidth(900);
    auto* caption = new QHBoxLayout;
    caption->addWidget(makeLabel(LabelRole::Caption, tr("Result of a trial run. Nothing has changed yet.")), 1);
    caption->addWidget(m_skipsBadRows);

    form().addRow(top);
    form().addRow(m_settings);
    form().addRow(m_rows);
    form().addRow(caption);
    form().addRow(m_verdict);
}

ImportStars ImportDialog::request() const
{
    ImportStars stars{m_paths};
    m_settings->fill(stars);
    m_mapper->fill(stars.options);
    stars.options.skipBadRows = m_skipsBadRows->isChecked();
    return stars;
}

void ImportDialog::startPreview()
{
    showVerdict(*m_verdict, {tr("Reading…")});
    setReady(true); // No one has to wait for the preview of a large file.
    const std::optional<Galaxy> into = m_asNew->isChecked() ? std::nullopt : std::optional(m_workspace.galaxy());
    m_worker.start([this, into, stars = request()](Progress& progress) {
        return [this, preview = previewImport(into ? &*into : nullptr, stars, progress)] {
            showPreview(preview ? preview.value() : ImportPreview{.failure = preview.error().message()});
        };
    });
}

void ImportDialog::showPreview(const ImportPreview& preview)
{
    const bool isFirst = std::exchange(m_preview, preview).files.empty();
    const int shownFile = isFirst ? firstStarTable(preview.files) : std::max(0, m_file->currentIndex());
    m_file->clear();
    for (const FilePreview& file : preview.files)
        m_file->addItem(QFileInfo(file.path).fileName());
    m_file->setCurrentIndex(std::min(shownFile, m_file->count() - 1));
    m_file->setVisible(preview.files.size() > 1 && preview.files.front().table);
    showFile();

    const bool fails = !preview.failure.isEmpty();
    showVerdict(*m_verdict, withoutFolders(fails ? Report{preview.failure} : preview.report, m_paths), fails);
    setReady(!fails);
    if (isFirst && isSheetOfGalaxy()) {
        m_intoOpen->setText(tr("Update the open galaxy"));
        m_intoOpen->setChecked(true);
    }
}

void ImportDialog::showFile()
{
    if (m_preview.files.empty())
        return;
    const FilePreview& file = m_preview.files[m_file->currentIndex()];
    m_settings->showFindings(file);
    showRows(file.table.has_value(), file.format);
    if (!file.table)
        return;
    m_mapper->showTable(*file.table, m_preview.files.size() > 1);
    m_problemRows->setRowCount(0);
    for (const RowPreview& row : file.table->problemRows) {
        m_problemRows->appendRow({new QStandardItem(QString::number(row.line)), new QStandardItem(row.problem),
                                  new QStandardItem(row.cells.join(u"  |  ").simplified())});
    }
    m_rows->setTabText(ProblemRows, tr("Problem rows (%L1)").arg(file.table->problemRowCount));
    m_rows->setTabEnabled(ProblemRows, file.table->problemRowCount > 0);
}

void ImportDialog::showRows(bool isTable, const QString& formatLabel)
{
    const bool isWholeMap = std::ranges::any_of(
        importFormats(), [&](const ImportFormat& format) { return format.readMap && format.label == formatLabel; });
    form().setRowVisible(m_rows, isTable);
    m_skipsBadRows->setText(isTable ? tr("Skip bad rows") : tr("Skip bad systems"));
    m_skipsBadRows->setHidden(isWholeMap);
    m_verdict->setFixedHeight((isTable ? verdictLinesUnderTable : verdictLinesAlone) * fontMetrics().lineSpacing()
                              + 16);
}

bool ImportDialog::isSheetOfGalaxy() const
{
    const auto isMark = [this](const ColumnPreview& column) {
        const std::optional<SheetMark> mark = SheetMark::parse(column.heading.toStdString());
        return mark && mark->isOf(m_workspace.galaxy());
    };
    return std::ranges::any_of(m_preview.files, [&](const FilePreview& file) {
        return file.table && std::ranges::any_of(file.table->columns, isMark);
    });
}

void ImportDialog::importInto(const ImportStars& stars)
{
    const Galaxy before = m_workspace.galaxy();
    Result<PreparedStep> step = runJob(this, windowTitle(), [&](Progress& progress) {
        return attempt([&] {
            Outcome outcome = importStars(before, stars, progress).value();
            m_report = outcome.report;
            return PreparedStep(before, std::move(outcome.changes));
        });
    });
    if (!step)
        throw withoutFolders(step.error(), m_paths);
    m_workspace.document().apply(std::move(step).value());
    if (const StarSet added = m_workspace.galaxy().stars() - before.stars(); !added.isEmpty()) {
        m_workspace.document().selectStars({added});
        hintAtPlanets(m_report, m_workspace.galaxy(), added);
    }
}

bool ImportDialog::run()
{
    if (isPreviewing()) {
        m_worker.abandon();
        m_preview.report = {};
        m_verdict->clear();
    }
    const ImportStars stars = request();
    if (m_intoOpen->isChecked()) {
        importInto(stars);
        return true;
    }
    Result<ImportedGalaxy> imported =
        runJob(this, windowTitle(), [&](Progress& progress) { return importGalaxy(stars, progress); });
    if (!imported)
        throw withoutFolders(imported.error(), m_paths);
    if (!m_mayDiscard())
        return false;
    m_report = imported->report;
    hintAtPlanets(m_report, imported->galaxy, imported->galaxy.stars());
    m_workspace.document().reset(std::move(imported->galaxy));
    m_workspace.document().markModified();
    return true;
}

} // namespace starwright
