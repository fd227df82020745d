#include "editor/map/LiveSky.h"

#include "editor/shell/Workspace.h"

namespace starwright {

LiveSky::LiveSky(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    // Longer than the repeat of a held key.
    m_rest.setInterval(150);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &LiveSky::draw);
    connect(&workspace.document(), &Document::replaced, this, [this] { setStar(std::nullopt); });
    connect(&workspace.document(), &Document::changed, this, [this](const GalaxyChange& change) {
        if (change.fields.intersects({Field::X, Field::Y, Field::Z, Field::Spectral, Field::Magnitude}))
            invalidate();
    });
    // The glow and the dust follow a large edit later, when the stars have been packed anew.
    connect(&workspace.scene(), &LiveScene::changed, this, [this] {
        if (m_star && !m_rest.isActive())
            m_rest.start();
    });
}

void LiveSky::setStar(std::optional<Row> star)
{
    if (std::exchange(m_star, star) != star)
        invalidate();
}

void LiveSky::invalidate()
{
    m_worker.abandon();
    m_drawnField.reset();
    m_rest.start();
}

void LiveSky::draw()
{
    const Galaxy& galaxy = m_workspace.galaxy();
    if (!m_star || !galaxy.stars().contains(*m_star) || m_workspace.scene().isPreparing())
        return;
    const StarField field = m_workspace.scene().current()->field();
    if (m_drawnField && &m_drawnField->cloud() == &field.cloud())
        return;
    m_drawnField = field;
    m_worker.start([this, galaxy, field, view = SkyView{galaxy.position(*m_star)}](Progress& progress) {
        return [this, faces = drawSky(galaxy, field, view, progress)] {
            if (faces)
                Q_EMIT changed(faces.value());
        };
    });
}

} // namespace starwright
