#pragma once

#include "systemview/Picture.h"

#include <QFont>
#include <QImage>

#include <map>

namespace starwright {

/// The image from which labels are cut. A text is painted once, and stays until the sheet is full.
class LabelSheet {
public:
    LabelSheet(const QFont& font, qreal pixelRatio);

    /// Its size depends only on the font and the pixel ratio.
    const QImage& image() const { return m_image; }

    /// Paints those of `labels` that are missing, and tells whether there were any.
    bool paint(const std::vector<Label>& labels);
    /// The labels last painted, as label.vert takes them.
    std::vector<Instance> instances(const std::vector<Label>& labels) const;

private:
    QFont m_font;
    int m_rowHeight;
    QImage m_image;
    std::map<std::pair<QString, QRgb>, int> m_rows;
};

} // namespace starwright
