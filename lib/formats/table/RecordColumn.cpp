#include "formats/table/RecordColumn.h"

#include "core/Text.h"
#include "formats/StarBatch.h"

#include <QVarLengthArray>
#include <QtEndian>

#include <sodium/crypto_shorthash_siphash24.h>

#include <algorithm>

namespace starwright {
namespace {

using Form = RecordEntry::Form;

/// Keeps a cell from starting as a number or a formula does.
constexpr char firstLetter = 'r';
constexpr auto cellEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
/// A record starts with its seal. While that is worked out, the star's id stands in its place.
constexpr std::size_t sealBytes = sizeof(quint32);

/// The id says whose row it is, and the other fields that are left out follow from the name and the position.
bool isRecorded(const FieldInfo& info)
{
    return info.field != Field::Id && (info.isEditable || info.isStored());
}

bool isBlankEverywhere(const Galaxy& galaxy, const TextColumn& texts)
{
    for (std::size_t block = 0; block < blockCount(texts.size()); ++block) {
        const TextBlock& part = texts.block(block);
        if (part.byteSize() == part.size() * sizeof(std::uint32_t))
            continue; // It holds nothing but where its texts end.
        for (qsizetype index = 0; index < part.size(); ++index) {
            if (!part[index].empty() && galaxy.stars().contains(Row(block * blockRows + index)))
                return false;
        }
    }
    return true;
}

Form formOf(const Galaxy& galaxy, const FieldInfo& info)
{
    if (!info.isStored() || std::holds_alternative<Column<std::uint8_t>>(galaxy.table().column(info.field)))
        return Form::Byte;
    if (info.isNumeric())
        return Form::Number;
    const auto* texts = std::get_if<TextColumn>(&galaxy.table().column(info.field));
    return texts && isBlankEverywhere(galaxy, *texts) ? Form::Blank : Form::Text;
}

RecordEntry entryOf(Form form, const FieldCells& cells, qsizetype index)
{
    if (cells.isText())
        return RecordEntry::of(form, cells.text(index));
    if (form != Form::Text)
        return RecordEntry::of(form, cells.numbers[index]);
    std::string id;
    if (!cells.isNoStar(index))
        cells.appendLiteral(id, index);
    return RecordEntry::of(form, id);
}

/// What follows the title, if `heading` starts with that.
std::optional<QString> listIn(std::string_view heading)
{
    // People tidy headings, as into `As Exported:`.
    const QString text = toQString(trimmed(heading)).replace(u' ', u'_');
    const QString opening = toQString(RecordColumn::title) + u':';
    return text.startsWith(opening, Qt::CaseInsensitive) ? std::optional(text.sliced(opening.size())) : std::nullopt;
}

} // namespace

RecordColumn::RecordColumn(const Galaxy& galaxy)
    : m_key(galaxy.header().identity.toRfc4122())
{
}

RecordColumn::RecordColumn(const Galaxy& galaxy, std::span<const Field> fields)
    : RecordColumn(galaxy)
{
    for (std::size_t column = 0; column < fields.size(); ++column) {
        if (const FieldInfo& info = galaxy.fields()[fields[column]]; isRecorded(info))
            m_fields.push_back({info.name, formOf(galaxy, info), column});
    }
}

std::optional<RecordColumn> RecordColumn::parse(std::string_view heading, const Galaxy& galaxy)
{
    const std::optional<QString> list = listIn(heading);
    if (!list)
        return std::nullopt;
    RecordColumn column(galaxy);
    for (const QString& item : list->split(u'/', Qt::SkipEmptyParts)) {
        Recorded& field = column.m_fields.emplace_back(Recorded{item.toStdString(), Form::Text});
        if (const auto form = Form(field.name.back());
            form == Form::Number || form == Form::Byte || form == Form::Blank) {
            field.form = form;
            field.name.pop_back();
        }
    }
    return column;
}

bool RecordColumn::isHeading(std::string_view heading)
{
    return listIn(heading).has_value();
}

std::string RecordColumn::heading() const
{
    std::string text = std::string(title) + ':';
    for (const Recorded& field : m_fields) {
        text.append(&field == m_fields.data() ? "" : "/").append(field.name);
        if (field.form != Form::Text)
            text += char(field.form);
    }
    return text;
}

std::optional<std::size_t> RecordColumn::placeOf(std::string_view name) const
{
    const auto found =
        std::ranges::find(m_fields, foldCase(name), [](const Recorded& field) { return foldCase(field.name); });
    return found == m_fields.end() ? std::nullopt : std::optional<std::size_t>(found - m_fields.begin());
}

void RecordColumn::appendCell(std::string& out, const StarBatch& batch, qsizetype index) const
{
    const auto star = StarId(std::int32_t(batch.fields.front().numbers[index]));
    QVarLengthArray<char, 1024> buffer(qsizetype(sealBytes + m_fields.size() * sizeof(quint64)));
    qToLittleEndian(quint32(star), buffer.data());
    std::size_t size = sealBytes;
    for (const Recorded& field : m_fields) {
        qToLittleEndian(quint64(entryOf(field.form, batch.fields[field.column], index).bits), buffer.data() + size);
        size += RecordEntry::bytesOf(field.form);
    }
    const std::span bytes(buffer.data(), size);
    const std::uint32_t seal = sealOf(bytes);
    qToLittleEndian(seal, buffer.data());
    toggleCipher(star, seal, bytes.subspan(sealBytes));
    const QByteArray word = QByteArray::fromRawData(buffer.data(), qsizetype(size)).toBase64(cellEncoding);
    (out += firstLetter).append(word.constData(), std::size_t(word.size()));
}

std::optional<std::vector<RecordEntry>> RecordColumn::read(StarId star, std::string_view cell) const
{
    if (!cell.starts_with(firstLetter))
        return std::nullopt;
    QByteArray buffer = QByteArray::fromBase64(QByteArrayView(cell).sliced(1).toByteArray(), cellEncoding);
    std::span bytes(buffer.data(), std::size_t(buffer.size()));
    if (bytes.size() < sealBytes)
        return std::nullopt;
    const auto seal = qFromLittleEndian<quint32>(bytes.data());
    toggleCipher(star, seal, bytes.subspan(sealBytes));
    qToLittleEndian(quint32(star), bytes.data());
    if (sealOf(bytes) != seal)
        return std::nullopt;

    bytes = bytes.subspan(sealBytes);
    std::vector<RecordEntry> entries;
    entries.reserve(m_fields.size());
    for (const Recorded& field : m_fields) {
        const std::size_t size = RecordEntry::bytesOf(field.form);
        if (size > bytes.size())
            return std::nullopt;
        std::array<char, sizeof(quint64)> word{};
        std::ranges::copy(bytes.first(size), word.begin());
        entries.push_back({field.form, qFromLittleEndian<quint64>(word.data())});
        bytes = bytes.subspan(size);
    }
    return bytes.empty() ? std::optional(std::move(entries)) : std::nullopt;
}

/// SipHash, since the keyed hashes of Qt take over 200 ns for a few bytes, and an export needs several for each star.
std::uint64_t RecordColumn::keyedHash(std::span<const char> bytes) const
{
    std::array<unsigned char, crypto_shorthash_siphash24_BYTES> hash{};
    crypto_shorthash_siphash24(hash.data(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                               reinterpret_cast<const unsigned char*>(m_key.constData()));
    return qFromLittleEndian<quint64>(hash.data());
}

std::uint32_t RecordColumn::sealOf(std::span<const char> idAndEntries) const
{
    return std::uint32_t(keyedHash(idAndEntries));
}

void RecordColumn::toggleCipher(StarId star, std::uint32_t seal, std::span<char> entries) const
{
    // No id is negative, so this is never what a seal is made of.
    std::array<quint32_le, 3> counter{quint32_le(~quint32(star)), quint32_le(seal), quint32_le(0)};
    for (std::size_t start = 0; start < entries.size(); start += sizeof(quint64), ++counter.back()) {
        std::uint64_t stream = keyedHash({reinterpret_cast<const char*>(counter.data()), sizeof counter});
        for (char& byte : entries.subspan(start, std::min(sizeof stream, entries.size() - start)))
            byte = char(std::uint8_t(byte) ^ std::exchange(stream, stream >> 8));
    }
}

} // namespace starwright
