#include "editor/system/LockBar.h"

#include "editor/shell/Theme.h"
#include "editor/system/BodyEdits.h"
#include "editor/system/SystemVisit.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace starwright {

LockBar::LockBar(SystemVisit& visit, BodyEdits& edits, QWidget* parent)
    : QWidget(parent)
{
    auto* lock = new QLabel;
    lock->setPixmap(themeIcon("lock").pixmap(18));
    auto* unlock = new QPushButton(tr("Unlock"));
    unlock->setObjectName("systemUnlock");
    unlock->setToolTip(tr("Let this star and its system be edited again"));
    unlock->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(lock);
    row->addWidget(makeLabel(LabelRole::Strong, tr("Locked")));
    row->addWidget(unlock);
    hide();

    connect(unlock, &QPushButton::clicked, &edits, &BodyEdits::unlock);
    connect(&visit, &SystemVisit::systemChanged, this, [this, &visit] { setVisible(visit.isLocked()); });
}

} // namespace starwright
