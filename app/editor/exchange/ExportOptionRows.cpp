#include "editor/exchange/ExportOptionRows.h"

#include "core/Text.h"
#include "editor/shell/Theme.h"
#include "editor/tools/TypedTransform.h"
#include "formats/LengthUnit.h"
#include "formats/Placement.h"
#include "ops/stars/Transform.h"
#include "view/wording/TypedNumbers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace starwright {
namespace {

QString originText(const Vec3& originLy)
{
    const Vec3 shown = originLy / lyPerShownUnit();
    return originLy == Vec3(0) ? QString() : typedNumbers(std::array{shown.x, shown.y, shown.z});
}

/// An id that the list lacks is added to it, so that the export can say what is wrong with it.
void chooseId(QComboBox& list, const std::string& id)
{
    if (!id.empty() && list.findData(toQString(id)) < 0)
        list.addItem(toQString(id), toQString(id));
    list.setCurrentIndex(id.empty() ? 0 : list.findData(toQString(id)));
}

} // namespace

ExportOptionRows::ExportOptionRows(const Galaxy& galaxy, QFormLayout& form)
    : QObject(&form)
    , m_galaxy(galaxy)
    , m_form(form)
    , m_more(new QToolButton)
    , m_whichFields(new QComboBox)
    , m_fields(new QListWidget)
    , m_axes(new QComboBox)
    , m_unit(new QComboBox)
    , m_scale(new QLineEdit)
    , m_origin(new QLineEdit)
    , m_isPerSector(new QCheckBox(tr("One file for each sector, and an index")))
{
    m_more->setText(tr("More options"));
    m_more->setToolTip(tr("Fields, axes, unit, scale and origin"));
    m_more->setCheckable(true);
    m_more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_more->setIconSize({12, 12});
    m_whichFields->addItems({tr("All"), tr("Only those ticked")});
    m_fields->setWrapping(true);
    m_fields->setFlow(QListView::LeftToRight);
    m_fields->setResizeMode(QListView::Adjust);
    m_fields->setGridSize({116, m_fields->fontMetrics().height() + 4});
    m_fields->setFixedHeight(5 * m_fields->gridSize().height() + 4);
    m_axes->addItem(tr("The format's own"));
    for (const AxisConvention& axes : axisConventions())
        m_axes->addItem(axes.label, toQString(axes.id));
    m_unit->addItem(QString());
    for (const LengthUnit& unit : lengthUnits())
        m_unit->addItem(toQString(unit.names.front()), toQString(unit.names.front()));
    m_scale->setPlaceholderText(typedNumber(1));
    m_scale->setToolTip(tr("Multiplies every position"));
    m_origin->setPlaceholderText(tr("x; y; z in %1, or a star's name").arg(shownUnitSymbol()));
    m_origin->setToolTip(tr("The point of the galaxy that becomes 0, 0, 0"));

    const auto addRow = [&form](const char* name, const QString& label, QWidget* control) {
        control->setObjectName(name);
        form.addRow(label, control);
    };
    addRow("moreOptions", {}, m_more);
    addRow("whichFields", tr("Fields"), m_whichFields);
    addRow("exportFields", {}, m_fields);
    addRow("exportAxes", tr("Axes"), m_axes);
    addRow("exportUnit", tr("Unit"), m_unit);
    addRow("exportScale", tr("Scale"), m_scale);
    addRow("exportOrigin", tr("Origin"), m_origin);
    addRow("perSector", {}, m_isPerSector);
    connect(m_more, &QToolButton::toggled, this, &ExportOptionRows::showRows);
    connect(m_whichFields, &QComboBox::currentIndexChanged, this, &ExportOptionRows::showRows);
    connect(m_isPerSector, &QCheckBox::clicked, this, &ExportOptionRows::perSectorChanged);
}

void ExportOptionRows::showFormat(const ExportFormat& format)
{
    m_format = &format;
    m_unit->setItemText(0, tr("The format's own (%1)").arg(toQString(format.unit)));
    showRows();
}

void ExportOptionRows::showPreset(const ExportPreset& preset)
{
    showFields(preset.fields);
    chooseId(*m_axes, preset.axes);
    chooseId(*m_unit, preset.unit);
    m_scale->setText(preset.scale == 1 ? QString() : typedNumber(preset.scale));
    m_givenOriginLy = preset.originLy;
    m_origin->setText(originText(m_givenOriginLy));
    m_isPerSector->setChecked(preset.isPerSector);
    m_more->setChecked(m_more->isChecked() || !preset.fields.empty() || !preset.axes.empty() || !preset.unit.empty()
                       || preset.scale != 1 || m_givenOriginLy != Vec3(0) || preset.isPerSector);
}

void ExportOptionRows::fill(ExportPreset& preset) const
{
    for (int row = 0; m_whichFields->currentIndex() > 0 && row < m_fields->count(); ++row) {
        if (m_fields->item(row)->checkState() == Qt::Checked)
            preset.fields.push_back(m_fields->item(row)->text().toStdString());
    }
    if (!m_format->hasFixedAxes)
        preset.axes = m_axes->currentData().toString().toStdString();
    if (!m_format->hasFixedUnit)
        preset.unit = m_unit->currentData().toString().toStdString();
    if (const QString scale = m_scale->text().trimmed(); !scale.isEmpty()) {
        const std::optional<double> number = parseNumber(plainNumber(scale).value());
        if (!number)
            throw Error(tr("The scale \"%1\" is not a number.").arg(scale));
        preset.scale = *number;
    }
    if (const QString origin = m_origin->text().trimmed(); origin == originText(m_givenOriginLy)) {
        preset.originLy = m_givenOriginLy; // Converting it there and back could change its last digit.
    } else if (!origin.isEmpty()) {
        const Result<Vec3> point = readPivot(m_galaxy, origin);
        if (!point)
            throw Error(tr("Origin: %1").arg(point.error().message()));
        preset.originLy = point.value();
    }
    preset.isPerSector = isPerSector();
}

bool ExportOptionRows::isPerSector() const
{
    return m_format->splitsBySector && m_isPerSector->isChecked();
}

void ExportOptionRows::showFields(const std::vector<std::string>& chosen)
{
    // The id is always written, and the chosen ones keep their order.
    QStringList names{toQString(m_galaxy.fields()[Field::Id].name)};
    for (const std::string& name : chosen)
        names.append(toQString(name));
    names.removeDuplicates();
    const qsizetype chosenCount = names.size();
    for (const FieldInfo& info : m_galaxy.fields()) {
        if (info.visibility <= FieldVisibility::Private)
            names.append(toQString(info.name));
    }
    names.removeDuplicates();
    m_fields->clear();
    m_fields->addItems(names);
    for (int row = 0; row < m_fields->count(); ++row)
        m_fields->item(row)->setCheckState(chosen.empty() || row < chosenCount ? Qt::Checked : Qt::Unchecked);
    m_fields->item(0)->setFlags(Qt::NoItemFlags);
    m_whichFields->setCurrentIndex(chosen.empty() ? 0 : 1);
}

void ExportOptionRows::showRows()
{
    // A row that holds a value stays, so that nothing acts unseen.
    const bool choosesFields = m_whichFields->currentIndex() > 0;
    const std::initializer_list<std::pair<QWidget*, bool>> rows{
        {m_whichFields, !m_format->hasFixedFields || choosesFields},
        {m_fields, choosesFields},
        {m_axes, !m_format->hasFixedAxes},
        {m_unit, !m_format->hasFixedUnit},
        {m_scale, !m_format->fitsItself || !m_scale->text().isEmpty()},
        {m_origin, !m_format->fitsItself || !m_origin->text().isEmpty()},
        {m_isPerSector, m_format->splitsBySector}};
    bool hasRows = false;
    for (const auto& [control, isOfUse] : rows) {
        m_form.setRowVisible(control, isOfUse && m_more->isChecked());
        hasRows |= isOfUse;
    }
    m_form.setRowVisible(m_more, hasRows);
    m_more->setIcon(themeIcon(m_more->isChecked() ? "down" : "right"));
}

} // namespace starwright
