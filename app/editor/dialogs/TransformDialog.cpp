#include "editor/dialogs/TransformDialog.h"

#include "editor/dialogs/Operations.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "editor/tools/TypedTransform.h"
#include "model/ShownUnit.h"
#include "ops/stars/Transform.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace starwright {

TransformDialog::TransformDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Transform %Ln Star(s)", nullptr, int(workspace.document().selection().stars.count())),
                 tr("Transform"), parent)
    , m_workspace(workspace)
    , m_by(addLine("by", tr("Move by (%1)").arg(shownUnitSymbol()), tr("x; y; z")))
    , m_angle(addLine("rotate", tr("Rotate by (°)"), tr("Anticlockwise")))
    , m_axis(new QComboBox)
    , m_scale(addLine("scale", tr("Scale by"), tr("One factor, or x; y; z")))
    , m_about(addLine("about", tr("Pivot"), tr("The selection's centre")))
{
    m_axis->addItem(tr("Z, in the plane"), int(Axis::Z));
    m_axis->addItem(tr("X"), int(Axis::X));
    m_axis->addItem(tr("Y"), int(Axis::Y));
    form().insertRow(2, tr("Round the axis"), m_axis);
    form().addRow(makeLabel(LabelRole::Hint, tr("The pivot can be x; y; z or a star's name. Stars are scaled first, "
                                                "then rotated, then moved.")));
}

bool TransformDialog::run()
{
    const auto typed = [](const QLineEdit* line, const char* otherwise) {
        return line->text().trimmed().isEmpty() ? QString::fromUtf8(otherwise) : line->text();
    };
    const Transform transform{.byLy = readOffset(typed(m_by, "0;0")).value(),
                              .rotateDeg = readAngle(typed(m_angle, "0")).value(),
                              .axis = Axis(m_axis->currentData().toInt()),
                              .scale = readScale(typed(m_scale, "1")).value()};
    if (transform.changesNothing())
        throw Error(tr("Type how far to move, rotate or scale the stars."));
    TransformStars request{m_workspace.document().selection().stars, transform};
    if (const QString about = typed(m_about, ""); !about.isEmpty())
        request.transform.pivot = readPivot(m_workspace.galaxy(), about).value();
    tryOperation(m_workspace, this, windowTitle(), [&](const Galaxy& galaxy, Progress& progress) {
        return transformStars(galaxy, request, progress);
    }).value();
    return true;
}

QLineEdit* TransformDialog::addLine(const char* name, const QString& label, const QString& placeholder)
{
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setPlaceholderText(placeholder);
    form().addRow(label, line);
    return line;
}

} // namespace starwright
