#include "editor/exchange/SkyDialog.h"

#include "core/Text.h"
#include "editor/controls/NumberBox.h"
#include "editor/dialogs/FileChoosers.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QLabel>

namespace starwright {
namespace {

constexpr QSize previewSize(720, 360);
constexpr int previewFacePx = 384;

} // namespace

SkyDialog::SkyDialog(Workspace& workspace, Row star, QWidget* parent)
    : FormDialog(tr("Export Sky from %1").arg(toQString(workspace.galaxy().name(star))), tr("Export…"), parent)
    , m_workspace(workspace)
    , m_star(star)
    , m_preview(makeLabel(LabelRole::Hint, tr("Drawing the sky…")))
    , m_size(new QComboBox)
    , m_exposure(new NumberBox)
    , m_background(new QCheckBox(tr("Far galaxies in the background")))
{
    m_preview->setObjectName("skyPreview");
    m_preview->setWordWrap(false); // Or the form would ask it for a height, and not heed this one.
    m_preview->setFixedSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_size->setObjectName("skySize");
    for (int facePx = 512; facePx <= SkyView::maxFacePx; facePx *= 2)
        m_size->addItem(tr("%L1 px faces, %L2 × %L3 panorama").arg(facePx).arg(4 * facePx).arg(2 * facePx), facePx);
    m_size->setCurrentIndex(m_size->findData(Skybox::defaultFacePx));
    m_exposure->setRange(-MapStyle::maxExposureStops, MapStyle::maxExposureStops);
    m_exposure->setDecimals(1);
    m_exposure->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_exposure->setSingleStep(0.5);
    m_exposure->setSuffix(tr(" stops"));
    m_exposure->setToolTip(tr("Each stop doubles the light"));
    m_background->setChecked(true);
    m_background->setToolTip(tr("Faint specks that are not stars of this galaxy"));

    form().addRow(m_preview);
    form().addRow(tr("Size"), m_size);
    form().addRow(tr("Exposure"), m_exposure);
    form().addRow(QString(), m_background);
    form().addRow(makeLabel(LabelRole::Hint, tr("Six cube faces and this panorama go into a folder as PNG files, with "
                                                "galactic north up.")));

    connect(m_exposure, &QDoubleSpinBox::valueChanged, this, &SkyDialog::drawPreview);
    connect(m_background, &QCheckBox::toggled, this, &SkyDialog::drawPreview);
    connect(&workspace.scene(), &LiveScene::changed, this, &SkyDialog::drawPreview);
    drawPreview();
}

Skybox SkyDialog::skybox() const
{
    return {m_star, m_size->currentData().toInt(), m_exposure->value(), m_background->isChecked()};
}

void SkyDialog::drawPreview()
{
    if (m_workspace.scene().isPreparing())
        return;
    SkyView view = skybox().view(m_workspace.galaxy());
    view.facePx = previewFacePx;
    m_worker.start([this, scene = m_workspace.scene().current(), view](Progress& progress) {
        const Result<QImage> panorama =
            attempt([&] { return panoramaOf(drawSky(scene->galaxy(), scene->field(), view, progress).value()); });
        return [this, panorama] {
            if (!panorama) {
                m_preview->setText(panorama.error().message());
                return;
            }
            QImage shown =
                panorama->scaled(previewSize * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            shown.setDevicePixelRatio(devicePixelRatioF());
            m_preview->setPixmap(QPixmap::fromImage(shown));
        };
    });
}

bool SkyDialog::run()
{
    const QString folder = chooseFolder(this, windowTitle());
    if (folder.isEmpty())
        return false;
    const QString folderName = QDir(folder).dirName();
    if (checkSkyboxFolder(folder).value()
        && !confirm(this, tr("Replace the sky in %1?").arg(folderName), tr("A folder holds one sky."), tr("Replace")))
        return false;
    runJob(this, windowTitle(), [&, galaxy = m_workspace.galaxy(), request = skybox()](Progress& progress) {
        return writeSkybox(galaxy, request, folder, progress);
    }).value();
    Q_EMIT m_workspace.reported({tr("Exported the sky to %1.").arg(folderName)});
    return true;
}

} // namespace starwright
