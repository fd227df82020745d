#include "editor/exchange/ImportSettings.h"

#include "core/Text.h"
#include "editor/shell/Theme.h"
#include "formats/Formats.h"
#include "formats/LengthUnit.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace starwright {
namespace {

/// The enumerator that a list's choice stands for, where the first choice leaves it to the file.
template <class Enum>
std::optional<Enum> chosen(const QComboBox* list)
{
    return list->currentIndex() == 0 ? std::nullopt : std::optional(Enum(list->currentIndex() - 1));
}

void showFinding(QComboBox* list, const QString& finding)
{
    const bool isFound = list->currentIndex() == 0 && !finding.isEmpty();
    list->setItemText(0, isFound ? ImportSettings::tr("%1 (auto)").arg(finding) : ImportSettings::tr("Automatic"));
}

} // namespace

ImportSettings::ImportSettings(QWidget* parent)
    : QWidget(parent)
{
    (new QHBoxLayout(this))->setContentsMargins({});
    m_format = addList("importFormat", tr("Format"), 2);
    m_unit = addList("importUnit", tr("Unit"), 1);
    m_frame = addList("importFrame", tr("Frame"), 1);
    m_decimal = addList("importDecimal", tr("Decimal mark"), 1);
    m_encoding = addList("importEncoding", tr("Encoding"), 1);
    for (const ImportFormat& format : importFormats())
        m_format->addItem(format.label, toQString(format.id));
    for (const LengthUnit& unit : lengthUnits())
        m_unit->addItem(toQString(unit.names.front()), unit.ly);
    m_frame->addItems({tr("Galactic"), tr("Equatorial")});
    m_decimal->addItems({tr("Point"), tr("Comma")});
    for (const char* name : {"windows-1252", "windows-1251", "Shift_JIS", "GB18030", "EUC-KR"})
        m_encoding->addItem(QLatin1StringView(name), QLatin1StringView(name));
}

void ImportSettings::fill(ImportStars& request) const
{
    request.format = m_format->currentData().toString().toStdString();
    if (m_unit->currentIndex() > 0)
        request.options.lyPerUnit = m_unit->currentData().toDouble();
    request.options.frame = chosen<Frame>(m_frame);
    request.options.decimalMark = chosen<DecimalMark>(m_decimal);
    request.options.encoding = m_encoding->currentData().toString();
}

void ImportSettings::showFindings(const FilePreview& file)
{
    showFinding(m_format, file.format);
    for (const QComboBox* list : {m_unit, m_frame, m_decimal, m_encoding})
        list->parentWidget()->setVisible(file.table || list->currentIndex() > 0);
    if (!file.table)
        return;
    const TablePreview& table = *file.table;
    showFinding(m_unit, table.unit);
    showFinding(m_frame, table.frame ? m_frame->itemText(int(*table.frame) + 1) : QString());
    showFinding(m_decimal, m_decimal->itemText(int(table.decimalMark) + 1));
    showFinding(m_encoding, table.encoding);
}

QComboBox* ImportSettings::addList(const char* name, const QString& label, int stretch)
{
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setAccessibleName(label);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list->setMaxVisibleItems(24);
    list->addItem(tr("Automatic"));
    connect(list, &QComboBox::activated, this, &ImportSettings::edited);

    auto* cell = new QWidget;
    auto* lines = new QVBoxLayout(cell);
    lines->setContentsMargins({});
    lines->setSpacing(2);
    lines->addWidget(makeLabel(LabelRole::Caption, label));
    lines->addWidget(list);
    qobject_cast<QHBoxLayout*>(layout())->addWidget(cell, stretch);
    return list;
}

} // namespace starwright
