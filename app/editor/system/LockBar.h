#pragma once

#include <QWidget>

namespace starwright {

class BodyEdits;
class SystemVisit;

/// A lock and an Unlock button, which show only while the visited star is locked.
class LockBar : public QWidget {
    Q_OBJECT

public:
    LockBar(SystemVisit& visit, BodyEdits& edits, QWidget* parent = nullptr);
};

} // namespace starwright
