#include "editor/exchange/ExportSettingRows.h"

#include "core/Text.h"
#include "view/wording/TypedNumbers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace starwright {
namespace {

QWidget* makeControl(const ExportSetting& setting)
{
    if (setting.type == FieldType::Boolean)
        return new QCheckBox(setting.label);
    if (setting.type == FieldType::Choice) {
        auto* list = new QComboBox;
        for (const std::string& choice : setting.choices)
            list->addItem(toQString(choice));
        return list;
    }
    auto* line = new QLineEdit;
    line->setPlaceholderText(typedValue(setting.asField(), setting.defaultValue));
    return line;
}

bool isTrue(const ExportSetting& setting, const std::string& text)
{
    const Result<Value> value = setting.asField().parse(text);
    return value && value.value() == Value(true);
}

/// Empty for the default.
std::string textIn(const QWidget* control, const ExportSetting& setting)
{
    if (const auto* box = qobject_cast<const QCheckBox*>(control))
        return box->isChecked() == isTrue(setting, setting.defaultValue) ? "" : formatValue(box->isChecked());
    if (const auto* list = qobject_cast<const QComboBox*>(control))
        return list->currentText().toStdString();
    const QString text = qobject_cast<const QLineEdit*>(control)->text().trimmed();
    return plainValue(setting.asField(), text).value();
}

} // namespace

ExportSettingRows::ExportSettingRows(QFormLayout& form)
    : m_form(form)
{
    for (const ExportFormat& format : exportFormats()) {
        for (const ExportSetting& setting : format.settings) {
            QWidget* control = makeControl(setting);
            control->setObjectName(toQString(format.id + '_' + setting.key));
            control->setToolTip(setting.help);
            form.addRow(setting.type == FieldType::Boolean ? QString() : setting.label, control);
            m_rows.push_back({&format, &setting, control});
        }
    }
}

void ExportSettingRows::showFormat(const ExportFormat& format)
{
    for (const SettingRow& row : m_rows)
        m_form.setRowVisible(row.control, row.format == &format);
}

void ExportSettingRows::setValues(const std::map<std::string, std::string>& values)
{
    for (const auto& [format, setting, control] : m_rows) {
        const auto given = values.find(setting->key);
        const std::string& text = given == values.end() ? setting->defaultValue : given->second;
        if (auto* box = qobject_cast<QCheckBox*>(control))
            box->setChecked(isTrue(*setting, text));
        else if (auto* list = qobject_cast<QComboBox*>(control))
            list->setCurrentIndex(list->findText(toQString(text), Qt::MatchFixedString));
        else
            qobject_cast<QLineEdit*>(control)->setText(typedValue(setting->asField(), text));
    }
}

std::map<std::string, std::string> ExportSettingRows::values(const ExportFormat& format) const
{
    std::map<std::string, std::string> values;
    for (const SettingRow& row : m_rows) {
        const std::string text = row.format == &format ? textIn(row.control, *row.setting) : "";
        if (!text.empty() && text != row.setting->defaultValue)
            values[row.setting->key] = text;
    }
    return values;
}

} // namespace starwright
