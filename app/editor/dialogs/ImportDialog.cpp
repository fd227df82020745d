#include "editor/dialogs/ImportDialog.h"

#include "core/Text.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "formats/Formats.h"
#include "formats/LengthUnit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>

#include <algorithm>

namespace starwright {
namespace {

/// The enumerator that a list's choice stands for, where the first choice leaves it to the file.
template <class Enum>
std::optional<Enum> chosen(const QComboBox* list)
{
    return list->currentIndex() == 0 ? std::nullopt : std::optional(Enum(list->currentIndex() - 1));
}

} // namespace

ImportDialog::ImportDialog(Workspace& workspace, QStringList paths, std::function<bool()> mayDiscard, QWidget* parent)
    : FormDialog(tr("Import"), tr("Import"), parent)
    , m_workspace(workspace)
    , m_paths(std::move(paths))
    , m_mayDiscard(std::move(mayDiscard))
    , m_asNew(new QRadioButton(tr("Make a new galaxy")))
    , m_layout(new QComboBox)
    , m_unit(new QComboBox)
    , m_frame(new QComboBox)
    , m_decimal(new QComboBox)
    , m_encoding(new QComboBox)
    , m_columns(new QLineEdit)
    , m_skipsBadRows(new QCheckBox(tr("Skip bad rows")))
{
    const QString fromFile = tr("As the file says");
    m_layout->addItem(fromFile);
    for (const ImportFormat& format : importFormats())
        m_layout->addItem(format.label, toQString(format.id));
    m_unit->addItem(fromFile);
    for (const LengthUnit& unit : lengthUnits())
        m_unit->addItem(toQString(unit.names.front()), unit.ly);
    m_frame->addItems({fromFile, tr("Galactic"), tr("Equatorial")});
    m_decimal->addItems({fromFile, tr("Point: 1,234.5"), tr("Comma: 1.234,5")});
    m_encoding->addItem(tr("Unicode (UTF-8 or UTF-16)"));
    for (const char* name : {"windows-1252", "windows-1251", "Shift_JIS", "GB18030", "EUC-KR"})
        m_encoding->addItem(QLatin1StringView(name), QLatin1StringView(name));
    m_columns->setPlaceholderText(tr("Only if needed: name=Star, x=East"));
    auto* asAddition = new QRadioButton(tr("Add to the open galaxy"));
    const bool isUsersOwn = workspace.document().isModified() || !workspace.document().path().isEmpty();
    (isUsersOwn ? asAddition : m_asNew)->setChecked(true);

    const QString files =
        m_paths.size() == 1 ? QFileInfo(m_paths[0]).fileName() : tr("%Ln file(s)", nullptr, int(m_paths.size()));
    form().addRow(makeLabel(LabelRole::Strong, fontMetrics().elidedText(files, Qt::ElideMiddle, 420)));
    form().addRow(tr("Destination"), m_asNew);
    form().addRow(QString(), asAddition);
    form().addRow(tr("Format"), m_layout);
    form().addRow(tr("Unit"), m_unit);
    form().addRow(tr("Frame"), m_frame);
    form().addRow(tr("Decimal mark"), m_decimal);
    form().addRow(tr("Encoding"), m_encoding);
    form().addRow(tr("Map columns"), m_columns);
    form().addRow(QString(), m_skipsBadRows);

    const auto isTable = [](const QString& path) { return &importFormatOf(path) == &importFormats().front(); };
    if (std::ranges::none_of(m_paths, isTable)) {
        for (QWidget* setting : std::initializer_list<QWidget*>{m_unit, m_frame, m_decimal, m_encoding, m_columns})
            form().setRowVisible(setting, false);
        m_skipsBadRows->setText(tr("Skip bad systems"));
    }
}

Report ImportDialog::report() const
{
    return withoutFolders(m_report, m_paths);
}

ImportStars ImportDialog::request() const
{
    ImportOptions options{.frame = chosen<Frame>(m_frame),
                          .decimalMark = chosen<DecimalMark>(m_decimal),
                          .encoding = m_encoding->currentData().toString(),
                          .skipBadRows = m_skipsBadRows->isChecked()};
    if (m_unit->currentIndex() > 0)
        options.lyPerUnit = m_unit->currentData().toDouble();
    for (const QString& pair : m_columns->text().trimmed().split(u',', Qt::SkipEmptyParts)) {
        if (!pair.contains(u'='))
            throw Error(tr("Map columns: \"%1\" is not of the form field=column.").arg(pair.trimmed()));
        options.columns[pair.section(u'=', 0, 0).trimmed().toLower().toStdString()] =
            pair.section(u'=', 1).trimmed().toStdString();
    }
    return {m_paths, m_layout->currentData().toString().toStdString(), options};
}

bool ImportDialog::run()
{
    const ImportStars stars = request();
    const auto read = [this](const auto& job) {
        auto result = runJob(this, windowTitle(), job);
        if (!result)
            throw withoutFolders(result.error(), m_paths);
        return std::move(result).value();
    };
    if (!m_asNew->isChecked()) {
        Outcome outcome = read(
            [&, galaxy = m_workspace.galaxy()](Progress& progress) { return importStars(galaxy, stars, progress); });
        m_report = std::exchange(outcome.report, {});
        const StarSet before = m_workspace.galaxy().stars();
        m_workspace.document().apply(std::move(outcome.changes));
        m_workspace.document().selectStars({m_workspace.galaxy().stars() - before});
        return true;
    }
    ImportedGalaxy imported = read([&](Progress& progress) { return importGalaxy(stars, progress); });
    if (!m_mayDiscard())
        return false;
    m_report = imported.report;
    m_workspace.document().reset(std::move(imported.galaxy));
    m_workspace.document().markModified();
    return true;
}

} // namespace starwright
