// Changes that keep a file well formed. libFuzzer's own nearly always stop at the syntax of JSON,
// TOML or XML, which is not ours.
#pragma once

#include <karat/random.hpp>

#include <string>
#include <vector>

namespace karat::fuzz {

class Mutator {
public:
    explicit Mutator(std::vector<std::string> words) : words_(std::move(words)) {}

    /// Returns false, having changed nothing, where it is libFuzzer's turn.
    bool mutate(std::string& input, std::uint64_t seed);

private:
    struct Token {
        std::size_t start = 0;
        std::size_t size = 0;
    };

    std::size_t below(std::size_t end) { return random_.bits() % end; }
    void find_tokens(std::string_view input);
    std::string any_word(std::string_view input);
    std::string any_value(std::string_view input);
    void change_text(std::string& input);
    void add_field(std::string& input, Token beside);
    void change_group(std::string& input, std::size_t inside);
    void change_bytes(std::string& input);
    bool change_parts(std::string& input);

    std::vector<std::string> words_;
    Random random_{0};
    std::vector<Token> numbers_;
    std::vector<Token> names_;
};

} // namespace karat::fuzz
