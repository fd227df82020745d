#include "fuzz/FuzzGalaxy.h"
#include "fuzz/FuzzTargets.h"
#include "fuzz/GalaxyUse.h"
#include "ops/importing/ImportPreview.h"
#include "ops/stars/PasteCells.h"

#include <QStringEncoder>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

void preview(Trial& trial, const ImportStars& request)
{
    const ImportPreview preview = required(previewImport(&fuzzGalaxy(), request, trial.progress()), "a preview works");
    require(preview.failure.isEmpty() == bool(importStars(fuzzGalaxy(), request, trial.progress())),
            "a preview tells whether the import will work", preview.failure);
}

void paste(Trial& trial)
{
    const PasteCells request{std::string(trial.text()), {0, 1, 2}, {Field::Name, Field::X, Field::Tags}};
    useOutcome(trial, pasteCells(fuzzGalaxy(), request, trial.progress()));
}

void run(Trial& trial)
{
    const QStringList paths = trial.writeFiles(u"csv"_s);
    const ImportOptions lenient{.skipBadRows = true};
    const ImportOptions toldHow{.columns = {{"name", "1"}, {"x", "2"}, {"y", "3"}},
                                .scale = 1e3,
                                .frame = Frame::Equatorial,
                                .decimalMark = DecimalMark::Comma,
                                .encoding = u"latin1"_s};
    trial.take({[&] { useImport(trial, {paths}); }, [&] { useImport(trial, {paths, {}, lenient}); },
                [&] { useImport(trial, {paths, {}, toldHow}); }, [&] { preview(trial, {paths}); },
                [&] { paste(trial); }});
}

QByteArrayList seeds()
{
    const QByteArray ownSheet = fuzzExport({.format = "csv", .where = "id < 4", .includesPrivate = true});
    const QByteArray joined =
        "id,name,x,y,z,class,stations,giver,Radius (km),lit\n"
        "1,Oak,1,2,3,G,1,2,7.5,yes\n2,\"Y,\"\"w\",4,5,6,,0,Oak,,no\n"
        "\ffrom,to,one_way,kind\n1,2,true,wormhole\n\fstar,name,kind,owner,services\nOak,Dock,yard,Guild,fuel;ore\n";
    const QByteArray eve = "solarSystemID,solarSystemName,x,y,z,security\n1,Oak,1e16,2e16,3e16,0.5\n2,Yew,0,0,0,1\n"
                           "\ffromSolarSystemID,toSolarSystemID\n1,2\n\fsolarSystemID,stationName\n2,Dock\n";
    return {
        ownSheet,
        QByteArray(ownSheet).replace("Ash", "Oak").replace("\n3,", "\n,"),
        fuzzExport({.format = "csv", .fields = {"x", "y", "mass"}, .axes = "godot", .unit = "pc", .scale = 2}),
        joined,
        "from,to\nSol,id:3\n\fsystem,station\nAsh,Dock\n",
        "sep=;\r\n# A title\r\nName;X (pc);Y (pc);Mass;Tags\r\nOak;1,5;−1.234,5;NA;a, b\r\nTotal;;;;\r\n",
        "star\tra\tdec\tplx\tfaction\nOak\t06 45 08.9\t-16:42:58\t379.2\tGuild\n",
        "1 2 3\n4   5 6e2\n",
        "id\tname\tsecurity\n1\t\"two\nlines\"\t0,5\n",
        "id,hip,hd,gl,bf,proper,ra,dec,dist,absmag,spect,x,y,z\n1,7,,,,Oak,6.7,-16.7,2.6,1.4,A0,-0.5,2.5,-0.8\n",
        "source_id,designation,ra,dec,parallax,bp_rp\n4472832130942575872,Oak,269.4,4.7,546.9,\n",
        eve,
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(u"name|x|y\nÉ|1|2\n"),
        // "x,y\n1,2\n" as a stored block of gzip.
        QByteArray::fromHex("1f8b0800000000000403010800f7ff782c790a312c320a23df720008000000"),
    };
}

} // namespace

FuzzTarget tableTarget()
{
    return {u"tables"_s, run, seeds};
}

} // namespace starwright
