#include "editor/panels/FactionForm.h"

#include "core/Text.h"
#include "editor/controls/ChoiceList.h"
#include "editor/controls/ColorButton.h"
#include "editor/controls/NumberBox.h"
#include "editor/names/StyleItems.h"
#include "ops/chart/Factions.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

namespace starwright {

template <class Member>
void FactionForm::change(Member Faction::* member, const Member& value)
{
    if (m_faction.*member == value)
        return;
    // The form takes the value at once, so that a control that loses the focus meanwhile does not report it again.
    const Faction old = m_faction;
    m_faction.*member = value;
    Q_EMIT edited(old.name, Faction(m_faction));
}

FactionForm::FactionForm(QWidget* parent)
    : QWidget(parent)
    , m_name(new QLineEdit)
    , m_color(new ColorButton)
    , m_style(new ChoiceList)
    , m_weight(new NumberBox)
    , m_reach(makeLengthBox())
{
    m_name->setObjectName("factionName");
    m_name->setAccessibleName(tr("Name"));
    m_style->setObjectName("factionStyle");
    m_style->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_style->setToolTip(tr("The style in which renaming by faction names its stars"));
    m_weight->setObjectName("factionWeight");
    m_weight->setRange(minFactionWeight, maxFactionWeight);
    m_weight->setSingleStep(0.1);
    m_weight->setToolTip(tr("At twice the weight it wins stars from twice as far. Grow the territories to see it."));
    m_reach->setObjectName("factionReach");
    m_reach->setRange(0, 1e9);
    m_reach->setDecimals(1);
    m_reach->setSingleStep(1000);
    m_reach->setSpecialValueText(tr("No limit"));
    m_reach->setToolTip(
        tr("How far from its capital it claims stars; 0 for no limit. Grow the territories to see it."));
    for (QDoubleSpinBox* box : {m_weight, m_reach})
        box->setKeyboardTracking(false);

    auto* title = new QHBoxLayout;
    title->addWidget(m_name);
    title->addWidget(m_color);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->addRow(tr("Name"), title);
    form->addRow(tr("Naming style"), m_style);
    form->addRow(tr("Weight"), m_weight);
    form->addRow(tr("Reach"), m_reach);

    connect(m_name, &QLineEdit::editingFinished, this, &FactionForm::finishTyping);
    connect(m_color, &ColorButton::colorChosen, this,
            [this](const std::string& color) { change(&Faction::color, color); });
    connect(m_style, &QComboBox::activated, this,
            [this] { change(&Faction::nameStyle, m_style->currentData().toString().toStdString()); });
    connect(m_weight, &QDoubleSpinBox::valueChanged, this, [this](double weight) { change(&Faction::weight, weight); });
    connect(m_reach, &QDoubleSpinBox::valueChanged, this,
            [this](double reachLy) { change(&Faction::reachLy, reachLy > 0 ? std::optional(reachLy) : std::nullopt); });
}

void FactionForm::showFaction(const Faction& faction, const Chart& chart)
{
    m_faction = faction;
    const QSignalBlocker weightBlocker(m_weight);
    const QSignalBlocker reachBlocker(m_reach);
    m_name->setText(toQString(faction.name));
    m_color->setColor(faction.color);
    m_style->clear();
    m_style->addItem(tr("None"), QString());
    addStyleItems(*m_style, chart);
    m_style->setCurrentIndex(m_style->findData(toQString(faction.nameStyle)));
    m_weight->setValue(faction.weight);
    m_reach->setValue(faction.reachLy.value_or(0));
}

void FactionForm::editName()
{
    m_name->setFocus();
    m_name->selectAll();
}

void FactionForm::finishTyping()
{
    if (m_name->isModified()) {
        m_name->setModified(false);
        change(&Faction::name, m_name->text().toStdString());
    }
    for (QDoubleSpinBox* box : {m_weight, m_reach}) {
        if (box->hasFocus())
            box->interpretText();
    }
}

} // namespace starwright
