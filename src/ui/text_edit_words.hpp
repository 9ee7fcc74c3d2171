// Words, as a text field's keys and double click see them. There is no dictionary: in Chinese and
// Japanese a word ends where the script changes. Offsets are cluster boundaries in valid UTF-8.
#pragma once

#include "ui/text_edit.hpp"

#include <cstddef>
#include <string_view>

namespace karat {

/// The end of the word or punctuation that follows `offset` and any spaces.
std::size_t next_word_end(std::string_view text, std::size_t offset);
/// The start of the word or punctuation that precedes `offset` and any spaces.
std::size_t previous_word_start(std::string_view text, std::size_t offset);
/// The word, spaces or punctuation that start at or hold `offset`, or at the text's end the last.
TextRange word_around(std::string_view text, std::size_t offset);

} // namespace karat
