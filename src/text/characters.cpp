#include "text/characters.hpp"

#include <hb.h>

#include <algorithm>
#include <array>

namespace karat {

char32_t mirrored(char32_t code_point) {
    return hb_unicode_mirroring(hb_unicode_funcs_get_default(), code_point);
}

std::optional<char32_t> composed(char32_t base, char32_t mark) {
    hb_codepoint_t both = 0;
    if (hb_unicode_compose(hb_unicode_funcs_get_default(), base, mark, &both) == 0) {
        return std::nullopt;
    }
    return both;
}

std::uint32_t script_of(char32_t code_point) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code_point);
    const bool is_shared =
        script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
    return is_shared ? 0 : script;
}

bool is_joined_script(std::uint32_t script) {
    constexpr auto joined = std::to_array<std::uint32_t>(
        {HB_SCRIPT_ARABIC, HB_SCRIPT_SYRIAC, HB_SCRIPT_NKO, HB_SCRIPT_MANDAIC, HB_SCRIPT_MONGOLIAN,
         HB_SCRIPT_DEVANAGARI, HB_SCRIPT_BENGALI, HB_SCRIPT_GURMUKHI});
    return std::ranges::count(joined, script) > 0;
}

} // namespace karat
