#include "fuzz/FuzzGalaxy.h"
#include "fuzz/FuzzTargets.h"
#include "fuzz/GalaxyUse.h"
#include "generate/Systems.h"
#include "model/StoredSystem.h"
#include "ops/Draft.h"
#include "ops/systems/Bodies.h"
#include "ops/systems/StoredSystems.h"

#include <tuple>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

void useSystem(Trial& trial, const StarSystem& system)
{
    const StarSystem again = required(parseStoredSystem(storedText(system, "Sol"), "Sol"), "a stored system is read");
    require(again == system, "a stored system is read as it was");

    Draft draft(fuzzGalaxy());
    storeSystem(draft, 0, system);
    const Galaxy& galaxy = draft.galaxy();
    const BodyId last = system.bodies.back().id;
    trial.take({[&] { useGalaxy(trial, galaxy); },
                [&] {
                    std::ignore = addBody(galaxy, {.kind = BodyKind::Planet, .parent = last});
                    std::ignore = addBody(galaxy, {.kind = BodyKind::Star});
                    std::ignore = duplicateBody(galaxy, {.body = last});
                    std::ignore = removeBody(galaxy, {.body = last});
                }});
}

void run(Trial& trial)
{
    if (const Result<StarSystem> system = parseStoredSystem(trial.text(), "Sol"))
        useSystem(trial, system.value());
    else
        useImport(trial, {{trial.folder().write(trial.input(), u"galaxy.json"_s)}, "json"});
}

QByteArrayList seeds()
{
    const Galaxy pair = [] {
        Draft draft(fuzzGalaxy());
        draft.apply(addBody(draft.galaxy(), {.kind = BodyKind::Star})->changes);
        return draft.galaxy();
    }();
    return {fuzzExport({.format = "json", .where = "id <= 3", .includesPrivate = true}),
            fuzzExport({.format = "json", .where = "id = 2", .axes = "unity", .unit = "pc", .originLy = {1, 2, 3}}),
            R"({"format":"starwright-galaxy","stars":[{"id":1,"name":"Oak","x":1,"y":2,"z":3}]})",
            QByteArray::fromStdString(storedText(systemOf(pair, 0), "Sol")),
            R"({"bodies":[{"id":0,"parent":null,"kind":"star","name":"{star}","mass_solar":1}]})"};
}

} // namespace

FuzzTarget jsonTarget()
{
    return {u"json"_s, run, seeds};
}

} // namespace starwright
