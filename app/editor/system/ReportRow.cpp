#include "editor/system/ReportRow.h"

#include "editor/shell/Workspace.h"
#include "editor/system/SystemVisit.h"

#include <QTextDocument>

namespace starwright {

ReportRow::ReportRow(SystemVisit& visit, QWidget* parent)
    : ElidedLabel(parent)
{
    setObjectName("systemReport");
    setContentsMargins(10, 0, 10, 0);
    setFixedHeight(fontMetrics().height() + 8);
    connect(&visit.workspace(), &Workspace::reported, this, &ReportRow::showReport);
    connect(&visit, &SystemVisit::systemChanged, this, [this] { showReport({}); });
}

void ReportRow::showReport(const Report& report)
{
    QStringList lines{report.summary};
    for (const QString& warning : report.warnings)
        lines.append(tr("⚠ %1").arg(warning));
    lines.removeAll(QString());
    setText(lines.join(u' ').simplified());
    setToolTip(lines.isEmpty() ? QString() : Qt::convertFromPlainText(lines.join(u'\n'), Qt::WhiteSpaceNormal));
    setStyleSheet(report.warnings.isEmpty() ? QString()
                                            : QStringLiteral("#systemReport { color: palette(bright-text); }"));
}

} // namespace starwright
