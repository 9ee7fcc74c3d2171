#include "lobby/checks.hpp"

#include "core/fail.hpp"
#include "unicode/utf8.hpp"

#include <algorithm>

namespace karat::lobby {

namespace {

void check_tags(const std::vector<LobbyTag>& tags) {
    require_between(tags.size(), 0, max_tags, "the number of tags");
    for (const LobbyTag& tag : tags) {
        check_tag(tag.key, tag.value);
        if (std::ranges::count(tags, tag.key, &LobbyTag::key) > 1) {
            fail(ErrorCode::InvalidArgument, fmt::format("the tag '{}' is given twice", tag.key));
        }
    }
}

} // namespace

void check_text(std::string_view text, std::size_t least, std::size_t most, std::string_view what) {
    if (text.size() < least || text.size() > most) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} has {} bytes, but it must have from {} to {}", what, text.size(),
                         least, most));
    }
    if (valid_utf8(text) != text) {
        fail(ErrorCode::InvalidArgument, fmt::format("{} is not UTF-8", what));
    }
}

void check_tag(std::string_view key, std::string_view value) {
    check_text(key, 1, max_key_size, "a tag's key");
    check_text(value, 0, max_value_size, "a tag's value");
}

void check_def(const LobbyDef& def) {
    check_text(def.name, 0, max_name_size, "a lobby's name");
    require_between(def.max_members, 1, max_lobby_size, "a lobby's max_members");
    check_tags(def.tags);
}

void check_filter(const LobbyFilter& filter) {
    check_text(filter.name, 0, max_name_size, "a filter's name");
    require_between(filter.limit, 1, max_found, "a filter's limit");
    check_tags(filter.tags);
}

} // namespace karat::lobby
