#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace starwright {

/// All the names that a few forms can spell, as a numbered list. A form is a row of slots, and a name takes one piece
/// from each. The names of the first form come first, in a seeded order, then those of the next.
class NameForms {
public:
    /// Each slot is its pieces with bars between them. Every word of a name is given a capital.
    explicit NameForms(const std::vector<std::vector<std::string_view>>& forms);

    /// Past the last form the list begins again, with a numeral after each name.
    std::string name(std::uint64_t seed, std::uint64_t number) const;

private:
    struct Form {
        std::vector<std::vector<std::string>> parts;
        std::uint64_t count = 1;
    };

    std::vector<Form> m_forms;
    std::uint64_t m_count = 0;
};

/// `Krozgath`, `Dur'zhak`
NameForms gutturalForms();
/// `Aeluwea`, `Ilomai`
NameForms flowingForms();
/// `Ironhaven`, `Harlow's Rest`
NameForms frontierForms();
/// `Tau Voloris`, `61 Corvae`
NameForms bayerForms();
/// `Shenlao`, `Kai Yunmei`
NameForms easternForms();
/// `NODE.3F`, `VOX.A41C`
NameForms machineForms();

} // namespace starwright
