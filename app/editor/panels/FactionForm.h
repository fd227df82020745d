#pragma once

#include "model/Chart.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;

namespace starwright {

class ColorButton;

/// The controls for one faction's name, colour, naming style, weight and reach.
class FactionForm : public QWidget {
    Q_OBJECT

public:
    explicit FactionForm(QWidget* parent = nullptr);

    void showFaction(const Faction& faction, const Chart& chart);
    /// Lets the user type the name.
    void editName();
    /// Enters whatever has been typed.
    void finishTyping();

Q_SIGNALS:
    /// The user wants the faction called `name` to be `faction`.
    void edited(const std::string& name, const starwright::Faction& faction);

private:
    template <class Member>
    void change(Member Faction::* member, const Member& value);

    Faction m_faction;
    QLineEdit* m_name;
    ColorButton* m_color;
    QComboBox* m_style;
    QDoubleSpinBox* m_weight;
    QDoubleSpinBox* m_reach;
};

} // namespace starwright
