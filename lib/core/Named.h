#pragma once

#include "core/Text.h"

#include <algorithm>

namespace starwright {

/// Whether two names differ at most in case. For one name among very many, `foldsTo` is quicker.
inline bool isSameName(std::string_view one, std::string_view other)
{
    return foldsTo(one, foldCase(other));
}

/// The first of `items` that is `name`, or has that `name`, in any case. Null if there is none.
template <class Items>
auto* findNamed(Items& items, std::string_view name)
{
    const auto found = std::ranges::find_if(items, [folded = foldCase(name)](const auto& item) {
        if constexpr (requires { item.name; })
            return foldsTo(item.name, folded);
        else
            return foldsTo(item, folded);
    });
    return found == std::ranges::end(items) ? nullptr : &*found;
}

} // namespace starwright
