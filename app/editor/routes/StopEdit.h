#pragma once

#include "editor/controls/SuggestingEdit.h"

namespace starwright {

/// A line edit for one star, by its name or as `id:N`, which is completed as it is typed.
class StopEdit : public SuggestingEdit {
    Q_OBJECT

public:
    StopEdit(Workspace& workspace, const char* id, const QString& placeholder);

    /// `LiveRoute::noStop` leaves it blank.
    void setStar(StarId star);

Q_SIGNALS:
    /// The user has entered another star, or `LiveRoute::noStop` by leaving it blank.
    void chosen(starwright::StarId star);

private:
    /// A text that means no single star is refused, unless `mayBeUnfinished`.
    void commit(bool mayBeUnfinished);
    void showStar();

    StarId m_star{};
};

} // namespace starwright
