#include "editor/filters/QueryEdit.h"

#include "editor/shell/FollowGalaxy.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace starwright {

QueryEdit::QueryEdit(Workspace& workspace, QWidget* parent)
    : SuggestingEdit(workspace, completeQuery, parent)
{
    setAccessibleName(tr("Query"));
    setPlaceholderText(QStringLiteral("planets >= 5 and mass < 1"));
    setToolTip(tr("A condition in the query language. Down lists what can come next, and Tab takes it."));
    setMaxLength(std::numeric_limits<int>::max()); // A drawn region makes a long query.
    connect(this, &QLineEdit::textChanged, this, &QueryEdit::check);
    connect(this, &SuggestingEdit::suggestingChanged, this, &QueryEdit::showFault);
    const auto changesNames = [](const GalaxyChange& change) {
        return change.chart || change.fields.contains(Field::Name);
    };
    followGalaxy(workspace.document(), changesNames, this, &QueryEdit::check);
}

QString QueryEdit::faultText() const
{
    if (!m_fault || isSuggesting())
        return {};
    // A longer message goes on to list all that would fit, which is the popup's job.
    constexpr qsizetype maxLetters = 130;
    const QString& message = m_fault->message;
    if (message.size() <= maxLetters)
        return message;
    return message.left(QTextBoundaryFinder(QTextBoundaryFinder::Sentence, message).toNextBoundary()).trimmed();
}

void QueryEdit::paintEvent(QPaintEvent* event)
{
    SuggestingEdit::paintEvent(event);
    if (!m_fault || isSuggesting())
        return;
    // Only the cursor tells how far the text has scrolled.
    const auto advance = [this](int position) {
        return QFontMetricsF(font()).horizontalAdvance(text().left(position));
    };
    const double origin = QRectF(cursorRect()).center().x() - advance(cursorPosition());
    const double left = origin + advance(positionOf(m_fault->start));
    constexpr double minLengthPx = 8;
    const double right = std::max(origin + advance(positionOf(m_fault->start + m_fault->length)), left + minLengthPx);

    constexpr int stepPx = 2;
    const double y = (height() + fontMetrics().height()) / 2.0;
    QPolygonF wave;
    for (int x = int(std::max(left, 2.0)); x <= std::min(right, width() - 3.0); x += stepPx)
        wave.append({double(x), y - double(wave.size() % 2 * stepPx)});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0xff7b6b), 1.2));
    painter.drawPolyline(wave);
}

void QueryEdit::check()
{
    m_checker.abandon();
    const Galaxy& galaxy = workspace().galaxy();
    const std::string query = text().toStdString();
    setFault(findFault(galaxy, query, false));
    if (m_fault || !Query::parse(query, galaxy.chart())->namesAStar())
        return;
    m_checker.start([this, galaxy, query](Progress&) {
        return [this, fault = attempt([&] { return findFault(galaxy, query, true); })] {
            setFault(fault ? fault.value() : std::nullopt);
        };
    });
}

void QueryEdit::setFault(std::optional<FaultyPart> fault)
{
    m_fault = std::move(fault);
    showFault();
}

void QueryEdit::showFault()
{
    markRefused(*this, m_fault && !isSuggesting());
    setAccessibleDescription(m_fault ? m_fault->message : QString());
    update();
    Q_EMIT faultChanged();
}

} // namespace starwright
