#include "formats/engines/GltfWriter.h"

#include "core/JsonWriter.h"
#include "formats/ExportedLanes.h"
#include "formats/StarBatch.h"
#include "model/SpectralType.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <algorithm>
#include <bit>
#include <utility>

// The scene is written here and not by a glTF library, since those hold the whole file in memory.

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

// glTF takes these numbers from OpenGL.
enum Gl : std::uint16_t {
    Points = 0,
    Lines = 1,
    UnsignedByte = 5121,
    UnsignedInt = 5125,
    Float = 5126,
    VertexBuffer = 34962,
    IndexBuffer = 34963,
};

constexpr qint64 vertexBytes = 16; ///< Three floats, and four bytes of colour.
constexpr qint64 laneBytes = 8;
constexpr std::size_t bytesPerWrite = 1 << 18;

/// Lanes of one look, which make one node.
struct LaneGroup {
    QString name;
    QJsonArray color;
    qint64 count = 0;
};

std::size_t groupOf(const Lane& lane)
{
    return (lane.kind == Lane::Kind::Wormhole ? 2 : 0) + (lane.way == Lane::Way::Both ? 0 : 1);
}

std::vector<LaneGroup> countLanes(const ExportJob& job)
{
    std::vector<LaneGroup> groups{{u"Lanes"_s, {0.1, 0.2, 0.35, 1}},
                                  {u"One-way lanes"_s, {0.5, 0.3, 0.05, 1}},
                                  {u"Wormholes"_s, {0.4, 0.1, 0.6, 1}},
                                  {u"One-way wormholes"_s, {0.7, 0.1, 0.4, 1}}};
    forEachExportedLane(job, [&](const Lane& lane, Row, Row) { ++groups[groupOf(lane)].count; });
    return groups;
}

QJsonObject positionAccessor(const ExportJob& job)
{
    Box box;
    for (const Row row : job.rows)
        box.include(job.position(row));
    const auto floats = [](const Vec3& corner) {
        if (std::max({std::abs(corner.x), std::abs(corner.y), std::abs(corner.z)}) > std::numeric_limits<float>::max())
            throw Error(Tr::tr("The positions are too large for glTF. Choose a larger unit or a smaller scale."));
        return QJsonArray{float(corner.x), float(corner.y), float(corner.z)};
    };
    return {{u"bufferView"_s, 0},   {u"componentType"_s, Float}, {u"count"_s, qint64(job.rows.size())},
            {u"type"_s, u"VEC3"_s}, {u"min"_s, floats(box.min)}, {u"max"_s, floats(box.max)}};
}

/// The lists of the scene's description. Node, mesh and material n are those of the stars, or of one group of lanes.
struct Scene {
    QJsonArray nodes{}, meshes{}, materials{}, accessors{}, views{};
    qint64 bufferBytes = 0;

    void addView(qint64 bytes, QJsonObject view)
    {
        view[u"buffer"] = 0;
        view[u"byteOffset"] = std::exchange(bufferBytes, bufferBytes + bytes);
        view[u"byteLength"] = bytes;
        views.append(view);
    }
    void addMesh(const QString& name, const QJsonArray& color, QJsonObject primitive)
    {
        primitive[u"material"] = materials.size();
        nodes.append(QJsonObject{{u"name"_s, name}, {u"mesh"_s, meshes.size()}});
        meshes.append(QJsonObject{{u"name"_s, name}, {u"primitives"_s, QJsonArray{primitive}}});
        materials.append(QJsonObject{{u"name"_s, name},
                                     {u"pbrMetallicRoughness"_s, QJsonObject{{u"baseColorFactor"_s, color}}},
                                     {u"extensions"_s, QJsonObject{{u"KHR_materials_unlit"_s, QJsonObject()}}}});
    }
};

Scene describe(const ExportJob& job, std::span<const LaneGroup> groups)
{
    Scene scene;
    const auto count = qint64(job.rows.size());
    scene.addView(count * vertexBytes, {{u"byteStride"_s, vertexBytes}, {u"target"_s, VertexBuffer}});
    scene.accessors = {positionAccessor(job), QJsonObject{{u"bufferView"_s, 0},
                                                          {u"byteOffset"_s, 12},
                                                          {u"componentType"_s, UnsignedByte},
                                                          {u"normalized"_s, true},
                                                          {u"count"_s, count},
                                                          {u"type"_s, u"VEC4"_s}}};
    scene.addMesh(u"Stars"_s, {1, 1, 1, 1},
                  {{u"mode"_s, Points}, {u"attributes"_s, QJsonObject{{u"POSITION"_s, 0}, {u"COLOR_0"_s, 1}}}});
    for (const LaneGroup& group : groups) {
        if (group.count == 0)
            continue;
        scene.addMesh(group.name, group.color,
                      {{u"mode"_s, Lines},
                       {u"attributes"_s, QJsonObject{{u"POSITION"_s, 0}}},
                       {u"indices"_s, scene.accessors.size()}});
        scene.accessors.append(QJsonObject{{u"bufferView"_s, scene.views.size()},
                                           {u"componentType"_s, UnsignedInt},
                                           {u"count"_s, 2 * group.count},
                                           {u"type"_s, u"SCALAR"_s}});
        scene.addView(group.count * laneBytes, {{u"target"_s, IndexBuffer}});
    }
    return scene;
}

/// Writes the first node, whose extras list the stars in the order of their points.
void writeStarNode(const ExportJob& job, QIODevice& out)
{
    rapidjson::StringBuffer text;
    JsonWriter json(text);
    const auto writeList = [&](std::string_view key, const auto& writeItem) {
        json.key(key).StartArray();
        for (const Row row : job.rows) {
            writeItem(row);
            if (text.GetSize() >= bytesPerWrite) {
                writeBytes(out, {text.GetString(), text.GetSize()});
                text.Clear();
                job.progress.advance(0);
            }
        }
        json.EndArray();
    };
    json.StartObject();
    json.key("name").text("Stars");
    json.key("mesh").Int(0);
    json.key("extras").StartObject();
    writeList("ids", [&](Row row) { json.Int(int(job.galaxy.id(row))); });
    if (std::ranges::count(job.fields, Field::Name) > 0)
        writeList("names", [&](Row row) { json.text(job.galaxy.name(row)); });
    json.EndObject();
    json.EndObject();
    writeBytes(out, {text.GetString(), text.GetSize()});
}

void writeDescription(const ExportJob& job, const Scene& scene, QIODevice& out)
{
    QJsonArray roots;
    while (roots.size() < scene.nodes.size())
        roots.append(roots.size());
    const QJsonObject rest{{u"asset"_s, QJsonObject{{u"version"_s, u"2.0"_s}, {u"generator"_s, u"Starwright"_s}}},
                           {u"extensionsUsed"_s, QJsonArray{u"KHR_materials_unlit"_s}},
                           {u"scene"_s, 0},
                           {u"scenes"_s, QJsonArray{QJsonObject{{u"nodes"_s, roots}}}},
                           {u"meshes"_s, scene.meshes},
                           {u"materials"_s, scene.materials},
                           {u"accessors"_s, scene.accessors},
                           {u"bufferViews"_s, scene.views},
                           {u"buffers"_s, QJsonArray{QJsonObject{{u"byteLength"_s, scene.bufferBytes}}}}};
    const auto compact = [](const QJsonObject& object) { return QJsonDocument(object).toJson(QJsonDocument::Compact); };
    writeBytes(out, compact(rest).chopped(1).toStdString() + R"(,"nodes":[)");
    writeStarNode(job, out);
    for (qsizetype index = 1; index < scene.nodes.size(); ++index)
        writeBytes(out, ',' + compact(scene.nodes[index].toObject()).toStdString());
    writeBytes(out, "]}");
    writeBytes(out, std::string(-out.pos() & 3, ' ')); // A chunk ends on a multiple of four.
}

template <class... Numbers>
void appendBinary(std::string& out, Numbers... numbers)
{
    (out.append(std::bit_cast<std::array<char, sizeof(Numbers)>>(qToLittleEndian(numbers)).data(), sizeof(Numbers)),
     ...);
}

void writeVertices(const ExportJob& job, QIODevice& out)
{
    writeInBatches(job.galaxy, job.rows, {}, out, job.progress, blockRows, [&](const StarBatch& batch) {
        std::string bytes;
        for (const Row row : batch.rows) {
            const glm::vec3 position = job.position(row);
            const SpectralType type = SpectralType::parse(job.galaxy.table().text(Field::Spectral, row));
            const glm::u8vec3 color = glm::round(starColor(type.temperatureK()) * 255.0);
            appendBinary(bytes, position.x, position.y, position.z, color.x, color.y, color.z, quint8(255));
        }
        return bytes;
    });
}

/// A one-way lane leads from its line's first point.
void writeLines(const ExportJob& job, std::span<const LaneGroup> groups, QIODevice& out)
{
    if (job.galaxy.lanes().size() == 0)
        return;
    std::vector<quint32> pointOf(job.galaxy.table().size());
    for (quint32 point = 0; const Row row : job.rows)
        pointOf[row] = point++;
    std::string bytes;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (groups[group].count == 0)
            continue;
        forEachExportedLane(job, [&](const Lane& lane, Row first, Row second) {
            if (groupOf(lane) != group)
                return;
            appendBinary(bytes, pointOf[first], pointOf[second]);
            if (bytes.size() >= bytesPerWrite) {
                writeBytes(out, bytes);
                bytes.clear();
                job.progress.advance(0);
            }
        });
    }
    writeBytes(out, bytes);
}

std::string chunkHeader(qint64 bytes, std::string_view type)
{
    std::string header;
    appendBinary(header, quint32(bytes));
    return header.append(type);
}

} // namespace

void writeGltf(const ExportJob& job)
{
    if (job.rows.empty())
        throw Error(Tr::tr("A glTF scene needs at least one star."));
    const std::vector<LaneGroup> groups = countLanes(job);
    const Scene scene = describe(job, groups);
    job.files.write({}, [&](QIODevice& out) {
        constexpr qint64 headerBytes = 20; // They hold lengths, so they are written last.
        writeBytes(out, std::string(headerBytes, '\0'));
        writeDescription(job, scene, out);
        const qint64 descriptionBytes = out.pos() - headerBytes;
        writeBytes(out, chunkHeader(scene.bufferBytes, {"BIN\0", 4}));
        const qint64 fileBytes = out.pos() + scene.bufferBytes;
        if (!std::in_range<quint32>(fileBytes))
            throw Error(Tr::tr("A glTF file holds at most 4 GB. Export fewer stars, or one file a sector."));
        writeVertices(job, out);
        writeLines(job, groups, out);

        std::string header = "glTF";
        appendBinary(header, quint32(2), quint32(fileBytes));
        if (!out.seek(0))
            throw Error(Tr::tr("Writing failed: %1.").arg(out.errorString()));
        writeBytes(out, header + chunkHeader(descriptionBytes, "JSON"));
    });
}

bool isGltfOpening(const QByteArray& opening)
{
    return opening.startsWith("glTF") && opening.contains(R"("generator":"Starwright")");
}

} // namespace starwright
