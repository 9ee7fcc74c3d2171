#include "materials/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace karat {

namespace {

/// Each adds a level to a compiler's tree of the code.
constexpr std::int32_t max_expression_tokens = 2000;
constexpr std::int32_t max_elses = 500;

/// The length of the comment at the start of `text`, or 0.
std::size_t comment_length(std::string_view text, bool nests) {
    if (text.starts_with("//")) {
        return std::min(text.find('\n'), text.size());
    }
    if (!text.starts_with("/*")) {
        return 0;
    }
    std::size_t length = 2;
    for (std::int32_t depth = 1; length < text.size() && depth > 0;) {
        const std::string_view pair = text.substr(length, 2);
        const int step = static_cast<int>(nests && pair == "/*") - static_cast<int>(pair == "*/");
        depth += step;
        length += step != 0 ? 2 : 1;
    }
    return length;
}

bool is_word(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter >= 0x80;
}

} // namespace

std::vector<std::string_view> tokens_of(const ShaderText& source) {
    const bool comments_nest = has_suffix(source.path, ".wgsl");
    std::vector<std::string_view> tokens;
    for (std::string_view text = source.text; !text.empty();) {
        std::size_t length = comment_length(text, comments_nest);
        if (length == 0) {
            length =
                std::max<std::size_t>(std::ranges::find_if_not(text, is_word) - text.begin(), 1);
            if (std::isspace(static_cast<unsigned char>(text[0])) == 0) {
                tokens.push_back(text.substr(0, length));
            }
        }
        text.remove_prefix(length);
    }
    return tokens;
}

std::int32_t line_of(const ShaderText& source, std::string_view token) {
    return static_cast<std::int32_t>(
               std::count(source.text.data(), std::to_address(token.begin()), '\n')) +
           1;
}

void require_modest(const ShaderText& source) {
    std::int32_t expression_tokens = 0;
    std::int32_t elses = 0;
    for (const std::string_view token : tokens_of(source)) {
        const bool parts_expressions = token.find_first_of(",;{}#") == 0;
        expression_tokens = parts_expressions ? 0 : expression_tokens + 1;
        elses += token == "else" ? 1 : 0;
        if (expression_tokens > max_expression_tokens || elses > max_elses) {
            const Shader named{.file = source.file};
            named.fail(elses > max_elses
                           ? fmt::format("a file may have `else` {} times at most", max_elses)
                           : fmt::format("an expression may have {} tokens at most",
                                         max_expression_tokens),
                       {}, line_of(source, token), ErrorCode::LimitExceeded);
        }
    }
}

} // namespace karat
