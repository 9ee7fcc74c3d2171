// One line of text as it is being edited, with no drawing. Offsets are in bytes. The text is always
// valid UTF-8 with no control characters, and the caret always stands between grapheme clusters.
#pragma once

#include "input/input_filter.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

/// The most text in a field, in bytes, so that it fits in one command.
constexpr std::size_t max_edited_text_size = max_input_data_size;
constexpr std::size_t max_undo_steps = 100;

struct TextEditRules {
    std::size_t max_length = 0; ///< Grapheme clusters. 0 for no limit.
    bool password = false;      ///< Shows bullets, has no words, and cannot be copied.
    bool read_only = false;     ///< The player can only select and copy.

    friend bool operator==(const TextEditRules&, const TextEditRules&) = default;
};

struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] bool empty() const { return begin == end; }
    friend bool operator==(const TextRange&, const TextRange&) = default;
};

/// What to draw: the text with the composition in place of the selection, masked if a password.
struct ShownText {
    std::string text;
    std::size_t caret = 0;
    TextRange selection;
    TextRange composition;

    friend bool operator==(const ShownText&, const ShownText&) = default;
};

/// What an event did.
struct TextEditResult {
    bool taken = false;     ///< It was meant for the field, even if it changed nothing.
    bool edited = false;    ///< The text changed.
    bool redraw = false;    ///< The text, caret, selection or composition changed.
    bool submitted = false; ///< Enter was pressed.
};

class TextEdit {
public:
    /// Takes keys, text and compositions. It leaves keys that move the focus, and function keys.
    /// `input` gives the clipboard.
    TextEditResult handle(const FilteredEvent& filtered, Input& input);

    [[nodiscard]] const std::string& text() const { return state_.text; }
    /// Takes any bytes, and cleans and cuts them as for a paste. Unless that is the text already,
    /// it puts the caret at the end and forgets the composition and the history.
    void set_text(std::string_view text);

    [[nodiscard]] const TextEditRules& rules() const { return rules_; }
    /// Cuts text that is now too long.
    void set_rules(const TextEditRules& rules);
    /// Makes the Left key move forward, for a line that reads from right to left.
    void set_right_to_left(bool right_to_left) { right_to_left_ = right_to_left; }

    [[nodiscard]] std::size_t caret() const { return state_.caret; }
    /// The end of the selection that stays when the caret moves with Shift held.
    [[nodiscard]] std::size_t anchor() const { return state_.anchor; }
    [[nodiscard]] TextRange selection() const;
    /// Takes any offsets, and moves them back to the start of a cluster. Drops the composition.
    void select(std::size_t anchor, std::size_t caret);
    void select_all() { select(0, text().size()); }
    /// The word, or the run of spaces or punctuation, that a double click at `offset` selects.
    [[nodiscard]] TextRange word_at(std::size_t offset) const;

    [[nodiscard]] bool composing() const { return !composition_.empty(); }
    void drop_composition() { composition_.clear(); }

    [[nodiscard]] ShownText shown() const;
    /// As `shown`, but reuses the memory of `result`.
    void show(ShownText& result) const;
    /// An offset in `shown().text` as one in `text()`.
    [[nodiscard]] std::size_t offset_from_shown(std::size_t offset) const;

private:
    struct State {
        std::string text;
        std::size_t anchor = 0;
        std::size_t caret = 0;
    };

    /// A run of edits of one kind is undone at once.
    enum class EditKind : std::uint8_t { Single, Typing, Deleting };
    enum class Reach : std::uint8_t { Cluster, Word, Line };

    void press(const FilteredEvent& filtered, Input& input);
    /// Returns whether the letter has a shortcut.
    bool press_shortcut(Key letter, bool shift, Input& input);

    void compose(const InputEvent& event);
    void type(std::string_view typed);
    [[nodiscard]] std::size_t reach_from(std::size_t offset, Reach reach, bool forward) const;
    void move(Reach reach, bool forward, bool extend);
    void erase(Reach reach, bool forward);
    void copy(Input& input) const;
    void cut(Input& input);
    void paste(const Input& input);
    void restore(std::vector<State>& from, std::vector<State>& to);
    /// Puts as much of `clean` as the limits allow in place of `range`.
    void replace(TextRange range, std::string_view clean, EditKind kind);

    State state_;
    TextEditRules rules_;
    bool right_to_left_ = false;
    std::string composition_;
    std::size_t composition_caret_ = 0;
    std::vector<State> undo_;
    std::vector<State> redo_;
    EditKind run_ = EditKind::Single;
};

} // namespace karat
