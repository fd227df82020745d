#include "editor/filters/RuleList.h"

#include "editor/controls/ChoiceList.h"
#include "editor/filters/RuleRow.h"
#include "editor/shell/Workspace.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace starwright {

RuleList::RuleList(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_layout(new QVBoxLayout(this))
    , m_mode(new ChoiceList)
{
    auto* add = new QPushButton(tr("Add Condition"));
    add->setObjectName("ruleAdd");
    add->setToolTip(tr("Test any field, the distance from a star, or a saved filter"));
    m_mode->setObjectName("ruleMode");
    m_mode->setAccessibleName(tr("Conditions to meet"));
    m_mode->setToolTip(tr("Whether a star must meet all of these conditions, or just one"));
    m_mode->addItems({tr("Meet all"), tr("Meet any")});

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add, 1);
    buttons->addWidget(m_mode);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(3);
    m_layout->addLayout(buttons);
    m_mode->hide();

    connect(add, &QPushButton::clicked, this, &RuleList::addRule);
    connect(m_mode, &QComboBox::activated, this, &RuleList::edited);
}

std::vector<FilterRule> RuleList::rules(bool onlySound) const
{
    std::vector<FilterRule> rules;
    for (const RuleRow* row : m_rows) {
        if (!onlySound || row->fault().isEmpty())
            rules.push_back(row->rule());
    }
    return rules;
}

bool RuleList::takesAny() const
{
    return m_mode->currentIndex() == 1;
}

QString RuleList::fault() const
{
    const auto faulty = std::ranges::find_if(m_rows, [](const RuleRow* row) { return !row->fault().isEmpty(); });
    return faulty == m_rows.end() ? QString() : (*faulty)->fault();
}

void RuleList::setRules(const std::vector<FilterRule>& rules, bool takesAny)
{
    while (m_rows.size() > std::ssize(rules))
        removeRow(m_rows.back());
    for (qsizetype index = 0; index < std::ssize(rules); ++index)
        (index < m_rows.size() ? m_rows[index] : appendRow())->setRule(rules[index]);
    m_mode->setCurrentIndex(takesAny ? 1 : 0);
}

void RuleList::addRule()
{
    // It starts with a test that needs a value, so that it filters nothing yet.
    const FieldTable& fields = m_workspace.galaxy().fields();
    const auto custom = std::ranges::find_if(
        fields, [](const FieldInfo& info) { return info.isCustom() && info.type != FieldType::Boolean; });
    FilterRule rule{.name = (custom == fields.end() ? fields[Field::Planets] : *custom).name};
    rule.test = rule.tests(fields).front();
    RuleRow* row = appendRow();
    row->setRule(rule);
    row->setFocus();
    Q_EMIT edited();
}

RuleRow* RuleList::appendRow()
{
    auto* row = new RuleRow(m_workspace);
    m_layout->insertWidget(int(m_rows.size()), row);
    row->show();
    m_rows.append(row);
    m_mode->setVisible(m_rows.size() > 1);
    connect(row, &RuleRow::edited, this, &RuleList::edited);
    connect(row, &RuleRow::removalAsked, this, [this, row] {
        removeRow(row);
        Q_EMIT edited();
    });
    return row;
}

void RuleList::removeRow(RuleRow* row)
{
    m_rows.removeOne(row);
    m_mode->setVisible(m_rows.size() > 1);
    m_layout->removeWidget(row);
    row->hide();
    row->deleteLater();
}

} // namespace starwright
