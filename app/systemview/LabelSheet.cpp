#include "systemview/LabelSheet.h"

#include "systemview/Labels.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace starwright {
namespace {

/// Enough for the names of one picture, and all its other texts.
constexpr std::size_t rowCount = Labels::maxNames + 32;

} // namespace

LabelSheet::LabelSheet(const QFont& font, qreal pixelRatio)
    : m_font(font)
    , m_rowHeight(qCeil(Labels::heightPx(font) * pixelRatio))
    , m_image(qCeil(Labels::maxWidthPx * pixelRatio), m_rowHeight * int(rowCount), QImage::Format_ARGB32_Premultiplied)
{
    m_image.setDevicePixelRatio(pixelRatio);
}

bool LabelSheet::paint(const std::vector<Label>& labels)
{
    const auto missing = std::size_t(std::ranges::count_if(
        labels, [this](const Label& label) { return !m_rows.contains({label.text, label.color}); }));
    if (missing == 0)
        return false;
    if (m_rows.empty() || m_rows.size() + missing > rowCount) {
        m_rows.clear();
        m_image.fill(Qt::transparent);
    }
    QPainter painter(&m_image);
    painter.setFont(m_font);
    for (const Label& label : labels) {
        const auto [row, isNew] = m_rows.try_emplace({label.text, label.color}, int(m_rows.size()));
        if (!isNew)
            continue;
        painter.setPen(QColor(label.color));
        painter.drawText(QRectF({0, row->second * m_rowHeight / m_image.devicePixelRatio()}, label.box.size()),
                         Qt::AlignCenter, label.text);
    }
    return true;
}

std::vector<Instance> LabelSheet::instances(const std::vector<Label>& labels) const
{
    const qreal ratio = m_image.devicePixelRatio();
    std::vector<Instance> result;
    result.reserve(labels.size());
    for (const Label& label : labels) {
        // On whole pixels, text stays sharp.
        result.push_back({QVector4D((label.box.topLeft() * ratio).toPoint()),
                          QVector4D(QPoint(0, m_rows.at({label.text, label.color}) * m_rowHeight)),
                          QVector4D(QPoint(qCeil(label.box.width() * ratio), m_rowHeight))});
    }
    return result;
}

} // namespace starwright
