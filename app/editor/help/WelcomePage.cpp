#include "editor/help/WelcomePage.h"

#include "editor/actions/ActionRegistry.h"
#include "editor/actions/FileActions.h"
#include "editor/actions/Menus.h"
#include "editor/help/PresetGallery.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "view/Moves.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTextDocument>
#include <QToolButton>

namespace starwright {
namespace {

constexpr auto atStartKey = "help/welcomeAtStart";
constexpr qsizetype maxRecentFiles = 4;
constexpr int maxFileNamePx = 150;
/// Of the map and this page together. Below it, as with a panel open underneath, the presets are left out.
constexpr int minHeightForPresetsPx = 480;

} // namespace

WelcomePage::WelcomePage(Workspace& workspace, ActionRegistry& actions, FileActions& files, QWidget* mapPage)
    : QFrame(mapPage)
    , m_files(files)
    , m_advice(makeLabel(LabelRole::Hint))
    , m_gallery(new PresetGallery)
    , m_atStart(new QCheckBox(tr("Show this at start-up")))
    , m_recent(new QWidget)
{
    setObjectName("welcome");
    setAccessibleName(tr("Welcome to Starwright"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // It must not push the panels aside.
    connect(m_gallery, &PresetGallery::chosen, &files, &FileActions::showPreset);
    (new QHBoxLayout(m_recent))->setContentsMargins({});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 12);
    layout->setSpacing(8);
    layout->addLayout(makeHeading());
    layout->addWidget(m_gallery);
    layout->addLayout(makeButtons(actions));
    layout->addWidget(m_recent);
    hide();
    mapPage->layout()->addWidget(this);
    mapPage->installEventFilter(this);

    connect(&workspace.document(), &Document::replaced, this, [this, &workspace] {
        if (isHidden())
            return;
        dismiss();
        // The new galaxy was framed for the smaller map.
        workspace.navigator().reset(overview(workspace.galaxy(), workspace.navigator().camera().sizePx()));
    });
}

bool WelcomePage::isWantedAtStart()
{
    return QSettings().value(atStartKey, true).toBool();
}

void WelcomePage::present()
{
    m_atStart->setChecked(isWantedAtStart());
    listRecentFiles();
    show();
    m_sample->setFocus();
    Q_EMIT presenceChanged(true);
}

void WelcomePage::dismiss()
{
    parentWidget()->setFocus();
    hide();
    parentWidget()->layout()->activate();
    Q_EMIT presenceChanged(false);
}

bool WelcomePage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        const bool isCrowded = parentWidget()->height() < minHeightForPresetsPx;
        m_gallery->setHidden(isCrowded);
        m_advice->setText(isCrowded ? QString() : tr("Keep the galaxy above, or pick another shape."));
    }
    const bool isPress = event->type() == QEvent::KeyPress;
    if (isHidden() || !(isPress || event->type() == QEvent::ShortcutOverride)
        || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel))
        return false;
    if (isPress)
        dismiss();
    event->accept();
    return true;
}

QLayout* WelcomePage::makeHeading()
{
    QLabel* title = makeLabel(LabelRole::Strong, accessibleName());
    title->setObjectName("welcomeTitle");
    m_atStart->setObjectName("welcomeAtStart");
    connect(m_atStart, &QCheckBox::clicked, this, [](bool isWanted) { QSettings().setValue(atStartKey, isWanted); });
    auto* close = new QToolButton;
    close->setObjectName("closeWelcome");
    close->setIcon(themeIcon("close"));
    close->setToolTip(tr("Close the welcome page (Esc)"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, &WelcomePage::dismiss);

    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(title);
    row->addWidget(m_advice, 1);
    row->addWidget(m_atStart);
    row->addWidget(close);
    return row;
}

QLayout* WelcomePage::makeButtons(ActionRegistry& actions)
{
    auto* row = new QHBoxLayout;
    for (const QAction* action : actions.list({"sample", "new", "open", "import", "manual"})) {
        auto* button = new QPushButton(action->iconText());
        button->setObjectName(action->objectName().prepend(u"welcome_"));
        button->setToolTip(action->toolTip());
        button->setAutoDefault(true); // Enter presses the one that has the keyboard.
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
        if (!m_sample)
            m_sample = button;
    }
    m_sample->setDefault(true);
    return row;
}

void WelcomePage::listRecentFiles()
{
    auto* row = static_cast<QHBoxLayout*>(m_recent->layout());
    while (const std::unique_ptr<QLayoutItem> item{row->takeAt(0)})
        delete item->widget();

    const QStringList paths = FileActions::recentFiles().mid(0, maxRecentFiles);
    //: Files that were opened lately
    row->addWidget(makeLabel(LabelRole::Plain, tr("Recent:")));
    for (const QString& path : paths) {
        auto* button = new QToolButton(m_recent);
        button->setObjectName("recentFile");
        const QString name = QFileInfo(path).completeBaseName();
        button->setText(menuText(fontMetrics().elidedText(name, Qt::ElideMiddle, maxFileNamePx)));
        button->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(path)));
        connect(button, &QToolButton::clicked, this, [this, path] { m_files.openAsking(path); });
        row->addWidget(button);
    }
    row->addStretch();
    m_recent->setVisible(!paths.isEmpty());
}

} // namespace starwright
