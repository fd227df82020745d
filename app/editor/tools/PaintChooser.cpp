#include "editor/tools/PaintChooser.h"

#include "core/Text.h"
#include "document/Document.h"
#include "editor/shell/FollowGalaxy.h"
#include "view/wording/TypedNumbers.h"
#include "view/wording/Wording.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace starwright {

PaintChooser::PaintChooser(const Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_field(new QComboBox)
    , m_value(new QComboBox)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    const auto add = [layout](QComboBox* box, const char* name, const QString& help, int leastWidthPx) {
        constexpr int mostWidthPx = 180;
        box->setObjectName(name);
        box->setToolTip(help);
        box->setAccessibleName(help);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(leastWidthPx);
        box->setMaximumWidth(mostWidthPx);
        layout->addWidget(box);
    };
    add(m_field, "paintField", tr("The field to paint"), 84);
    add(m_value, "paintValue", tr("The value to paint"), 140);
    m_value->setInsertPolicy(QComboBox::NoInsert);

    connect(m_field, &QComboBox::activated, this, &PaintChooser::listValues);
    followGalaxy(document, &GalaxyChange::fieldTable, this, &PaintChooser::listFields);
    listFields();
}

Result<Assignment> PaintChooser::assignment() const
{
    if (field().field == Field::Faction && m_document.galaxy().chart().factions.empty())
        return Error(tr("There is no faction to paint yet. Add one in the Factions panel, or choose another field."));
    const QString value = m_value->isEditable() ? m_value->currentText() : m_value->currentData().toString();
    const std::string sign = field().type == FieldType::Tags ? "+=" : "=";
    const Result<std::string> plain = plainValue(field(), value);
    return plain ? parseAssignment(m_document.galaxy(), field().name + sign + plain.value()) : plain.error();
}

const FieldInfo& PaintChooser::field() const
{
    const FieldTable& fields = m_document.galaxy().fields();
    return fields[fields.find(m_field->currentData().toString().toStdString()).value()];
}

void PaintChooser::listFields()
{
    const QVariant oldField = m_field->currentData();
    const QString oldValue = m_value->currentText();
    const bool wasChosen = m_value->isEditable() || m_value->count() > 1;
    const FieldMask oneOfAKind{Field::Name, Field::X, Field::Y, Field::SourceId};
    m_field->clear();
    for (const FieldInfo& info : m_document.galaxy().fields()) {
        if (info.isEditable && !oneOfAKind.contains(info.field))
            m_field->insertItem(info.field == Field::Faction ? 0 : m_field->count(), info.label, toQString(info.name));
    }
    m_field->setCurrentIndex(std::max(m_field->findData(oldField), 0));
    listValues();
    if (wasChosen && m_field->currentData() == oldField)
        m_value->setCurrentText(oldValue);
}

void PaintChooser::listValues()
{
    const FieldInfo& info = field();
    m_value->clear();
    m_value->setEditable(info.type != FieldType::Choice && info.type != FieldType::Boolean);
    if (info.type == FieldType::Boolean) {
        m_value->addItem(tr("Yes"), toQString(formatValue(true)));
        m_value->addItem(tr("No"), toQString(formatValue(false)));
    } else if (info.type == FieldType::Choice) {
        for (const std::string& choice : info.choices) {
            if (!choice.empty())
                m_value->addItem(toQString(choice), toQString(choice));
        }
        m_value->addItem(tr("None"), QString());
    } else if (info.isNumeric()) {
        m_value->setEditText(displayValue(m_document.galaxy(), info, info.defaultValue));
    }
}

} // namespace starwright
