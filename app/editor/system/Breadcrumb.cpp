#include "editor/system/Breadcrumb.h"

#include "core/Text.h"
#include "editor/actions/Menus.h"
#include "editor/preferences/KeyHints.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "editor/system/SystemVisit.h"
#include "model/FieldValues.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace starwright {
namespace {

constexpr int widestCrumbPx = 170;

} // namespace

Breadcrumb::Breadcrumb(SystemVisit& visit, QWidget* parent)
    : QWidget(parent)
    , m_visit(visit)
    , m_row(new QHBoxLayout(this))
    , m_galaxy(addCrumb("crumbGalaxy", Tr::tr("Return to the galaxy, as you left it"), "leave-system"))
    , m_sector(addCrumb("crumbSector", tr("Show this sector on the galaxy map")))
    , m_star(addCrumb("crumbStar", Tr::tr("Show the whole system"), "frame-system"))
    , m_body(addCrumb("crumbBody", Tr::tr("Go close to the selected body"), "frame-body"))
{
    m_row->setContentsMargins({});
    m_row->setSpacing(0);
    m_row->addStretch();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_galaxy->setText(tr("Galaxy"));
    m_galaxy->setIcon(themeIcon("leave-system"));

    connect(m_galaxy, &QToolButton::clicked, &visit, &SystemVisit::leave);
    connect(m_sector, &QToolButton::clicked, this, &Breadcrumb::goToSector);
    connect(m_star, &QToolButton::clicked, this, &Breadcrumb::starClicked);
    connect(m_body, &QToolButton::clicked, this, &Breadcrumb::bodyClicked);
    connect(&visit, &SystemVisit::bodyChanged, this, &Breadcrumb::refresh);
}

QToolButton* Breadcrumb::addCrumb(const char* name, const QString& help, const char* command)
{
    auto* crumb = new QToolButton;
    crumb->setObjectName(name);
    crumb->setToolTip(help);
    if (command)
        followKeys(crumb, [=] { crumb->setToolTip(Tr::tr("%1 (%2)").arg(help, keyOf(command))); });
    crumb->setIcon(themeIcon("crumb"));
    crumb->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    crumb->setFocusPolicy(Qt::TabFocus);
    m_row->addWidget(crumb);
    return crumb;
}

void Breadcrumb::showCrumb(QToolButton* crumb, const QString& text)
{
    crumb->setText(menuText(fontMetrics().elidedText(text, Qt::ElideMiddle, widestCrumbPx)));
    crumb->setVisible(!text.isEmpty());
}

void Breadcrumb::refresh()
{
    const std::optional<Row> star = m_visit.star();
    if (!star)
        return;
    const Galaxy& galaxy = m_visit.workspace().galaxy();
    const Grid& grid = galaxy.grid();
    const std::optional<GridCell> cell = grid.cellAt(galaxy.position(*star));
    const auto named = cell ? grid.sectorNames.find(*cell) : grid.sectorNames.end();
    const Body* body = m_visit.selectedBody();
    showCrumb(m_sector, toQString(named == grid.sectorNames.end() ? grid.addressText(cell) : named->second));
    m_sector->setEnabled(cell.has_value());
    const QString starName = displayName(galaxy, *star);
    showCrumb(m_star, starName);
    showCrumb(m_body, body && toQString(body->name) != starName ? toQString(body->name) : QString());
}

void Breadcrumb::goToSector()
{
    Workspace& workspace = m_visit.workspace();
    const Grid& grid = workspace.galaxy().grid();
    const GridCell cell = grid.cellAt(workspace.galaxy().position(m_visit.star().value())).value();
    m_visit.leave();
    workspace.goTo({{}, {}, Place::Area{grid.pointAt(cell.column + 0.5, cell.row + 0.5), grid.cellSizeLy()}});
}

} // namespace starwright
