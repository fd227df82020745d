#pragma once

#include "systemview/Shapes.h"

#include <QFontMetricsF>

namespace starwright {

/// Finds room on the screen for the texts of one picture. Those that come first choose first.
class Labels {
public:
    /// More names than these cannot be read at once.
    static constexpr std::size_t maxNames = 64;
    static constexpr int maxWidthPx = 220;

    Labels(Picture& picture, const Staging& staging, const QFont& font);

    /// The height of every label in this font.
    static int heightPx(const QFont& font);

    /// Puts a text with its top left corner here, whatever it covers.
    void addAt(QPointF corner, const QString& text, QRgb color);
    /// Puts a text beside `box`, where it covers no other, and the least of any body. Leaves it out if there is no
    /// such place, or if it would have to cover a body and may not.
    void addBeside(const QRectF& box, Label label, bool mayCoverBodies);
    /// Names the bodies: first those that stand out, then stars, stations and planets, and from close by moons and
    /// belts. A name leaves out the start that it shares with its parent or its star, so `TX-82 b II` reads `II`.
    void addNames(const StarSystem& system, const Emphasis& emphasis);

private:
    void fit(Label& label) const;

    std::vector<Label>& m_placed;
    const Staging& m_staging;
    QFontMetricsF m_metrics;
    int m_heightPx;
    std::vector<QRectF> m_bodies;
};

} // namespace starwright
