#include "view/overlays/Lettering.h"

#include <QFontMetricsF>

#include <algorithm>

namespace starwright {

Lettering::Lettering()
{
    const std::array sizesPx{11, 12, 13, 11, 14, 19};
    for (std::size_t style = 0; style < m_fonts.size(); ++style) {
        m_fonts[style].setFamilies({QStringLiteral("Inter"), QFont().family()});
        m_fonts[style].setPixelSize(sizesPx[style]);
        // Hinting would change a text's width with the picture's scale.
        m_fonts[style].setHintingPreference(QFont::PreferVerticalHinting);
        if (TextStyle(style) >= TextStyle::Strong)
            m_fonts[style].setWeight(QFont::DemiBold);
        if (TextStyle(style) >= TextStyle::Caption)
            m_fonts[style].setLetterSpacing(QFont::AbsoluteSpacing, 0.14 * sizesPx[style]);
    }
}

Stamp Lettering::stamp(const QString& text, TextStyle style, QRgb color, double widthPx)
{
    const QFont& font = m_fonts[std::size_t(style)];
    QHash<QString, Measured>& measured = m_measured[std::size_t(style)];
    if (measured.size() > 5000)
        measured.clear();
    Measured& entry = measured[text];
    if (entry.line.isNull()) {
        const QFontMetricsF metrics(font);
        // Control characters have no picture, and XML forbids them.
        const QString printable = text.simplified().removeIf(
            [](QChar letter) { return letter.category() == QChar::Other_Control || letter.isNonCharacter(); });
        entry.line = metrics.elidedText(printable, Qt::ElideRight, widthPx);
        const QSizeF size = metrics.size(Qt::TextSingleLine, entry.line);
        entry.sizePx = glm::ceil(Vec2(size.width(), size.height())) + 2 * paddingPx;
    }
    return {.anchor = {}, .sizePx = entry.sizePx, .color = color, .text = entry.line, .font = font};
}

} // namespace starwright
