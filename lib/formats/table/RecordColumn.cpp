#include "formats/table/RecordColumn.h"

#include "core/Text.h"
#include "formats/table/ResavedText.h"

#include <QtEndian>

#include <zlib.h>

#include <algorithm>

namespace starwright {
namespace {

// UTF-8 has neither byte.
constexpr char entryEnd = '\xff';
constexpr char digestStart = '\xfe';

/// Keeps a cell from starting as a number or a formula does.
constexpr char firstLetter = 'r';
constexpr auto cellEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

/// A longer text is recorded as a digest.
constexpr std::size_t maxCopiedBytes = 40;

quint32_le checksumOf(std::string_view bytes, std::uint32_t seed)
{
    return quint32_le(quint32(crc32_z(seed, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size())));
}

QByteArray sealed(StarId star, std::string_view entries)
{
    const quint32_le checksum = checksumOf(entries, std::uint32_t(star));
    QByteArray bytes;
    bytes.reserve(qsizetype(sizeof checksum) + std::ssize(entries));
    return bytes.append(reinterpret_cast<const char*>(&checksum), sizeof checksum).append(QByteArrayView(entries));
}

std::string digestOf(std::string_view text)
{
    std::string plain(trimmed(text));
    std::erase(plain, '\r');
    return digestStart + std::to_string(quint32(checksumOf(plain, 0)));
}

/// The id says whose row it is, and the other fields that are left out follow from the name and the position.
bool isRecorded(const FieldInfo& info)
{
    return info.field != Field::Id && (info.isEditable || info.isStored());
}

} // namespace

RecordColumn::RecordColumn(const FieldTable& table, std::span<const Field> fields)
{
    for (const Field field : fields) {
        if (isRecorded(table[field]))
            m_names.append(toQString(table[field].name));
    }
}

std::optional<RecordColumn> RecordColumn::parse(std::string_view heading)
{
    // People tidy headings, as into `As Exported:`.
    const QString text = toQString(trimmed(heading)).replace(u' ', u'_');
    const QString opening = toQString(title) + u':';
    if (!text.startsWith(opening, Qt::CaseInsensitive))
        return std::nullopt;
    RecordColumn column;
    column.m_names = text.sliced(opening.size()).split(u'/', Qt::SkipEmptyParts);
    return column;
}

std::string RecordColumn::heading() const
{
    return std::string(title) + ':' + m_names.join(u'/').toStdString();
}

std::optional<qsizetype> RecordColumn::placeOf(std::string_view name) const
{
    const auto found = std::ranges::find(m_names, foldCase(name),
                                         [](const QString& recorded) { return foldCase(recorded.toStdString()); });
    return found == m_names.end() ? std::nullopt : std::optional<qsizetype>(found - m_names.begin());
}

void RecordColumn::appendEntry(std::string& entries, const FieldInfo& info, std::string_view text)
{
    if (!isRecorded(info))
        return;
    // Deleting the column of a private text must take it out of the sheet.
    const std::size_t mostBytes = info.visibility == FieldVisibility::Private ? 0 : maxCopiedBytes;
    if (info.isTextual() && text.size() > mostBytes)
        entries += digestOf(text);
    else
        entries += text;
    entries += entryEnd;
}

void RecordColumn::appendCell(std::string& out, StarId star, std::string_view entries)
{
    const QByteArray word = sealed(star, entries).toBase64(cellEncoding);
    (out += firstLetter).append(word.constData(), std::size_t(word.size()));
}

std::optional<QByteArrayList> RecordColumn::read(StarId star, std::string_view cell) const
{
    if (!cell.starts_with(firstLetter))
        return std::nullopt;
    const QByteArray bytes = QByteArray::fromBase64(QByteArrayView(cell).sliced(1).toByteArray(), cellEncoding);
    const QByteArray entries = bytes.mid(sizeof(quint32_le));
    if (bytes != sealed(star, entries.toStdString()) || entries.count(entryEnd) != m_names.size())
        return std::nullopt;
    return entries.split(entryEnd);
}

std::optional<Value> recordedValue(const FieldInfo& info, std::string_view entry)
{
    // A star field is blank both for no star and for one outside the export.
    if (entry.starts_with(digestStart) || info.type == FieldType::Star)
        return std::nullopt;
    if (info.type == FieldType::Boolean)
        return parseSheetTruth(entry);
    if (info.type == FieldType::Number)
        return parseNumber(entry);
    if (info.type != FieldType::Integer)
        return std::string(entry);
    bool isInteger = false;
    const std::int64_t integer = QByteArrayView(entry).toLongLong(&isInteger);
    return isInteger ? std::optional<Value>(integer) : std::nullopt;
}

bool isEntryOf(std::string_view entry, std::string_view text)
{
    return entry.starts_with(digestStart) ? entry == digestOf(text) : entry == text;
}

} // namespace starwright
