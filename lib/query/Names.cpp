#include "query/Names.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "query/FoldedTexts.h"

#include <QStringList>

#include <algorithm>
#include <charconv>
#include <ranges>

namespace starwright {
namespace {

constexpr std::size_t maxListedStars = 10;

/// A star whose name holds a text. The better find is the lesser.
struct Find {
    enum class Kind { Whole, Beginning, Elsewhere };

    Kind kind;
    double magnitude;
    Row row;

    auto operator<=>(const Find&) const = default;
};

void keepBest(std::vector<Find>& finds, std::size_t limit)
{
    if (finds.size() > limit) {
        std::ranges::nth_element(finds, finds.begin() + std::ptrdiff_t(limit));
        finds.resize(limit);
    }
}

/// The best `limit` stars, in no order, of those to whose folded name `classify` gives a kind.
template <class Classify>
std::vector<Find> findNames(const Galaxy& galaxy, std::size_t limit, Classify classify)
{
    const StarTable& table = galaxy.table();
    std::vector<std::vector<Find>> findsOfBlock(blockCount(table.size()));
    parallelFor(findsOfBlock.size(), [&](std::size_t block) {
        const FoldedTexts names(table.typed<std::string_view>(Field::Name).block(block));
        std::vector<Find> finds;
        for (Row index = 0; index < names.size(); ++index) {
            const Row row = Row(block) * blockRows + index;
            if (const std::optional<Find::Kind> kind = classify(names[index]); kind && galaxy.stars().contains(row))
                finds.push_back({*kind, table.number(Field::Magnitude, row), row});
        }
        keepBest(finds, limit);
        findsOfBlock[block].assign(finds.begin(), finds.end());
    });
    std::vector<Find> finds;
    for (const std::vector<Find>& more : findsOfBlock)
        finds.insert(finds.end(), more.begin(), more.end());
    keepBest(finds, limit);
    return finds;
}

Error unknownNameError(const Galaxy& galaxy, std::string_view name)
{
    const std::vector<Row> similar = searchNames(galaxy, trimmed(name), 1);
    if (similar.empty())
        return Error(Tr::tr("There is no star named \"%1\".").arg(toQString(name)));
    return Error(Tr::tr(R"(There is no star named "%1". Did you mean "%2"?)")
                     .arg(toQString(name), toQString(galaxy.name(similar.front()))));
}

Error sharedNameError(const Galaxy& galaxy, std::string_view name, const std::vector<Row>& rows)
{
    QStringList stars;
    for (std::size_t index = 0; index < std::min(rows.size(), maxListedStars); ++index) {
        const Vec3 position = galaxy.position(rows[index]);
        stars.append(QStringLiteral("id:%1 (%2, %3, %4)")
                         .arg(int(galaxy.id(rows[index])))
                         .arg(position.x)
                         .arg(position.y)
                         .arg(position.z));
    }
    if (rows.size() > maxListedStars)
        stars.append(QStringLiteral("…"));
    return Error(Tr::tr("%1 stars are named \"%2\". Name one by its id: %3")
                     .arg(displayCount(std::ssize(rows)), toQString(name), stars.join(u", ")));
}

} // namespace

StarSet starsNamed(const Galaxy& galaxy, std::string_view name)
{
    // Nearly every name is ruled out by its first letter, so none is folded beforehand.
    const std::string wanted = foldCase(name);
    const TextColumn& names = galaxy.table().typed<std::string_view>(Field::Name);
    std::vector<std::vector<Row>> rowsOfBlock(blockCount(names.size()));
    parallelFor(rowsOfBlock.size(), [&](std::size_t block) {
        const TextBlock& texts = names.block(block);
        for (Row index = 0; index < texts.size(); ++index) {
            if (foldsTo(texts[index], wanted))
                rowsOfBlock[block].push_back(Row(block) * blockRows + index);
        }
    });
    StarSet stars;
    for (const Row row : std::views::join(rowsOfBlock)) {
        if (galaxy.stars().contains(row))
            stars.insert(row);
    }
    return stars;
}

Result<Row> findStar(const Galaxy& galaxy, std::string_view reference)
{
    if (const std::optional<StarId> id = referencedId(reference)) {
        if (const std::optional<Row> row = galaxy.rowOf(*id))
            return *row;
        return Error(Tr::tr("There is no star with id %1.").arg(int(*id)));
    }
    const std::vector<Row> rows = starsNamed(galaxy, reference).rows();
    if (rows.size() == 1)
        return rows.front();
    return rows.empty() ? unknownNameError(galaxy, reference) : sharedNameError(galaxy, reference, rows);
}

Result<Value> parseValue(const Galaxy& galaxy, const FieldInfo& field, std::string_view text)
{
    if (field.type != FieldType::Star || trimmed(text).find_first_not_of("0123456789") == std::string_view::npos)
        return field.parse(text);
    return attempt([&] { return Value(std::int64_t(galaxy.id(findStar(galaxy, trimmed(text)).value()))); });
}

std::optional<StarId> referencedId(std::string_view reference)
{
    constexpr std::string_view prefix = "id:";
    reference = trimmed(reference);
    if (!foldsTo(reference.substr(0, prefix.size()), prefix))
        return std::nullopt;
    const std::string_view digits = trimmed(reference.substr(prefix.size()));
    const char* end = std::to_address(digits.end());
    std::int32_t id = 0;
    const auto [stop, error] = std::from_chars(std::to_address(digits.begin()), end, id);
    return error == std::errc() && stop == end ? std::optional(StarId{id}) : std::nullopt;
}

std::vector<Row> searchNames(const Galaxy& galaxy, std::string_view text, std::size_t limit)
{
    if (text.empty())
        return {};
    const auto classify = [wanted = foldCase(text)](std::string_view folded) -> std::optional<Find::Kind> {
        const std::size_t start = folded.find(wanted);
        if (start == std::string_view::npos)
            return std::nullopt;
        if (start > 0)
            return Find::Kind::Elsewhere;
        return folded.size() == wanted.size() ? Find::Kind::Whole : Find::Kind::Beginning;
    };
    std::vector<Find> finds = findNames(galaxy, limit, classify);
    std::ranges::sort(finds);
    std::vector<Row> rows(finds.size());
    std::ranges::transform(finds, rows.begin(), &Find::row);
    return rows;
}

} // namespace starwright
