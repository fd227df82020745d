#pragma once

#include "formats/Formats.h"

class QFormLayout;
class QWidget;

namespace starwright {

/// The rows of a form for the settings that only one export format has. They follow from the formats' registry.
class ExportSettingRows {
public:
    /// Appends the rows of every format to `form`.
    explicit ExportSettingRows(QFormLayout& form);

    /// Hides the rows of all other formats.
    void showFormat(const ExportFormat& format);
    void setValues(const std::map<std::string, std::string>& values);
    /// The settings of `format` that are not at their default. Throws an Error if one cannot be read.
    std::map<std::string, std::string> values(const ExportFormat& format) const;

private:
    struct SettingRow {
        const ExportFormat* format;
        const ExportSetting* setting;
        QWidget* control;
    };

    QFormLayout& m_form;
    std::vector<SettingRow> m_rows;
};

} // namespace starwright
