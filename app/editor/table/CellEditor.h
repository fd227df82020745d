#pragma once

#include "model/Galaxy.h"

#include <QLineEdit>

namespace starwright {

class Listing;
class Workspace;

/// Changes one cell of the star table: as a line of text that lies over the cell, or else by a tick, a list of choices
/// or a dialog, whichever fits the field. A value that is refused stays in the line, to be mended.
class CellEditor : public QLineEdit {
    Q_OBJECT

public:
    /// `viewport` is where the cells are drawn. Its focus proxy gets the keyboard back.
    CellEditor(Workspace& workspace, Listing& listing, QWidget* viewport);

    /// With `typed`, that text takes the place of the value.
    void open(Row star, Field field, const QRect& cell, const std::optional<QString>& typed = {});
    /// Takes what has been typed, or else drops it and tells why.
    void finish();

Q_SIGNALS:
    /// Why the edit was refused; empty once that no longer holds.
    void problemChanged(const QString& problem);
    /// A key has entered the value, and asks for the cell so far down and to the right.
    void stepped(int rows, int columns);

protected:
    bool event(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void openLine(const QRect& cell, const std::optional<QString>& typed);
    void offerChoices(const QRect& cell);
    bool takeKey(const QKeyEvent& key);
    bool enter();
    bool write(const Result<Value>& value);
    void dismiss();
    void showProblem(const QString& problem);

    Workspace& m_workspace;
    Listing& m_listing;
    Row m_star = 0;
    Field m_field = Field::Id;
    QString m_oldText;
    bool m_isOpen = false;
};

} // namespace starwright
