#include "editor/generating/RegenerateDialog.h"

#include "document/OneThread.h"
#include "editor/controls/ImportedTooBox.h"
#include "editor/controls/ScopeBox.h"
#include "editor/controls/SeedBox.h"
#include "editor/controls/WholeNumberBox.h"
#include "editor/dialogs/Operations.h"
#include "editor/dialogs/ScopeJobs.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/HandWork.h"
#include "ops/References.h"
#include "ops/shaping/Clearings.h"
#include "query/Region.h"
#include "view/ChangePictures.h"

#include <QCheckBox>
#include <QLabel>

#include <utility>

namespace starwright {
namespace {

constexpr QSize pictureSize(280, 230);

QWidget* makeKey(QRgb color, const QString& text)
{
    QPixmap square(8, 8);
    square.fill(QColor(color));
    auto* swatch = new QLabel;
    swatch->setPixmap(square);
    auto* key = new QWidget;
    auto* layout = new QHBoxLayout(key);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(swatch);
    layout->addWidget(makeLabel(LabelRole::Caption, text));
    return key;
}

} // namespace

RegenerateDialog::RegenerateDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Regenerate"), tr("Regenerate"), parent)
    , m_workspace(workspace)
    , m_scope(new ScopeBox(workspace))
    , m_density(new WholeNumberBox)
    , m_thinsImported(makeImportedTooBox())
    , m_reseeds(new QCheckBox(tr("New seed")))
    , m_seed(new SeedBox)
    , m_forgets(
          new QCheckBox(tr("Forget %Ln erased region(s)", nullptr, int(workspace.galaxy().chart().clearings.size()))))
    , m_releases(new QCheckBox(tr("Treat stars with bulk-edited values as untouched")))
    , m_regionHint(makeLabel(LabelRole::Hint, tr("These stars can be thinned or redrawn, but not replaced. For new "
                                                 "stars, select a region with the box, the lasso or the sphere.")))
    , m_before(new QLabel)
    , m_after(new QLabel)
    , m_summary(makeLabel(LabelRole::Plain))
    , m_warnings(makeLabel(LabelRole::Problem))
{
    m_density->setObjectName("density");
    m_density->setRange(0, int(Regenerate::maxDensity * 100));
    m_density->setValue(100);
    m_density->setSingleStep(10);
    m_density->setSuffix(tr("%"));
    m_density->setToolTip(tr("How many stars there will be, against now. 70% is 30% thinner."));
    m_reseeds->setObjectName("reseeds");
    m_reseeds->setChecked(true);
    m_reseeds->setMinimumHeight(m_seed->sizeHint().height());
    m_reseeds->setToolTip(tr("Without a new seed, stars are only added or removed, and all others stay as they are."));
    m_seed->roll();
    m_forgets->setObjectName("forgets");
    m_forgets->setToolTip(tr("No star is generated where you have erased stars, until you forget those regions."));
    m_releases->setToolTip(tr("Their edits are then lost. Pinned and locked stars are kept even so."));
    m_regionHint->setObjectName("regionHint");
    m_summary->setObjectName("summary");
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setMinimumHeight(5 * m_summary->fontMetrics().lineSpacing());
    m_warnings->setObjectName("warnings");

    form().addRow(tr("Stars"), m_scope);
    form().addRow(tr("Density"), m_density);
    form().addRow(QString(), m_thinsImported);
    form().setRowVisible(m_thinsImported, !handEditedStars(workspace.galaxy(), HandEdit::AsImported).isEmpty());
    form().addRow(m_reseeds, m_seed);
    form().addRow(tr("Layers"), makeLayerRow());
    form().addRow(QString(), m_regionHint);
    form().addRow(QString(), m_releases);
    form().setRowVisible(m_releases, !(handEditedStars(workspace.galaxy()) - keptStars(workspace.galaxy())).isEmpty());
    form().addRow(QString(), m_forgets);
    form().setRowVisible(m_forgets, !workspace.galaxy().chart().clearings.empty());
    form().addRow(makePictures());
    form().addRow(m_summary);
    form().addRow(m_warnings);
    m_warnings->hide();

    connect(m_reseeds, &QCheckBox::clicked, this, [this] { m_isSeedChosen = true; });
    connect(m_seed, &SeedBox::changed, this, [this] { m_isSeedChosen = true; });
    connect(m_density, &QSpinBox::valueChanged, this, [this](int percent) {
        if (!m_isSeedChosen)
            m_reseeds->setChecked(percent == 100);
        followControls();
    });
    connect(m_scope, &ScopeBox::currentIndexChanged, this, &RegenerateDialog::followScope);
    connect(m_seed, &SeedBox::changed, this, &RegenerateDialog::followControls);
    for (const QCheckBox* box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &RegenerateDialog::followControls);
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &RegenerateDialog::startPreview);
    followScope();
}

RegenerateDialog::~RegenerateDialog()
{
    freeOffThread(std::move(m_preview));
}

QLayout* RegenerateDialog::makeLayerRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    const auto add = [&](const QString& text, const QString& help, bool RegenerationLayers::* layer) {
        auto* box = new QCheckBox(text);
        box->setChecked(true);
        box->setToolTip(help);
        row->addWidget(box);
        m_layers.emplace_back(box, layer);
    };
    add(tr("Stars"),
        tr("Replace the untouched stars with new ones, which have their own names, systems and stations. Edited stars "
           "stay as they are. Untick this to choose among the other layers."),
        &RegenerationLayers::stars);
    add(tr("Names"), tr("Rename the stars, unless they are pinned or you named them by hand."),
        &RegenerationLayers::names);
    add(tr("Systems"), tr("Give new planets to the stars that are not pinned."), &RegenerationLayers::systems);
    add(tr("Stations"), tr("Draw the stations again, but for those that you set by hand."),
        &RegenerationLayers::stations);
    m_layers.front().first->setObjectName("starsLayer");
    row->addStretch();
    return row;
}

QLayout* RegenerateDialog::makePictures()
{
    auto* grid = new QGridLayout;
    const auto add = [&](int column, const QString& title, QLabel* picture, QRgb color, const QString& meaning) {
        auto* heading = new QHBoxLayout;
        heading->setSpacing(12);
        heading->addWidget(makeLabel(LabelRole::Strong, title), 1);
        heading->addWidget(makeKey(color, meaning));
        heading->addWidget(makeKey(ChangePictures::keptColor, tr("pinned")));
        picture->setFixedSize(pictureSize);
        picture->setAccessibleName(title);
        grid->addLayout(heading, 0, column);
        grid->addWidget(picture, 1, column);
    };
    add(0, tr("Before"), m_before, ChangePictures::goingColor, tr("removed"));
    add(1, tr("After"), m_after, ChangePictures::comingColor, tr("added"));
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setHorizontalSpacing(12);
    return grid;
}

Result<Regenerate> RegenerateDialog::request() const
{
    return attempt([this] {
        Regenerate request{.scope = m_scope->scope().value(),
                           .forgetsClearings = m_forgets->isChecked(),
                           .releasesEdited = m_releases->isChecked(),
                           .thinsImported = m_thinsImported->isChecked()};
        if (m_reseeds->isChecked()) {
            request.seed = m_seed->seed();
            for (const auto& [box, layer] : m_layers)
                request.layers.*layer = box->isChecked();
        }
        if (request.layers.stars)
            request.density = m_density->value() / 100.0;
        return request;
    });
}

void RegenerateDialog::followScope()
{
    // A scope that fails is left for the preview to explain.
    const Result<Scope> scope = m_scope->scope();
    const bool isRegion = !scope || (scope->query && regionMeant(m_workspace.galaxy(), *scope->query));
    if (std::exchange(m_isRegion, isRegion) != isRegion)
        m_layers.front().first->setChecked(isRegion);
    m_density->setMaximum(isRegion ? int(Regenerate::maxDensity * 100) : 100);
    form().setRowVisible(m_regionHint, !isRegion);
    followControls();
}

void RegenerateDialog::followControls()
{
    m_seed->setEnabled(m_reseeds->isChecked());
    const bool replacesStars = m_layers.front().first->isChecked();
    for (const auto& [box, layer] : m_layers) {
        box->setEnabled(m_reseeds->isChecked() && (layer == &RegenerationLayers::stars ? m_isRegion : !replacesStars));
        if (replacesStars)
            box->setChecked(true); // New stars come with every layer.
    }
    m_density->setEnabled(!m_reseeds->isChecked() || replacesStars || (!m_isRegion && !m_isSeedChosen));
    m_thinsImported->setEnabled(m_density->isEnabled() && m_density->value() < 100);
    m_worker.abandon();
    freeOffThread(std::exchange(m_preview, {}));
    m_summary->setText(tr("Working out what will change…"));
    setReady(true);
    m_pause.start();
}

void RegenerateDialog::startPreview()
{
    m_worker.start([this, galaxy = m_workspace.galaxy(), wanted = request(),
                    sizePx = pictureSize * devicePixelRatio()](Progress& progress) {
        ChangePictures pictures;
        Result<Outcome> outcome = attempt([&] { return regenerate(galaxy, wanted.value(), progress).value(); });
        if (outcome || !outcome.error().isCancellation()) {
            const StarSet scope = wanted ? wanted->scope.stars : StarSet();
            const ChangeSet none;
            pictures =
                ChangePictures::of(galaxy, scope, scope & keptStars(galaxy), outcome ? outcome->changes : none, sizePx);
        }
        return [this, outcome = std::make_shared<Result<Outcome>>(std::move(outcome)), pictures] {
            showPreview(std::move(*outcome), pictures);
        };
    });
}

void RegenerateDialog::showPreview(Result<Outcome> outcome, const ChangePictures& pictures)
{
    for (auto [label, image] : {std::pair(m_before, pictures.before), std::pair(m_after, pictures.after)}) {
        image.setDevicePixelRatio(devicePixelRatio());
        label->setPixmap(QPixmap::fromImage(image));
    }
    constexpr int maxWarnings = 3;
    m_summary->setText(outcome ? outcome->report.summary : QString());
    m_warnings->setText(outcome ? outcome->report.warnings.mid(0, maxWarnings).join(u'\n') : outcome.error().message());
    m_warnings->setVisible(!m_warnings->text().isEmpty());
    setReady(outcome && !outcome->changes.isEmpty());
    if (outcome)
        m_preview = std::move(outcome).value();
}

bool RegenerateDialog::run()
{
    m_pause.stop();
    m_worker.abandon();
    const Regenerate wanted = request().value();
    const auto operation = [&](const Galaxy& galaxy, Progress& progress) {
        return m_preview ? Result(*m_preview) : regenerate(galaxy, wanted, progress);
    };
    Document& document = m_workspace.document();
    const bool isSelected = !wanted.scope.stars.isEmpty() && wanted.scope.stars == document.selection().stars;
    const Result<Region> region = Region::of(document.galaxy(), wanted.scope.query.value_or(""));
    if (!tryOperation(m_workspace, this, tr("Regenerating"), operation)) {
        followControls(); // The preview shows any error, where the form would show it a second time.
        return false;
    }
    // The region stays selected with its new stars, so that another seed can be tried at once.
    if (isSelected && wanted.scope.query && region)
        document.selectStars(findScope(m_workspace, region->text()).value());
    return true;
}

} // namespace starwright
