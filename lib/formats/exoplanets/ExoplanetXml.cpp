#include "formats/exoplanets/ExoplanetXml.h"

#include "core/Text.h"
#include "formats/TextFile.h"
#include "model/StarSystem.h"

#include <QFile>
#include <QFileInfo>
#include <QXmlStreamReader>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;
using Kind = CatalogueEntry::Kind;

constexpr qint64 maxFileBytes = 64 << 20;

std::optional<Kind> bodyKind(QStringView tag)
{
    static const std::map<QStringView, Kind> kinds{
        {u"binary", Kind::Binary}, {u"star", Kind::Star}, {u"planet", Kind::Planet}, {u"satellite", Kind::Satellite}};
    const auto found = kinds.find(tag);
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

bool canHold(Kind parent, Kind child)
{
    if (parent == Kind::Planet || parent == Kind::Satellite)
        return child == Kind::Satellite;
    return child == Kind::Planet || (parent != Kind::Star && child != Kind::Satellite);
}

/// Descends through one file. Every failure is raised in the XML reader, which then ends all the loops.
class CatalogueParser {
public:
    CatalogueParser(QFile& file, Progress& progress)
        : m_path(file.fileName())
        , m_xml(&file)
        , m_progress(progress)
    {
    }

    std::vector<CatalogueEntry> parse()
    {
        if (m_xml.readNextStartElement()) {
            if (m_xml.name() != u"systems")
                readSystem();
            else
                while (m_xml.readNextStartElement())
                    readSystem();
        }
        while (!m_xml.atEnd())
            m_xml.readNext();
        if (m_xml.hasError()) {
            const bool isOurs = m_xml.error() == QXmlStreamReader::CustomError;
            const QString cause = m_xml.errorString();
            throw Error(
                atLine(m_path, m_xml.lineNumber(), isOurs ? cause : Tr::tr("The XML is broken: %1").arg(cause)));
        }
        return std::move(m_systems);
    }

private:
    void readSystem()
    {
        if (m_xml.name() != u"system") {
            return m_xml.raiseError(
                Tr::tr("An Open Exoplanet Catalogue file has <system> here, not <%1>.").arg(m_xml.name()));
        }
        m_bodyCount = 0;
        m_systems.push_back(readEntry(Kind::System, 0));
        m_progress.advance(m_xml.characterOffset() - std::exchange(m_counted, m_xml.characterOffset()));
    }

    CatalogueEntry readEntry(Kind kind, int depth)
    {
        CatalogueEntry entry{kind, place()};
        while (m_xml.readNextStartElement()) {
            const std::optional<Kind> child = bodyKind(m_xml.name());
            if (!child)
                readProperty(entry);
            else if (!canHold(kind, *child))
                m_xml.raiseError(Tr::tr("A <%1> cannot stand here.").arg(m_xml.name()));
            else if (depth == StarSystem::maxDepth)
                m_xml.raiseError(Tr::tr("Bodies are nested deeper than the limit of %1.").arg(StarSystem::maxDepth));
            else if (++m_bodyCount > StarSystem::maxBodies)
                m_xml.raiseError(Tr::tr("The system has more than the limit of %1 bodies.")
                                     .arg(displayCount(StarSystem::maxBodies)));
            else
                entry.children.push_back(readEntry(*child, depth + 1));
        }
        return entry;
    }

    void readProperty(CatalogueEntry& entry)
    {
        const QString tag = m_xml.name().toString();
        const QString start = place();
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QString text = m_xml.readElementText(QXmlStreamReader::SkipChildElements).simplified();
        if (tag == u"list") {
            entry.isRetracted |= text.startsWith(u"Retracted", Qt::CaseInsensitive);
        } else if (!text.isEmpty()) {
            if (tag != u"separation" || attributes.value(u"unit"_s) == u"AU")
                entry.properties.try_emplace(tag, CatalogueEntry::Property{text, start});
        } else if (const QStringView limit = attributes.value(u"upperlimit"_s).trimmed(); !limit.isEmpty()) {
            entry.properties.try_emplace(tag + u".upperlimit"_s, CatalogueEntry::Property{limit.toString(), start});
        }
    }

    QString place() const { return u"%1:%2"_s.arg(m_path, QString::number(m_xml.lineNumber())); }

    QString m_path;
    QXmlStreamReader m_xml;
    Progress& m_progress;
    std::vector<CatalogueEntry> m_systems;
    std::size_t m_bodyCount = 0; ///< Of the system that is being read.
    qint64 m_counted = 0;        ///< Characters that the progress has been told of.
};

} // namespace

QString CatalogueEntry::text(const QString& tag) const
{
    const auto found = properties.find(tag);
    return found == properties.end() ? QString() : found->second.text;
}

std::optional<double> CatalogueEntry::number(const QString& tag, double min, double max) const
{
    const QString written = text(tag);
    if (written.isEmpty())
        return std::nullopt;
    const std::optional<double> value = parseNumber(written.toStdString());
    if (!value)
        throw error(Tr::tr("\"%1\" is not a number.").arg(written.left(40)), tag);
    if (*value < min || *value > max)
        throw error(Tr::tr("%1 is outside the range from %2 to %3.").arg(*value).arg(min).arg(max), tag);
    return value;
}

std::optional<double> CatalogueEntry::amount(const QString& tag, double min, double max) const
{
    return parseNumber(text(tag).toStdString()) == 0.0 ? std::nullopt : number(tag, min, max);
}

Error CatalogueEntry::error(const QString& cause, const QString& tag) const
{
    const auto found = properties.find(tag);
    return Error(found == properties.end() ? u"%1: %2"_s.arg(place, cause)
                                           : u"%1: <%2>: %3"_s.arg(found->second.place, tag, cause));
}

std::vector<CatalogueEntry> readCatalogue(const QString& path, Progress& progress)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot open %1: %2.").arg(path, file.errorString()));
    if (file.size() > maxFileBytes)
        throw Error(Tr::tr("%1 is larger than the limit of %2 MB.").arg(path, displayCount(maxFileBytes >> 20)));
    progress.begin(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), file.size());
    return CatalogueParser(file, progress).parse();
}

} // namespace starwright
