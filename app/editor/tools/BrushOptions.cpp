#include "editor/tools/BrushOptions.h"

#include "core/Digits.h"
#include "editor/controls/ImportedTooBox.h"
#include "editor/controls/NumberBox.h"
#include "editor/controls/WholeNumberBox.h"
#include "editor/preferences/KeyHints.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "editor/tools/PaintChooser.h"
#include "editor/tools/ToolBox.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QRandomGenerator>

#include <cmath>

namespace starwright {

BrushOptions::BrushOptions(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_radius(makeLengthBox())
    , m_radiusCaption(makeLabel(LabelRole::Plain, tr("Radius")))
    , m_symmetry(new QComboBox)
    , m_allHeights(new QCheckBox(tr("All heights")))
    , m_erasesPinned(new QCheckBox(tr("Pinned too")))
    , m_thinsImported(makeImportedTooBox())
    , m_paint(new PaintChooser(workspace.document()))
{
    m_radius->setObjectName("brushRadius");
    m_radius->setAccessibleName(tr("Radius"));
    m_radius->setRange(0.1, 1e9);
    m_radius->setDecimals(1);
    m_radius->setGroupSeparatorShown(true);
    m_radius->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_radius->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_radius->setFixedWidth(86);
    followKeys(m_radius, [this] {
        m_radius->setToolTip(
            tr("The brush's radius. %1 and %2 change it.").arg(keyOf("smaller-brush"), keyOf("larger-brush")));
    });

    const auto addStrength = [this](Brush brush, const char* name, int full, const QString& suffix,
                                    const QString& help) {
        auto* box = m_strengths[std::size_t(brush)] = new WholeNumberBox;
        box->setObjectName(name);
        box->setRange(1, full);
        box->setValue(int(std::lround(usualStrength(brush) * full)));
        box->setSuffix(suffix);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setToolTip(help);
        box->setAccessibleName(help);
    };
    addStrength(Brush::Scatter, "scatterStrength", int(fullScatter), tr(" a click"), tr("How many stars a click adds"));
    addStrength(Brush::Thin, "thinStrength", 100, tr("% fewer"), tr("The share of the stars that a stroke removes"));
    addStrength(Brush::Paint, "paintStrength", 100, tr("%"), tr("The share of the stars that a stroke paints"));

    m_symmetry->setObjectName("brushSymmetry");
    m_symmetry->addItem(tr("No symmetry"));
    for (int ways = 2; ways <= Stroke::maxSymmetry; ++ways)
        m_symmetry->addItem(tr("%1-way").arg(ways));
    m_symmetry->setToolTip(tr("Repeat each stroke at equal angles about the galaxy's centre"));
    m_symmetry->setAccessibleName(tr("Symmetry"));
    m_allHeights->setChecked(true);
    m_allHeights->setToolTip(tr("When this is off, the brush reaches only its radius above and below the ring"));
    m_erasesPinned->setObjectName("erasesPinned");
    m_erasesPinned->setToolTip(tr("Erase pinned stars too. Locked stars are always spared."));

    connect(qobject_cast<NumberBox*>(m_radius), &NumberBox::refused, &workspace, &Workspace::warn);
    connect(m_radius, &QDoubleSpinBox::valueChanged, this, &BrushOptions::changed);
    connect(m_symmetry, &QComboBox::currentIndexChanged, this, &BrushOptions::changed);
}

QList<QWidget*> BrushOptions::widgets(Brush brush) const
{
    QWidget* own = brush == Brush::Erase ? m_erasesPinned : static_cast<QWidget*>(m_strengths[std::size_t(brush)]);
    // A small window has no room for the caption beside the paint, or beside a further box.
    if (brush == Brush::Thin)
        return {m_radius, own, m_thinsImported, m_symmetry, m_allHeights};
    return {brush == Brush::Paint ? m_paint : m_radiusCaption, m_radius, own, m_symmetry, m_allHeights};
}

Stroke BrushOptions::tip() const
{
    return {.radiusLy = m_radius->value(),
            .symmetry = m_symmetry->currentIndex() + 1,
            .reachesAllHeights = m_allHeights->isChecked()};
}

Result<BrushStars> BrushOptions::request(Brush brush) const
{
    return attempt([&] {
        BrushStars request{.brush = brush,
                           .stroke = tip(),
                           .erasesPinned = m_erasesPinned->isChecked(),
                           .thinsImported = m_thinsImported->isChecked(),
                           .seed = QRandomGenerator::global()->generate()};
        if (const QSpinBox* strength = m_strengths[std::size_t(brush)])
            request.strength = double(strength->value()) / strength->maximum();
        if (brush == Brush::Paint)
            request.paint = {m_paint->assignment().value()};
        const Filter& filter = m_workspace.filter();
        if (brush != Brush::Scatter && (filter.isActive() || filter.isBusy() || !filter.error().isEmpty()))
            request.mask = filter.scope()->stars;
        return request;
    });
}

void BrushOptions::scaleRadius(double factor)
{
    const double leastStepLy = factor > 1 ? m_radius->minimum() : -m_radius->minimum();
    const double scaledLy = withDigits(m_radius->value() * factor, 2);
    m_radius->setValue(std::abs(scaledLy - m_radius->value()) < m_radius->minimum() ? m_radius->value() + leastStepLy
                                                                                    : scaledLy);
}

void BrushOptions::fitRadiusToView()
{
    const double spanLy = m_workspace.navigator().destination().spanLy;
    if (m_radius->value() < spanLy / 200 || m_radius->value() > spanLy / 2)
        m_radius->setValue(withDigits(spanLy / 24, 2));
}

} // namespace starwright
