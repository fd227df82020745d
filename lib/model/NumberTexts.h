#pragma once

#include "core/Text.h"
#include "model/Galaxy.h"

#include <set>

namespace starwright {

/// Whether `field` is a custom text that has numbers and little else: blanks, and perhaps a word for them, as `NA`.
/// A number field cannot be blank, so this is what a column of numbers with gaps becomes. The first values decide.
inline bool holdsNumberTexts(const Galaxy& galaxy, Field field)
{
    constexpr std::size_t enoughNumbers = 20'000;
    constexpr std::size_t mostWords = 2;
    if (const FieldInfo& info = galaxy.fields()[field]; !info.isCustom() || info.type != FieldType::Text)
        return false;
    const TextColumn& texts = galaxy.table().typed<std::string_view>(field);
    std::size_t numbers = 0;
    std::set<std::string_view> words;
    for (Row row = 0; row < texts.size() && numbers < enoughNumbers && words.size() <= mostWords; ++row) {
        if (texts[row].empty() || !galaxy.stars().contains(row))
            continue;
        if (parseNumber(texts[row]))
            ++numbers;
        else
            words.insert(texts[row]);
    }
    return words.size() <= mostWords && numbers > words.size();
}

} // namespace starwright
