#include "editor/shell/Toast.h"

#include <QStyle>

namespace starwright {

Toast::Toast(QWidget* parent)
    : QLabel(parent)
{
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::showReport(const Report& report)
{
    QStringList lines{report.summary};
    for (const QString& warning : report.warnings)
        lines.append(tr("⚠ %1").arg(warning));
    lines.removeAll(QString());
    setText(lines.join(u'\n'));
    setProperty("warning", !report.warnings.isEmpty());
    style()->polish(this);

    if (!parentWidget()->layout()) {
        const int naturalWidth = fontMetrics().size(0, text()).width() + 40;
        const int widthPx = std::min({naturalWidth, 520, parentWidget()->width() - 24});
        setGeometry((parentWidget()->width() - widthPx) / 2, 12, widthPx, heightForWidth(widthPx));
    }
    show();
    m_timer.start(int(std::min<qsizetype>(2500 + 50 * text().size(), 20'000))); // Time enough to read it.
}

void Toast::mousePressEvent(QMouseEvent* /*event*/)
{
    hide();
}

} // namespace starwright
