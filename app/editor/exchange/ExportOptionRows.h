#pragma once

#include "formats/Formats.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QToolButton;

namespace starwright {

/// The rows of a form that most exports leave alone, folded away under More options: fields, axes, unit, scale, origin
/// and a file for each sector. What a format cannot change is hidden.
class ExportOptionRows : public QObject {
    Q_OBJECT

public:
    /// Appends the rows to `form`.
    ExportOptionRows(const Galaxy& galaxy, QFormLayout& form);

    void showFormat(const ExportFormat& format);
    /// Unfolds the rows if the preset uses any of them.
    void showPreset(const ExportPreset& preset);
    /// Throws an Error if the scale or the origin cannot be read.
    void fill(ExportPreset& preset) const;
    bool isPerSector() const;

Q_SIGNALS:
    void perSectorChanged();

private:
    void showFields(const std::vector<std::string>& chosen);
    void showRows();

    const Galaxy& m_galaxy;
    QFormLayout& m_form;
    const ExportFormat* m_format = &exportFormats().front();
    QToolButton* m_more;
    QComboBox* m_whichFields;
    QListWidget* m_fields;
    QComboBox* m_axes;
    QComboBox* m_unit;
    QLineEdit* m_scale;
    QLineEdit* m_origin;
    Vec3 m_givenOriginLy{0};
    QCheckBox* m_isPerSector;
};

} // namespace starwright
