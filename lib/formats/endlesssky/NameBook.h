#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace starwright::endlesssky {

/// Ends every name of a new plugin. The game takes `"Sol "` for another system than its own `Sol`, and shows both
/// alike.
inline constexpr std::string_view apartMark = " ";

/// What a galaxy calls the system or planet that has this name in the game.
constexpr std::string_view withoutApartMark(std::string_view name)
{
    return name.size() > apartMark.size() && name.ends_with(apartMark) ? name.substr(0, name.size() - apartMark.size())
                                                                       : name;
}

/// The names that one kind of thing has in an export. The game knows things by name, so no two may share one.
class NameBook {
public:
    /// Takes a name as it is.
    void reserve(std::string_view name) { m_taken.emplace(name); }
    void release(std::string_view name) { m_taken.erase(std::string(name)); }
    /// Takes the `holdable` form of `wanted`, with a number after it if that is taken, and then `mark`.
    std::string claim(std::string_view wanted, std::string_view mark);

private:
    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, int> m_repeats;
};

} // namespace starwright::endlesssky
