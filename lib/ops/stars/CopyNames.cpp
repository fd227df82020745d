#include "ops/stars/CopyNames.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "query/FoldedTexts.h"
#include "query/RepeatedNames.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace starwright {
namespace {

/// The numbers that are in use after each folded stem. The bare stem is number 1.
using NumbersInUse = std::unordered_map<std::string_view, std::unordered_set<int>>;

struct NumberedName {
    std::string_view stem;
    int number = 1;
};

NumberedName split(std::string_view name)
{
    constexpr std::size_t maxDigits = 9;
    const std::size_t open = name.ends_with(')') ? name.rfind(" (") : std::string_view::npos;
    if (open == std::string_view::npos)
        return {name};
    const std::string digits(name.substr(open + 2, name.size() - open - 3));
    if (digits.empty() || digits.size() > maxDigits || digits.find_first_not_of("0123456789") != std::string::npos
        || digits.starts_with('0') || digits == "1")
        return {name};
    return {name.substr(0, open), std::stoi(digits)};
}

void addNumbersInUse(NumbersInUse& inUse, const Galaxy& galaxy)
{
    const TextColumn& names = galaxy.table().typed<std::string_view>(Field::Name);
    parallelInOrder(blockCount(names.size()), [&](std::size_t block) {
        const FoldedTexts folded(names.block(block));
        std::vector<std::pair<std::unordered_set<int>*, int>> found;
        for (Row index = 0; index < folded.size(); ++index) {
            const NumberedName name = split(folded[index]);
            const auto entry = inUse.find(name.stem);
            if (entry != inUse.end() && galaxy.stars().contains(Row(block) * blockRows + index))
                found.emplace_back(&entry->second, name.number);
        }
        return [found = std::move(found)] {
            for (const auto& [numbers, number] : found)
                numbers->insert(number);
        };
    });
}

} // namespace

TextColumn withUnusedNames(const Galaxy& galaxy, const TextColumn& names)
{
    TextColumn stems;
    for (Row row = 0; row < names.size(); ++row)
        stems.append(foldCase(split(names[row]).stem));
    NumbersInUse inUse(names.size());
    for (Row row = 0; row < names.size(); ++row)
        inUse.try_emplace(stems[row]);
    addNumbersInUse(inUse, galaxy);

    std::unordered_map<std::string_view, int> lastGiven;
    TextColumn unused;
    for (Row row = 0; row < names.size(); ++row) {
        const NumberedName name = split(names[row]);
        std::unordered_set<int>& numbers = inUse[stems[row]];
        if (names[row].empty() || numbers.insert(name.number).second) {
            unused.append(names[row]);
            continue;
        }
        int& number = lastGiven.try_emplace(stems[row], 2).first->second;
        while (!numbers.insert(number).second)
            ++number;
        const std::string numbered = std::string(name.stem) + " (" + std::to_string(number) + ')';
        unused.append(std::get<std::string>(galaxy.fields()[Field::Name].check(numbered).value()));
    }
    return unused;
}

void warnOfNamesInUse(const Galaxy& galaxy, const StarSet& stars, Report& report)
{
    const TextColumn& all = galaxy.table().typed<std::string_view>(Field::Name);
    TextColumn names = all.gather((galaxy.stars() - stars).rows());
    const Row first = names.size();
    names.append(all.gather(stars.rows()));
    const std::vector<Row> repeats = repeatedNames(names);
    if (const auto ours = std::ranges::lower_bound(repeats, first); ours != repeats.end()) {
        report.warnings.append(Tr::tr("This gives %Ln star(s) a name that another star has, such as \"%1\".", nullptr,
                                      int(repeats.end() - ours))
                                   .arg(toQString(names[*ours])));
    }
}

} // namespace starwright
