#include "lobby/checks.hpp"

#include "core/fail.hpp"
#include "unicode/text_checks.hpp"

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

void check_tag(std::string_view key, std::string_view value) {
    check_name(key, max_key_size, "a tag's key");
    check_text(value, max_value_size, "a tag's value");
}

void check_def(const LobbyDef& def) {
    check_text(def.name, max_name_size, "a lobby's name");
    require_between(def.max_members, 1, max_lobby_size, "a lobby's max_members");
    check_tags(def.tags);
}

void check_filter(const LobbyFilter& filter) {
    check_text(filter.name, max_name_size, "a filter's name");
    require_between(filter.limit, 1, max_found, "a filter's limit");
    check_tags(filter.tags);
}

} // namespace karat::lobby
