#include "model/BodyWords.h"

#include "core/Tr.h"

namespace starwright {

QString displayKind(const StarSystem& system, const Body& body)
{
    switch (body.kind) {
    case BodyKind::Star:
        return Tr::tr("Star");
    case BodyKind::Planet:
        return body.isHabitable ? Tr::tr("Habitable planet") : Tr::tr("Planet");
    case BodyKind::Moon:
        return Tr::tr("Moon");
    case BodyKind::Belt: {
        const BodyKind host = system.find(body.parent.value())->kind;
        return host == BodyKind::Planet || host == BodyKind::Moon ? Tr::tr("Ring") : Tr::tr("Belt");
    }
    case BodyKind::Station:
        return Tr::tr("Station");
    case BodyKind::Barycenter:
        return Tr::tr("Barycentre");
    }
    Q_UNREACHABLE();
}

} // namespace starwright
