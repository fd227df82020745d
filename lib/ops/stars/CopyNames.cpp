#include "ops/stars/CopyNames.h"

#include "core/Text.h"
#include "query/RepeatedNames.h"

#include <algorithm>
#include <unordered_map>

namespace starwright {
namespace {

/// `name` without a copy's number.
std::string_view stemOf(std::string_view name)
{
    constexpr std::size_t maxDigits = 9;
    const std::size_t open = name.ends_with(')') ? name.rfind(" (") : std::string_view::npos;
    if (open == std::string_view::npos)
        return name;
    const std::string_view digits = name.substr(open + 2, name.size() - open - 3);
    const bool isNumber = !digits.empty() && digits.size() <= maxDigits && !digits.starts_with('0') && digits != "1"
                          && digits.find_first_not_of("0123456789") == std::string_view::npos;
    return isNumber ? name.substr(0, open) : name;
}

} // namespace

TextColumn withUnusedNames(const Galaxy& galaxy, const TextColumn& names)
{
    // Only for a stem with more copies than this is it worth remembering where the free numbers begin.
    constexpr int fewCopies = 8;
    std::unordered_map<NameKey, int> lastGiven;
    NameSet taken = namesOf(galaxy, galaxy.stars(), names.size());
    TextColumn unused;
    for (Row row = 0; row < names.size(); ++row) {
        if (names[row].empty() || taken.insert(nameKey(names[row]))) {
            unused.append(names[row]);
            continue;
        }
        const std::string stem(stemOf(names[row]));
        const auto known = lastGiven.find(nameKey(stem));
        int number = known == lastGiven.end() ? 1 : known->second;
        std::string numbered;
        while (numbered.empty() || !taken.insert(nameKey(numbered)))
            numbered = stem + " (" + std::to_string(++number) + ')';
        if (number > fewCopies)
            lastGiven[nameKey(stem)] = number;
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
