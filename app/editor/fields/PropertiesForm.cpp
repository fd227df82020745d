#include "editor/fields/PropertiesForm.h"

#include "core/Text.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace starwright {

PropertiesForm::PropertiesForm(Workspace& workspace)
    : m_workspace(workspace)
    , m_fields(workspace.galaxy().fields())
    , m_heading(makeLabel(LabelRole::Strong))
    , m_typical(new QPushButton(tr("Set the typical mass and magnitude")))
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    m_heading->setObjectName("selectionHeading");
    rows->addWidget(m_heading);
    addRow({Field::Name});
    auto* copy = new QToolButton;
    copy->setIcon(themeIcon("copy-address"));
    copy->setToolTip(tr("Copy the address"));
    copy->setAccessibleName(copy->toolTip());
    connect(copy, &QToolButton::clicked, this, &PropertiesForm::addressWanted);
    addRow({Field::Address})->addWidget(m_copyButton = copy);
    addFlagRow();
    addRow({Field::X, Field::Y, Field::Z});
    addRow({Field::Class, Field::Spectral});
    m_typical->setObjectName("setTypical");
    rows->addWidget(m_typical);
    addRow({Field::Magnitude, Field::Mass, Field::Id, Field::SourceId});
    addRow({Field::Station, Field::Stations, Field::Planets, Field::Habitable});
    addOtherRows();
    rows->setStretchFactor(addRow({Field::Notes}), 1);
}

void PropertiesForm::showValues(const std::vector<SharedValue>& values, std::int64_t starCount)
{
    const auto shared = [&](Field field) -> const SharedValue& { return values[std::size_t(field)]; };
    const bool areLocked = shared(Field::Locked).value == Value(true);
    for (const auto& [field, editor] : m_editors) {
        editor->showValue(shared(field));
        editor->setReadOnly(areLocked && field != Field::Locked);
    }
    const bool isOne = starCount == 1;
    m_heading->setText(tr("%Ln star(s) selected", nullptr, int(starCount)));
    m_heading->setHidden(isOne);
    m_copyButton->setVisible(isOne);
    for (const Field field : {Field::Name, Field::Address, Field::X, Field::Y, Field::Z, Field::Id})
        editor(field).setVisible(isOne);
    // Only an imported star has one.
    editor(Field::SourceId).setVisible(isOne && shared(Field::SourceId).value != Value(""));
}

void PropertiesForm::commitTyping()
{
    for (const auto& [field, editor] : m_editors)
        editor->commit();
}

QStringList PropertiesForm::dropRefusedText()
{
    QStringList problems;
    for (const auto& [field, editor] : m_editors) {
        if (!editor->problem().isEmpty()) {
            problems.append(editor->problem());
            editor->revert();
        }
    }
    return problems;
}

QBoxLayout* PropertiesForm::addRow(const std::vector<Field>& fields)
{
    auto* row = new QHBoxLayout;
    static_cast<QBoxLayout*>(layout())->addLayout(row);
    for (const Field field : fields) {
        FieldEditor* editor = m_editors[field] = FieldEditor::create(m_fields[field], m_workspace);
        row->addWidget(editor, field == Field::SourceId ? 4 : 3); // A catalogue's ids are long.
        layout()->addWidget(editor->problemLabel());
        connect(editor, &FieldEditor::entered, this, &PropertiesForm::entered);
        connect(editor, &FieldEditor::finished, this, &PropertiesForm::finished);
    }
    return row;
}

void PropertiesForm::addFlagRow()
{
    auto* addField = new QToolButton;
    addField->setObjectName("addField");
    addField->setText(tr("Add field…"));
    addField->setToolTip(tr("Define a custom field, which every star then has"));
    connect(addField, &QToolButton::clicked, this, &PropertiesForm::newFieldWanted);
    addRow({Field::Pinned, Field::Locked})->addWidget(addField);
}

/// Every field that has no place of its own, two to a row unless its choices are long. The address shows the quadrant
/// and the sector.
void PropertiesForm::addOtherRows()
{
    const FieldMask elsewhere{Field::Quadrant, Field::Sector, Field::Notes};
    const auto isLong = [this](const std::string& choice) {
        constexpr int roomInHalfARowPx = 90;
        return fontMetrics().horizontalAdvance(toQString(choice)) > roomInHalfARowPx;
    };
    std::vector<Field> row;
    for (const FieldInfo& info : m_fields) {
        if (m_editors.contains(info.field) || elsewhere.contains(info.field)
            || info.visibility == FieldVisibility::Internal)
            continue;
        if (std::ranges::any_of(info.choices, isLong))
            addRow({info.field});
        else
            row.push_back(info.field);
        if (row.size() == 2)
            addRow(std::exchange(row, {}));
    }
    if (!row.empty())
        addRow(row);
}

} // namespace starwright
