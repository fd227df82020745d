#include "editor/generating/StationsDialog.h"

#include "editor/controls/NumberBox.h"
#include "editor/controls/ScopeBox.h"
#include "editor/controls/SeedBox.h"
#include "editor/dialogs/Operations.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>

namespace starwright {

StationsDialog::StationsDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Place Stations"), tr("Place"), parent)
    , m_workspace(workspace)
    , m_scope(new ScopeBox(workspace))
    , m_amount(new NumberBox)
    , m_unit(new QComboBox)
    , m_spacing(makeLengthBox())
    , m_seed(new SeedBox)
    , m_replace(new QCheckBox(tr("&Replace their generated stations")))
    , m_count(makeLabel(LabelRole::Strong))
    , m_remarks(makeLabel(LabelRole::Hint))
{
    m_amount->setObjectName("amount");
    m_amount->setAccessibleName(tr("How many"));
    m_unit->addItems({tr("% of these stars"), tr("stars")});
    m_unit->setAccessibleName(tr("Share or count"));
    m_spacing->setObjectName("spacing");
    m_spacing->setRange(0, 1e9);
    m_spacing->setDecimals(1);
    m_spacing->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_spacing->setToolTip(tr("From a new station to any other, among these stars or not"));
    m_replace->setChecked(PlaceStations().replace);
    m_replace->setToolTip(tr("Otherwise they stay, and count toward the number. Those set by hand always stay."));
    m_count->setObjectName("count");
    m_remarks->setAlignment(Qt::AlignTop);
    m_remarks->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto* amount = new QHBoxLayout;
    amount->addWidget(m_amount, 1);
    amount->addWidget(m_unit, 1);
    form().addRow(tr("&Stars"), m_scope);
    form().addRow(tr("Stations on"), amount);
    form().addRow(tr("&Least spacing"), m_spacing);
    form().addRow(tr("S&eed"), m_seed);
    form().addRow(QString(), m_replace);
    form().addRow(m_count);
    form().addRow(m_remarks);

    followUnit();
    connect(m_unit, &QComboBox::currentIndexChanged, this, &StationsDialog::followUnit);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &StationsDialog::recount);
    connect(m_amount, &QDoubleSpinBox::valueChanged, this, &StationsDialog::recount);
    connect(m_spacing, &QDoubleSpinBox::valueChanged, this, &StationsDialog::recount);
    connect(m_seed, &SeedBox::changed, this, &StationsDialog::recount);
    connect(m_replace, &QCheckBox::toggled, this, &StationsDialog::recount);
}

bool StationsDialog::run()
{
    tryOperation(m_workspace, this, windowTitle(),
                 [wanted = request().value()](const Galaxy& galaxy, Progress& progress) {
                     return placeStations(galaxy, wanted, progress);
                 })
        .value();
    return true;
}

bool StationsDialog::isByCount() const
{
    return m_unit->currentIndex() == 1;
}

Result<PlaceStations> StationsDialog::request() const
{
    return attempt([&] {
        return PlaceStations{.scope = m_scope->scope().value(),
                             .share = isByCount() ? 0 : m_amount->value() / 100,
                             .count =
                                 isByCount() ? std::optional<std::int64_t>(qRound64(m_amount->value())) : std::nullopt,
                             .spacingLy = m_spacing->value(),
                             .seed = m_seed->seed(),
                             .replace = m_replace->isChecked()};
    });
}

void StationsDialog::followUnit()
{
    m_amount->setDecimals(isByCount() ? 0 : 2);
    m_amount->setRange(0, isByCount() ? double(maxStars) : 100);
    m_amount->setValue(isByCount() ? 100 : 3);
    recount();
}

void StationsDialog::recount()
{
    m_count->setText(tr("Counting…"));
    m_worker.start([this, galaxy = m_workspace.galaxy(), wanted = request()](Progress& progress) {
        return
            [this, plan = wanted ? planStations(galaxy, wanted.value(), progress) : wanted.error()] { showPlan(plan); };
    });
}

void StationsDialog::showPlan(const Result<StationPlan>& plan)
{
    if (!plan) {
        m_count->clear();
        m_remarks->setText(plan.error().message());
        return;
    }
    m_count->setText(tr("%Ln star(s) will get a station.", nullptr, int(plan->placed.count())));
    QStringList remarks = plan->report.warnings;
    if (plan->kept > 0)
        remarks.append(tr("%Ln star(s) will keep the stations they have.", nullptr, int(plan->kept)));
    if (const std::int64_t emptied = (plan->cleared - plan->placed).count(); emptied > 0)
        remarks.append(tr("%Ln star(s) will lose a generated station.", nullptr, int(emptied)));
    m_remarks->setText(remarks.join(u' '));
}

} // namespace starwright
