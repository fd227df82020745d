#include "model/Tags.h"

#include "core/Text.h"

#include <algorithm>
#include <map>

namespace starwright {
namespace {

/// Each tag under its folded form.
using TagSet = std::map<std::string, std::string_view>;

void insert(TagSet& tags, std::string_view text)
{
    for (const std::string_view tag : splitTags(text))
        tags.try_emplace(foldCase(tag), tag);
}

std::string joined(const TagSet& tags)
{
    std::string text;
    for (const auto& [folded, tag] : tags)
        text.append(text.empty() ? "" : ", ").append(tag);
    return text;
}

} // namespace

std::vector<std::string_view> splitTags(std::string_view text)
{
    std::vector<std::string_view> tags;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find(',', begin), text.size());
        if (const std::string_view tag = trimmed(text.substr(begin, end - begin)); !tag.empty())
            tags.push_back(tag);
        begin = end + 1;
    }
    return tags;
}

std::string withTags(std::string_view text, std::string_view more)
{
    TagSet tags;
    insert(tags, text);
    insert(tags, more);
    return joined(tags);
}

std::string withoutTags(std::string_view text, std::string_view unwanted)
{
    TagSet tags;
    insert(tags, text);
    for (const std::string_view tag : splitTags(unwanted))
        tags.erase(foldCase(tag));
    return joined(tags);
}

} // namespace starwright
