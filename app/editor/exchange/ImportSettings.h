#pragma once

#include "ops/importing/ImportPreview.h"

#include <QWidget>

class QComboBox;

namespace starwright {

/// The row of an import's settings: format, unit, frame, decimal mark and encoding. Each starts as automatic, and then
/// says what the preview has found.
class ImportSettings : public QWidget {
    Q_OBJECT

public:
    explicit ImportSettings(QWidget* parent = nullptr);

    /// Puts in `request` whatever is not automatic.
    void fill(ImportStars& request) const;
    /// Shows what the automatic choices come to in `file`, and hides the settings that mean nothing to it.
    void showFindings(const FilePreview& file);

Q_SIGNALS:
    void edited();

private:
    QComboBox* addList(const char* name, const QString& label, int stretch);

    QComboBox* m_format;
    QComboBox* m_unit;
    QComboBox* m_frame;
    QComboBox* m_decimal;
    QComboBox* m_encoding;
};

} // namespace starwright
