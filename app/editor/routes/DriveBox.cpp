#include "editor/routes/DriveBox.h"

#include "core/Text.h"
#include "editor/controls/AmountBox.h"
#include "editor/controls/ChoiceList.h"
#include "editor/dialogs/Messages.h"
#include "editor/dialogs/Operations.h"
#include "editor/routes/LiveRoute.h"
#include "editor/shell/FollowGalaxy.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/ShownUnit.h"
#include "ops/chart/Drives.h"
#include "view/wording/TypedNumbers.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace starwright {
namespace {

/// The list has the kinds, a separator, and then the saved drives.
constexpr int firstSavedIndex = 4;

/// A box for a range that lets anything be typed, and says why when it goes back to its last value.
class RangeBox : public AmountBox {
public:
    using AmountBox::AmountBox;

    QValidator::State validate(QString& text, int& position) const override
    {
        return std::max(AmountBox::validate(text, position), QValidator::Intermediate);
    }

protected:
    std::optional<Error> faultIn(const QString& text) const override
    {
        if (std::optional<Error> fault = AmountBox::faultIn(text))
            return fault;
        const std::optional<double> range = readNumber(text);
        if (!range)
            return Error(DriveBox::tr("The range \"%1\" is not a number. Enter one in %2, such as 12.")
                             .arg(text, shownUnitSymbol()));
        if (*range <= 0)
            return Error(
                DriveBox::tr("The range must be more than %1, so %2 was not used.").arg(displayLength(0), text));
        return Error(DriveBox::tr("Write the range in plain digits, up to %1 and with at most %2 decimals.")
                         .arg(displayLength(maximum()))
                         .arg(decimals()));
    }
};

} // namespace

DriveBox::DriveBox(Workspace& workspace)
    : m_workspace(workspace)
    , m_list(new ChoiceList)
    , m_range(new RangeBox(workspace, 1))
{
    m_list->setObjectName("driveList");
    m_list->setToolTip(tr("A jump drive makes any hop up to its range. A gravity drive goes further between heavy "
                          "stars. The lanes drive keeps to lanes."));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_range->setObjectName("driveRange");
    m_range->setToolTip(tr("The drive's range"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_list, 1);
    row->addWidget(m_range);
    row->addWidget(makeMenuButton());

    connect(m_list, &QComboBox::activated, this, &DriveBox::choose);
    connect(m_range, &QDoubleSpinBox::valueChanged, this,
            [this](double rangeLy) { edit({{}, m_drive.kind, rangeLy, m_drive.usesWormholes}); });
    followGalaxy(workspace.document(), &GalaxyChange::chart, this, &DriveBox::showDrive);
}

void DriveBox::setDrive(const Drive& drive)
{
    m_drive = drive;
    showDrive();
}

void DriveBox::follow(const LiveRoute& route)
{
    edit(route.journey().drive);
    connect(&route, &LiveRoute::journeyChanged, this, [this, &route, known = m_drive]() mutable {
        if (std::exchange(known, route.journey().drive) != route.journey().drive)
            edit(known);
    });
}

void DriveBox::save()
{
    const std::optional<QString> name =
        askForText(this, tr("Save Drive"), tr("The drive's name:"), toQString(m_lastName));
    Drive drive = m_drive;
    drive.name = name.value_or(QString()).simplified().toStdString();
    const auto operation = [&](const Galaxy& galaxy, Progress&) { return saveDrive(galaxy, drive); };
    if (name && performOperation(m_workspace, this, tr("Save Drive"), operation))
        edit(drive);
}

QWidget* DriveBox::makeMenuButton()
{
    auto* menu = new QMenu(this);
    QAction* wormholes = menu->addAction(tr("Use &Wormholes"), this, [this](bool usesWormholes) {
        edit({{}, m_drive.kind, m_drive.rangeLy, usesWormholes});
    });
    wormholes->setCheckable(true);
    menu->addSeparator();
    menu->addAction(tr("&Save Drive…"), this, &DriveBox::save);
    QAction* renaming = menu->addAction(tr("Re&name Drive…"), this, &DriveBox::rename);
    QAction* removal = menu->addAction(tr("&Remove Drive"), this, [this] {
        performOperation(m_workspace, this, tr("Remove Drive"),
                         [name = m_drive.name](const Galaxy& galaxy, Progress&) { return removeDrive(galaxy, name); });
    });
    connect(menu, &QMenu::aboutToShow, this, [this, wormholes, renaming, removal] {
        wormholes->setChecked(m_drive.usesWormholes);
        for (QAction* action : {renaming, removal})
            action->setEnabled(m_list->currentIndex() >= firstSavedIndex);
    });
    auto* button = new QToolButton;
    button->setIcon(themeIcon("list"));
    button->setToolTip(tr("Wormholes, and saving, renaming and removing drives"));
    button->setAccessibleName(button->toolTip());
    connect(button, &QToolButton::clicked, this,
            [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

void DriveBox::choose(int index)
{
    Drive drive = index >= firstSavedIndex ? m_workspace.galaxy().chart().drives.at(index - firstSavedIndex)
                                           : Drive{{}, Drive::Kind(index), m_drive.rangeLy, m_drive.usesWormholes};
    if (drive.kind == Drive::Kind::Lanes)
        drive.rangeLy = m_drive.rangeLy; // Kept for when another kind is chosen.
    edit(drive);
}

void DriveBox::edit(const Drive& drive)
{
    setDrive(drive);
    Q_EMIT edited(drive);
}

void DriveBox::rename()
{
    const std::string old = m_drive.name;
    if (const std::optional<QString> name =
            askForText(this, tr("Rename Drive"), tr("The drive's name:"), toQString(old))) {
        performOperation(m_workspace, this, tr("Rename Drive"), [&](const Galaxy& galaxy, Progress&) {
            return renameDrive(galaxy, old, name->toStdString());
        });
    }
}

void DriveBox::showDrive()
{
    m_list->clear();
    m_list->addItems({tr("Jump"), tr("Gravity"), tr("Lanes")});
    m_list->setCurrentIndex(int(m_drive.kind));
    const std::vector<Drive>& drives = m_workspace.galaxy().chart().drives;
    if (!drives.empty())
        m_list->insertSeparator(m_list->count());
    for (const Drive& saved : drives) {
        m_list->addItem(toQString(saved.name));
        if (saved.name == m_drive.name && (saved == m_drive || saved.kind == Drive::Kind::Lanes)) {
            m_list->setCurrentIndex(m_list->count() - 1);
            m_lastName = saved.name;
        }
    }
    const QSignalBlocker quiet(m_range);
    m_range->setValue(m_drive.rangeLy);
    m_range->setEnabled(m_drive.kind != Drive::Kind::Lanes);
}

} // namespace starwright
