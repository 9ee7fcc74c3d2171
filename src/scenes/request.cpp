#include "scenes/request.hpp"

#include "core/fail.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace karat::scenes {

namespace {

constexpr std::size_t max_name_size = 255;
constexpr std::size_t max_argument_size = 16'384;
constexpr std::int32_t max_transition_ticks = 1'000'000;
constexpr std::array<std::string_view, 6> verb_names{"go_to", "replace", "push",
                                                     "pop",   "load",    "unload"};

/// Takes a request's text apart. Any word can be empty.
class Words {
public:
    explicit Words(std::string_view text) : rest_(text) {}

    std::string_view word() {
        const std::size_t end = rest_.find(' ');
        require(end != std::string_view::npos);
        const std::string_view found = rest_.substr(0, end);
        rest_.remove_prefix(end + 1);
        return found;
    }
    template <typename Number>
    Number number() {
        const std::string_view digits = word();
        const char* last = std::to_address(digits.end());
        Number value = 0;
        const auto [end, problem] = std::from_chars(std::to_address(digits.begin()), last, value);
        require(problem == std::errc() && end == last);
        return value;
    }
    bool flag() { return number<std::uint8_t>() != 0; }
    [[nodiscard]] std::string_view rest() const { return rest_; }

    static void require(bool is_sound) {
        if (!is_sound) {
            fail(ErrorCode::InvalidArgument, "a recorded or saved change of scene is damaged");
        }
    }

private:
    std::string_view rest_;
};

} // namespace

void check_name(std::string_view name, std::string_view what) {
    const auto is_blank = [](char byte) { return static_cast<unsigned char>(byte) <= ' '; };
    if (name.empty() || name.size() > max_name_size || std::ranges::any_of(name, is_blank)) {
        fail(ErrorCode::InvalidArgument, fmt::format("'{}' cannot be the name of a {}", name, what),
             fmt::format("use from 1 to {} bytes, without spaces", max_name_size));
    }
}

void check_change(const SceneChange& change) {
    if (change.argument.size() > max_argument_size) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("a scene's argument holds at most {} bytes", max_argument_size),
             "pass more in a resource");
    }
    for (const std::int32_t ticks : {change.cover_ticks, change.reveal_ticks}) {
        if (ticks < 0 || ticks > max_transition_ticks) {
            fail(ErrorCode::InvalidArgument,
                 fmt::format("half of a transition takes from 0 to {} ticks, not {}",
                             max_transition_ticks, ticks));
        }
    }
}

std::string to_text(const Request& request) {
    const SceneChange& change = request.change;
    return fmt::format("{} {} {} {} {} {} {} {} {} {:d} {:d} {:d} {}",
                       verb_names[static_cast<std::size_t>(request.verb)], request.scene,
                       change.transition, change.cover_ticks, change.reveal_ticks, change.color.r,
                       change.color.g, change.color.b, change.color.a, change.freeze,
                       change.pause_below, change.hide_below, change.argument);
}

Request request_from(std::string_view text) {
    Words words(text);
    const auto verb =
        static_cast<std::size_t>(std::ranges::find(verb_names, words.word()) - verb_names.begin());
    Words::require(verb < verb_names.size());
    Request request{static_cast<Verb>(verb), std::string(words.word())};
    SceneChange& change = request.change;
    change.transition = words.word();
    change.cover_ticks = words.number<std::int32_t>();
    change.reveal_ticks = words.number<std::int32_t>();
    for (std::uint8_t* part :
         {&change.color.r, &change.color.g, &change.color.b, &change.color.a}) {
        *part = words.number<std::uint8_t>();
    }
    change.freeze = words.flag();
    change.pause_below = words.flag();
    change.hide_below = words.flag();
    change.argument = words.rest();
    check_change(change);
    return request;
}

} // namespace karat::scenes
