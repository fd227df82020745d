#include "view/stars/StarField.h"

#include "core/Memory.h"

namespace starwright {

StarField::StarField()
    : m_cloud(std::make_shared<StarCloud>())
    , m_gas(std::make_shared<Gas>())
{
}

Result<StarField> StarField::pack(const Galaxy& galaxy, Progress& progress)
{
    return attempt([&] {
        StarField field;
        field.m_cloud = std::make_shared<StarCloud>(galaxy, galaxy.stars(), progress);
        field.m_gas = std::make_shared<Gas>(Gas::infer(galaxy, *field.m_cloud));
        releaseFreedMemory();
        return field;
    });
}

void StarField::note(const GalaxyChange& change)
{
    // A few stars are noted whatever changed, so that a star that was just edited is never thinned out of a frame.
    if (change.fields.intersects({Field::X, Field::Y, Field::Z, Field::Spectral, Field::Magnitude})
        || change.rows.count() <= 64)
        m_changedRows |= change.rows;
}

bool StarField::needsPacking(const Galaxy& galaxy) const
{
    return m_changedRows.count() > std::min<std::int64_t>(galaxy.starCount() / 100, 10'000);
}

} // namespace starwright
