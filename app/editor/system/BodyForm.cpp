#include "editor/system/BodyForm.h"

#include "core/Text.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "editor/system/BodyRow.h"
#include "editor/system/SystemVisit.h"
#include "model/BodyWords.h"
#include "model/SystemPhysics.h"

#include <QLabel>
#include <QLocale>
#include <QVBoxLayout>

#include <cmath>

namespace starwright {
namespace {

constexpr double freezingK = 273.15;

QString whereabouts(const StarSystem& system, const Body& body)
{
    const QString kind = displayKind(system, body);
    if (const Body* partner = partnerOf(system, body))
        return BodyForm::tr("%1, paired with %2").arg(kind, toQString(partner->name));
    return body.parent ? BodyForm::tr("%1 round %2").arg(kind, toQString(system.find(*body.parent)->name)) : kind;
}

QString derivedFacts(const StarSystem& system, const Body& body)
{
    const auto rough = [](double amount) {
        return QLocale().toString(amount, amount < 100 ? 'g' : 'f', amount < 100 ? 3 : 0);
    };
    if (isStellar(body)) {
        const Zones zones = zonesAround(system, body.id);
        return BodyForm::tr("Habitable zone: %1 to %2 AU\nFrost line: %3 AU")
            .arg(rough(zones.habitableFromAu), rough(zones.habitableToAu), rough(zones.frostLineAu));
    }
    const double kelvin = temperatureK(system, body);
    QStringList lines{BodyForm::tr("Temperature without air: %1 K (%2 °C)")
                          .arg(displayCount(std::llround(kelvin)), displayCount(std::llround(kelvin - freezingK)))};
    if ((body.kind == BodyKind::Planet || body.kind == BodyKind::Moon) && body.radiusKm > 0) {
        const double gravity = body.massSolar / earthMassSolar / std::pow(body.radiusKm / earthRadiusKm, 2);
        lines.append(BodyForm::tr("Surface gravity: %1 g").arg(rough(gravity)));
    }
    return lines.join(u'\n');
}

} // namespace

BodyForm::BodyForm(SystemVisit& visit, BodyEdits& edits, QWidget* parent)
    : QWidget(parent)
    , m_visit(visit)
    , m_kind(makeLabel(LabelRole::Hint))
    , m_oddity(makeLabel(LabelRole::Problem))
    , m_derived(makeLabel(LabelRole::Hint))
{
    m_oddity->setObjectName("bodyOddity");
    m_derived->setObjectName("bodyDerived");
    setMinimumWidth(280);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 6, 6);
    column->setSpacing(4);
    for (const BodyProperty& property : bodyProperties()) {
        auto* row = m_rows.emplace_back(new BodyRow(property, edits));
        column->addWidget(row);
        connect(row, &BodyRow::finished, this, &BodyForm::finished);
        connect(&visit.workspace(), &Workspace::aboutToAct, row, &BodyRow::commit);
        connect(&visit, &SystemVisit::starChanged, row, [row] { row->showBody(nullptr); });
    }
    column->insertWidget(1, m_kind);
    column->addSpacing(4);
    column->addWidget(m_derived);
    column->addWidget(m_oddity);
    column->addStretch();
    for (QLabel* label : {m_kind, m_oddity})
        label->setMinimumWidth(1); // A long name must not widen the form.
    connect(&visit, &SystemVisit::bodyChanged, this, &BodyForm::refresh);
}

void BodyForm::refresh()
{
    const Body* body = m_visit.selectedBody();
    for (BodyRow* row : m_rows) {
        row->showBody(body);
        row->setEnabled(!m_visit.isLocked());
    }
    m_kind->setText(body ? whereabouts(m_visit.system(), *body)
                    : m_visit.isLocked()
                        ? tr("This star is locked. Click a body to see it, or press Unlock to make changes.")
                        : tr("Click a body, in the picture or in the outline, to see and change it. The buttons above "
                             "the outline add new ones."));
    m_derived->setText(body ? derivedFacts(m_visit.system(), *body) : QString());
    QStringList reasons = body ? m_visit.oddity(body->id).split(u'\n', Qt::SkipEmptyParts) : QStringList();
    for (QString& reason : reasons)
        reason = tr("⚠ %1").arg(reason);
    m_oddity->setText(reasons.join(u'\n'));
}

} // namespace starwright
