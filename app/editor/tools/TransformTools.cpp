#include "editor/controls/AmountBox.h"
#include "editor/dialogs/Operations.h"
#include "editor/shell/Workspace.h"
#include "editor/tools/ToolBox.h"
#include "editor/tools/Tools.h"
#include "editor/tools/TypedTransform.h"
#include "model/ShownUnit.h"
#include "ops/stars/Transform.h"
#include "view/tools/TransformTool.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// What tells the three tools apart, beside their handles.
struct Variant {
    HandleKind kind;
    ActionRegistry::Spec spec;
    double step;
    QString stepSuffix;
    QString placeholder;
    QString typingHelp;
};

Result<Transform> parseTyped(HandleKind kind, const QString& text)
{
    return attempt([&] {
        if (kind == HandleKind::Move)
            return Transform{.byLy = readOffset(text).value()};
        return kind == HandleKind::Rotate ? Transform{.rotateDeg = readAngle(text).value()}
                                          : Transform{.scale = readScale(text).value()};
    });
}

/// Joins one TransformTool and its options to the selection.
class TransformControls : public QObject {
public:
    /// `about` chooses the pivot, and is null for a tool that needs none.
    TransformControls(ToolBox& tools, Workspace& workspace, const Variant& variant, QComboBox* about)
        : QObject(&tools)
        , m_tools(tools)
        , m_workspace(workspace)
        , m_about(about)
    {
        auto tool = std::make_unique<TransformTool>(variant.kind, [this](const Transform& dragged) { apply(dragged); });
        m_tool = tool.get();
        QList<QWidget*> options = makeSnapOptions(variant);
        options.append(makeTypingOption(variant));
        if (about) {
            options.append(about);
            connect(about, &QComboBox::currentIndexChanged, this, &TransformControls::follow);
        }
        m_action = tools.add(variant.spec, std::move(tool), options);
        connect(m_action, &QAction::toggled, this, &TransformControls::follow);
        connect(&workspace.document(), &Document::selectionChanged, this, &TransformControls::follow);
        connect(&workspace.document(), &Document::changed, this, &TransformControls::follow);
    }

private:
    QList<QWidget*> makeSnapOptions(const Variant& variant)
    {
        auto* snap = new QCheckBox(Tr::tr("Snap"));
        snap->setToolTip(Tr::tr("Drag in whole steps. Holding Ctrl does the opposite."));
        auto* step = variant.kind == HandleKind::Move ? new AmountBox(m_workspace, variant.step * lyPerShownUnit())
                                                      : new AmountBox(m_workspace, variant.step, variant.stepSuffix);
        step->setObjectName(QStringLiteral("%1-step").arg(QLatin1StringView(variant.spec.id)));
        step->setAccessibleName(Tr::tr("Snapping step"));
        step->setToolTip(step->accessibleName());
        const auto setSnapping = [this, snap, step] { m_tool->setSnapping(snap->isChecked(), step->value()); };
        connect(snap, &QCheckBox::toggled, this, setSnapping);
        connect(step, &QDoubleSpinBox::valueChanged, this, setSnapping);
        setSnapping();
        if (variant.kind == HandleKind::Move)
            fitToView(*step);
        return {snap, step};
    }

    /// Shortens the first step by powers of ten while the view is too small for it, until the user enters another.
    void fitToView(AmountBox& step)
    {
        connect(&m_workspace.navigator(), &Navigator::moved, &step,
                [this, &step, firstLy = step.value(), fittedLy = step.value()]() mutable {
                    if (step.value() != fittedLy)
                        return;
                    constexpr double leastStepsInView = 8;
                    const double stepsInView = m_workspace.navigator().destination().spanLy / firstLy;
                    const double power = std::floor(std::log10(stepsInView / leastStepsInView));
                    step.setValue(firstLy * std::pow(10, std::clamp(power, -3.0, 0.0)));
                    fittedLy = step.value();
                });
    }

    QWidget* makeTypingOption(const Variant& variant)
    {
        auto* typed = new QLineEdit;
        typed->setObjectName(QStringLiteral("%1-by").arg(QLatin1StringView(variant.spec.id)));
        typed->setPlaceholderText(variant.placeholder);
        typed->setToolTip(variant.typingHelp);
        typed->setFixedWidth(typed->fontMetrics().horizontalAdvance(u'0') * (m_about ? 10 : 18));
        connect(typed, &QLineEdit::returnPressed, this, [this, typed, kind = variant.kind] {
            Result<Transform> transform = parseTyped(kind, typed->text());
            if (!transform) {
                m_workspace.warn(transform.error());
                return;
            }
            transform->pivot = pivot();
            if (apply(transform.value())) {
                typed->clear();
                m_tools.focusMap();
            }
        });
        return captioned(Tr::tr("By"), typed);
    }

    std::optional<Vec3> pivot() const
    {
        return m_about && m_about->currentData().toBool() ? std::optional(Vec3(0)) : std::nullopt;
    }

    /// Finding the centre reads every selected star, so a tool that is not in use is given none.
    void follow()
    {
        const bool isInUse = m_action->isChecked();
        m_tool->setStars(m_workspace.galaxy(), isInUse ? m_workspace.document().selection().stars : StarSet(), pivot());
        if (isInUse)
            m_tools.refresh();
    }

    bool apply(const Transform& transform)
    {
        const TransformStars request{m_workspace.document().selection().stars, transform};
        return performOperation(
            m_workspace, m_tools.window(), m_action->iconText(),
            [&](const Galaxy& galaxy, Progress& progress) { return transformStars(galaxy, request, progress); });
    }

    ToolBox& m_tools;
    Workspace& m_workspace;
    QComboBox* m_about;
    TransformTool* m_tool = nullptr;
    QAction* m_action = nullptr;
};

} // namespace

void addTransformTools(ToolBox& tools, Workspace& workspace)
{
    auto* about = new QComboBox;
    about->addItem(Tr::tr("Own centre"), false);
    about->addItem(Tr::tr("Origin"), true);
    about->setAccessibleName(Tr::tr("Pivot"));
    about->setToolTip(Tr::tr("The pivot, which stays in place. Edit > Transform takes any other."));

    const std::array<Variant, 3> variants{
        {{HandleKind::Move,
          {"tool-move", Tr::tr("&Move"), Tr::tr("Move the selection, in the plane or in height"), {Qt::Key_G}},
          10,
          {},
          Tr::tr("x; y; z in %1").arg(shownUnitSymbol()),
          Tr::tr("Type how far to move, as in %1, and press Enter").arg(offsetExample())},
         {HandleKind::Rotate,
          {"tool-rotate", Tr::tr("&Rotate"), Tr::tr("Turn the selection"), {Qt::Key_R}},
          15,
          Tr::tr("°"),
          Tr::tr("degrees"),
          Tr::tr("Type how far to turn, anticlockwise as seen from above, and press Enter")},
         {HandleKind::Scale,
          {"tool-scale", Tr::tr("S&cale"), Tr::tr("Spread the selection, or draw it together"), {Qt::Key_K}},
          0.1,
          Tr::tr(" ×"),
          Tr::tr("factor"),
          Tr::tr("Type a factor, or one for each of x, y and z, and press Enter")}}};
    tools.addSeparator();
    for (const Variant& variant : variants)
        new TransformControls(tools, workspace, variant, variant.kind == HandleKind::Move ? nullptr : about);
}

} // namespace starwright
