#pragma once

#include <QWidget>

class QLabel;

namespace starwright {

class BodyEdits;
class BodyRow;
class SystemVisit;

/// The selected body's properties, with what follows from them and what is unphysical about it.
class BodyForm : public QWidget {
    Q_OBJECT

public:
    BodyForm(SystemVisit& visit, BodyEdits& edits, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The user is done with the keyboard here.
    void finished();

private:
    void refresh();

    SystemVisit& m_visit;
    std::vector<BodyRow*> m_rows;
    QLabel* m_kind;
    QLabel* m_oddity;
    QLabel* m_derived;
};

} // namespace starwright
