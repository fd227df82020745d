#pragma once

#include <QSpinBox>

#include <optional>

namespace starwright {

/// A spin box that takes digit groups only where they belong. Qt's own drops a group separator wherever it stands, and
/// so takes 1,5 for 15 in English and 1.5 for 15 in German.
class WholeNumberBox : public QSpinBox {
public:
    using QSpinBox::QSpinBox;

    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;
    int valueFromText(const QString& text) const override;

private:
    QString withoutAffixes(QString text) const;
    std::optional<int> read(const QString& text) const;
};

} // namespace starwright
