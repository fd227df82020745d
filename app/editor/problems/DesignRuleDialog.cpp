#include "editor/problems/DesignRuleDialog.h"

#include "core/Text.h"
#include "editor/controls/WholeNumberBox.h"
#include "editor/dialogs/Operations.h"
#include "editor/filters/QueryEdit.h"
#include "editor/routes/DriveBox.h"
#include "editor/routes/LiveRoute.h"
#include "editor/routes/StopEdit.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "ops/chart/DesignRules.h"
#include "query/StarMentions.h"
#include "review/Rules.h"

#include <QComboBox>
#include <QLabel>

namespace starwright {
namespace {

using RuleKind = DesignRule::Kind;

bool hasStops(RuleKind kind)
{
    return kind == RuleKind::Route || kind == RuleKind::NoRoute;
}

QSpinBox* makeCountBox()
{
    auto* box = new WholeNumberBox;
    box->setRange(0, std::numeric_limits<int>::max());
    box->setGroupSeparatorShown(true);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

} // namespace

DesignRuleDialog::DesignRuleDialog(Workspace& workspace, DesignRule rule, const Drive& drive, QWidget* parent)
    : FormDialog(rule.name.empty() ? tr("Add Rule") : tr("Edit Rule"),
                 rule.name.empty() ? tr("Add Rule") : tr("Save Rule"), parent)
    , m_workspace(workspace)
    , m_rule(std::move(rule))
    , m_name(new QLineEdit)
    , m_kind(new QComboBox)
    , m_limits(new QHBoxLayout)
    , m_bound(new QComboBox)
    , m_count(makeCountBox())
    , m_upperCount(makeCountBox())
    , m_query(new QueryEdit(workspace))
    , m_jumps(makeCountBox())
    , m_targets(new QueryEdit(workspace))
    , m_start(new StopEdit(workspace, "ruleStart", tr("A star's name")))
    , m_end(new StopEdit(workspace, "ruleEnd", tr("A star's name")))
    , m_drive(new DriveBox(workspace))
    , m_avoid(new QueryEdit(workspace))
    , m_kept(makeLabel(LabelRole::Hint, tr("The rule's waypoints and refuelling stay as they are.")))
    , m_verdictIcon(new QLabel)
    , m_verdict(makeLabel(LabelRole::Plain))
{
    addRows();
    showRule(drive);
    followControls();
    arrangeRows();
    check();
}

DesignRule DesignRuleDialog::rule() const
{
    DesignRule rule = m_rule;
    rule.name = m_name->text().simplified().toStdString();
    rule.kind = RuleKind(m_kind->currentIndex());
    rule.query = m_query->text().toStdString();
    const auto bound = Bound(m_bound->currentIndex());
    rule.min = bound == Bound::AtMost ? std::nullopt : std::optional(m_count->value());
    rule.max = bound == Bound::AtLeast ? std::nullopt
                                       : std::optional((bound == Bound::Between ? m_upperCount : m_count)->value());
    rule.journey.drive = m_drive->drive();
    rule.journey.avoid = m_avoid->text().toStdString();
    rule.targets = m_targets->text().toStdString();
    rule.jumps = m_jumps->value();
    return rule;
}

bool DesignRuleDialog::run()
{
    Q_EMIT m_workspace.aboutToAct();
    if (const QString part = unfinishedPart(); !part.isEmpty())
        throw Error(part);
    const DesignRule stated = rule();
    if (stated.name.empty()) {
        m_name->setFocus();
        throw Error(tr("Give the rule a name."));
    }
    if (m_rule.name.empty() && findRule(m_workspace.galaxy().chart(), stated.name))
        throw Error(tr("There is already a rule \"%1\". Give this one another name.").arg(toQString(stated.name)));
    tryOperation(m_workspace, this, windowTitle(), [&](const Galaxy& galaxy, Progress&) {
        return saveRule(galaxy, stated, m_rule.name);
    }).value();
    return true;
}

void DesignRuleDialog::addRows()
{
    const auto describe = [](QWidget* control, const char* id, const QString& name) {
        control->setObjectName(id);
        control->setAccessibleName(name);
        return control;
    };
    m_name->setPlaceholderText(tr("Such as: Endgame is out of reach"));
    m_kind->addItems({tr("The number of stars that match is limited"), tr("A route must exist"),
                      tr("A route must not exist"), tr("Some stars must be near others")});
    m_bound->addItems({tr("at least"), tr("at most"), tr("exactly"), tr("from")});
    m_upperCount->setPrefix(tr("to "));
    const auto nameUnit = [this](int jumps) { m_jumps->setSuffix(jumps == 1 ? tr(" jump") : tr(" jumps")); };
    connect(m_jumps, &QSpinBox::valueChanged, this, nameUnit);
    nameUnit(0);
    m_targets->setPlaceholderText(tr("A query, such as station"));
    m_avoid->setPlaceholderText(tr("Nothing, or a query such as tags = pirate"));
    for (StopEdit* stop : {m_start, m_end})
        stop->setToolTip(tr("Type a star's name or id:N"));
    m_limits->setSpacing(6);
    m_limits->addWidget(describe(m_bound, "ruleBound", tr("Kind of limit")));
    m_limits->addWidget(describe(m_count, "ruleCount", tr("Number of stars")), 1);
    m_limits->addWidget(describe(m_upperCount, "ruleUpperCount", tr("Greatest number of stars")), 1);

    form().setLabelAlignment(Qt::AlignRight | Qt::AlignVCenter);
    form().addRow(tr("Name"), describe(m_name, "ruleName", tr("Name")));
    form().addRow(tr("Rule"), describe(m_kind, "ruleKind", tr("Kind of rule")));
    form().addRow(tr("Stars that match"), describe(m_query, "ruleQuery", tr("Stars that the rule is about")));
    form().addRow(tr("must number"), m_limits);
    form().addRow(tr("must each be within"), describe(m_jumps, "ruleJumps", tr("Most jumps")));
    form().addRow(tr("of a star that matches"), describe(m_targets, "ruleTargets", tr("Stars to be near")));
    form().addRow(tr("from"), describe(m_start, "ruleStart", tr("From")));
    form().addRow(tr("to"), describe(m_end, "ruleEnd", tr("To")));
    form().addRow(tr("with the drive"), m_drive);
    form().addRow(tr("avoiding"), describe(m_avoid, "ruleAvoid", tr("Stars to avoid")));
    form().addRow(m_kept);

    // Room for three lines keeps the buttons still while the verdict changes.
    m_verdict->setObjectName("ruleVerdict");
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumHeight(3 * fontMetrics().lineSpacing() + 4);
    m_verdict->setFixedWidth(440);
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdictIcon->setFixedSize(20, 20);
    auto* verdict = new QHBoxLayout;
    verdict->setSpacing(6);
    verdict->setContentsMargins(0, 8, 0, 0);
    verdict->addWidget(m_verdictIcon, 0, Qt::AlignTop);
    verdict->addWidget(m_verdict);
    form().addRow(verdict);
}

void DesignRuleDialog::showRule(const Drive& drive)
{
    const auto withNames = [this](const std::string& query) {
        return toQString(withStarNames(query, m_workspace.galaxy()));
    };
    const auto asInt = [](std::int64_t count) {
        return int(std::min<std::int64_t>(count, std::numeric_limits<int>::max()));
    };
    Journey& journey = m_rule.journey;
    if (journey.stops.size() < 2)
        journey.stops.resize(2, LiveRoute::noStop);
    Drive shownDrive = m_rule.kind == RuleKind::Count ? drive : journey.drive;
    if (shownDrive.rangeLy == 0)
        shownDrive.rangeLy = drive.rangeLy; // For when another kind is chosen.
    m_name->setText(toQString(m_rule.name));
    m_kind->setCurrentIndex(int(m_rule.kind));
    m_bound->setCurrentIndex(int(!m_rule.max                ? Bound::AtLeast
                                 : !m_rule.min              ? Bound::AtMost
                                 : m_rule.min == m_rule.max ? Bound::Exactly
                                                            : Bound::Between));
    m_count->setValue(asInt(m_rule.min.value_or(m_rule.max.value_or(1))));
    m_upperCount->setValue(asInt(m_rule.max.value_or(m_count->value())));
    m_query->setText(withNames(m_rule.query));
    m_jumps->setValue(m_rule.jumps);
    m_targets->setText(withNames(m_rule.targets));
    m_start->setStar(journey.stops.front());
    m_end->setStar(journey.stops.back());
    m_drive->setDrive(shownDrive);
    m_avoid->setText(withNames(journey.avoid));
}

void DesignRuleDialog::followControls()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &DesignRuleDialog::check);
    for (const QComboBox* list : {m_kind, m_bound}) {
        connect(list, &QComboBox::currentIndexChanged, this, &DesignRuleDialog::arrangeRows);
        connect(list, &QComboBox::currentIndexChanged, this, &DesignRuleDialog::checkSoon);
    }
    for (const QSpinBox* box : {m_count, m_upperCount, m_jumps})
        connect(box, &QSpinBox::valueChanged, this, &DesignRuleDialog::checkSoon);
    for (const QLineEdit* edit : std::initializer_list<QLineEdit*>{m_query, m_targets, m_avoid, m_start, m_end})
        connect(edit, &QLineEdit::textChanged, this, &DesignRuleDialog::checkSoon);
    connect(m_drive, &DriveBox::edited, this, &DesignRuleDialog::checkSoon);
    connect(m_start, &StopEdit::chosen, this, [this](StarId star) { m_rule.journey.stops.front() = star; });
    connect(m_end, &StopEdit::chosen, this, [this](StarId star) { m_rule.journey.stops.back() = star; });
    for (const StopEdit* stop : {m_start, m_end})
        connect(stop, &StopEdit::chosen, this, &DesignRuleDialog::checkSoon);
}

void DesignRuleDialog::arrangeRows()
{
    const auto kind = RuleKind(m_kind->currentIndex());
    form().setRowVisible(m_query, !hasStops(kind));
    form().setRowVisible(m_limits, kind == RuleKind::Count);
    m_upperCount->setVisible(kind == RuleKind::Count && Bound(m_bound->currentIndex()) == Bound::Between);
    form().setRowVisible(m_jumps, kind == RuleKind::Near);
    form().setRowVisible(m_targets, kind == RuleKind::Near);
    form().setRowVisible(m_start, hasStops(kind));
    form().setRowVisible(m_end, hasStops(kind));
    form().setRowVisible(m_drive, kind != RuleKind::Count);
    form().setRowVisible(m_avoid, kind != RuleKind::Count);
    form().setRowVisible(m_kept, hasStops(kind) && (m_rule.journey.stops.size() > 2 || m_rule.journey.refuelEvery > 0));
}

void DesignRuleDialog::checkSoon()
{
    m_worker.abandon();
    m_pause.start();
}

void DesignRuleDialog::check()
{
    if (const QString part = unfinishedPart(); !part.isEmpty()) {
        showVerdict(nullptr, part);
        return;
    }
    showVerdict(nullptr, tr("Checking…"));
    m_worker.start([this, galaxy = m_workspace.galaxy(), stated = rule()](Progress& progress) {
        return [this, verdict = checkRule(galaxy, stated, progress)] {
            if (!verdict || verdict->isFaulty)
                showVerdict("warning", verdict ? verdict->sentence : verdict.error().message());
            else if (verdict->holds)
                showVerdict("rule-holds", tr("The rule holds. %1").arg(verdict->sentence));
            else
                showVerdict("rule-broken", tr("The rule is broken. %1").arg(verdict->sentence));
        };
    });
}

QString DesignRuleDialog::unfinishedPart() const
{
    if (!hasStops(RuleKind(m_kind->currentIndex())))
        return {};
    for (const StopEdit* stop : {m_start, m_end}) {
        if (stop->text().trimmed().isEmpty())
            return tr("Type the names of the two stars.");
        // An edit stays modified for as long as its text means no single star.
        if (stop->isModified())
            return tr("Choose a star for \"%1\", by its whole name or as id:N.").arg(stop->text());
    }
    return {};
}

void DesignRuleDialog::showVerdict(const char* icon, const QString& text)
{
    m_verdictIcon->setPixmap(icon ? themeIcon(icon).pixmap(m_verdictIcon->size(), devicePixelRatio()) : QPixmap());
    m_verdict->setText(text);
}

} // namespace starwright
