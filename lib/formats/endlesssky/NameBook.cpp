#include "formats/endlesssky/NameBook.h"

#include "formats/endlesssky/DataText.h"

namespace starwright::endlesssky {

std::string NameBook::claim(std::string_view wanted, std::string_view mark)
{
    const std::string stem = holdable(wanted);
    std::string name = holdable(stem + std::string(mark));
    while (!m_taken.insert(name).second)
        name = holdable(stem + " (" + std::to_string(++m_repeats[stem] + 1) + ')' + std::string(mark));
    return name;
}

} // namespace starwright::endlesssky
