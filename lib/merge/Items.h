#pragma once

#include "core/Text.h"
#include "merge/MemberWords.h"
#include "merge/Members.h"

#include <map>

// Lists, sets and maps, seen alike: as items that are known by a key.
namespace starwright::merging {

/// Where a value lies in a galaxy, for programs and for people.
struct Spot {
    std::string key{};
    QString words{};
    std::optional<StarId> star{};

    Spot member(std::string_view name) const
    {
        return key.empty()
                   ? Spot{std::string(name), memberWords(name), star}
                   : Spot{key + '/' + std::string(name), words + QStringLiteral(", ") + memberWords(name), star};
    }
    Spot item(std::string_view title) const
    {
        return {key + '/' + std::string(title), words + QStringLiteral(" \"") + toQString(title) + u'"', star};
    }
};

/// What to call an item. Without regard to case, it is the item's key too.
template <class Item>
std::string titleOf(const Item& item)
{
    if constexpr (std::same_as<Item, std::string>)
        return item;
    else if constexpr (std::same_as<Item, StarId>)
        return "id:" + std::to_string(int(item));
    else if constexpr (std::same_as<Item, GridCell>)
        return std::to_string(item.column) + ',' + std::to_string(item.row);
    else if constexpr (std::same_as<Item, Body>)
        return std::to_string(int(item.id));
    else if constexpr (std::same_as<Item, Pass>)
        return item.where.empty() ? item.kind : item.kind + ": " + item.where;
    else if constexpr (std::same_as<Item, SourceFile>)
        return item.format + ": " + item.path;
    else if constexpr (requires { item.first; })
        return titleOf(item.first);
    else
        return item.name;
}

/// The stops of a route are no collection: they mean something only as a whole.
template <class T>
concept Collection = requires { typename T::key_type; }
                     || (std::same_as<T, std::vector<typename T::value_type>> && !std::same_as<T, std::vector<StarId>>);

/// The items of a collection, which must outlive this. Those of one title are told apart by their order.
template <Collection Items>
struct ItemsByKey {
    using Item = Items::value_type;

    explicit ItemsByKey(const Items& all)
    {
        for (const Item& item : all) {
            std::string key = foldCase(titleOf(item));
            while (!items.try_emplace(key, &item).second)
                key += '\n';
            keys.push_back(key);
        }
    }

    const Item* find(const std::string& key) const
    {
        const auto found = items.find(key);
        return found == items.end() ? nullptr : found->second;
    }

    std::vector<std::string> keys;
    std::map<std::string, const Item*> items;
};

} // namespace starwright::merging
