#pragma once

#include "core/Result.h"

#include <QDoubleSpinBox>

#include <optional>

namespace starwright {

/// A spin box that reads numbers as the rest of the editor does. Qt's own drops a group separator wherever it stands,
/// and so takes 1.5 for 15 in German.
///
/// If it has decimals, it refuses a number with two readings, as 2.375 has in German, unless only the smaller is in
/// its range. It then goes back to the value that it had before the typing.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit NumberBox(QWidget* parent = nullptr);

    /// Shows and takes the user's unit of length, while the value and the range stay in light years.
    void holdLength();
    /// Why the last text was refused, if it was and nothing has been typed since. It is given once.
    std::optional<Error> takeRefusal();

    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;
    QString textFromValue(double value) const override;
    double valueFromText(const QString& text) const override;

Q_SIGNALS:
    void refused(const starwright::Error& fault);

protected:
    /// Why `number`, which the box does not take, is refused; none if that goes without saying.
    virtual std::optional<Error> faultIn(const QString& number) const;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    /// `value` as it is shown: in the user's unit, and rounded.
    double shownValue(double value) const;

private:
    void finishTyping();
    QString withoutSuffix(QString text) const;
    std::optional<double> read(const QString& text) const;

    double m_valuePerShown = 1;
    std::optional<double> m_valueBeforeTyping;
    std::optional<Error> m_refusal;
};

/// A NumberBox that holds a length.
NumberBox* makeLengthBox();

} // namespace starwright
