// JSON and TOML behind one light reader, whose errors name the file, the line and the key.
#pragma once

#include <karat/config.hpp>
#include <karat/geometry.hpp>

#include <cstdint>
#include <initializer_list>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

class Node;

/// A parsed file. A value takes 16 bytes, so that a map's millions of tiles fit.
class Document {
public:
    static constexpr std::size_t max_depth = 200;

    /// Comments are allowed. `file` is the name for errors.
    static Document from_json(std::string_view text, std::string file);
    static Document from_toml(std::string_view text, std::string file);

    /// Nodes are valid until the document moves or ends.
    [[nodiscard]] Node root() const;
    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] std::size_t memory_size() const;

private:
    friend class Node;
    friend class DocumentBuilder;

    struct Children {
        std::uint32_t first;
        std::uint32_t count;
    };
    struct Item {
        ConfigType type = ConfigType::Missing;
        /// The line of its key, from 1. 0 if it has no key, or lies too far down to count.
        std::uint16_t line = 0;
        /// An index of `strings_`, as `text` is.
        std::uint32_t key = 0;
        union {
            std::int64_t integer = 0;
            double number;
            std::uint32_t text;
            Children children;
        };
    };

    std::string file_;
    /// Each list's or table's values lie together, and the root is last.
    std::vector<Item> items_;
    std::vector<std::string> strings_{""};
};

/// A value, or the absence of one. Reading it as the wrong type throws.
class Node {
public:
    [[nodiscard]] ConfigType type() const { return item_ ? item_->type : ConfigType::Missing; }
    explicit operator bool() const { return type() != ConfigType::Missing; }
    [[nodiscard]] bool is_number() const;
    /// Its name in its table.
    [[nodiscard]] std::string_view key() const;

    /// A missing node if this one is missing or lacks the key. `key` must outlive the result.
    Node operator[](std::string_view key) const;
    Node operator[](std::size_t index) const;
    /// Whether it is a table with this key. Never throws.
    [[nodiscard]] bool has(std::string_view key) const;
    /// The length of a list or table, or 0 if missing.
    [[nodiscard]] std::size_t size() const;
    /// The values of a list or table in the file's order. None if missing.
    [[nodiscard]] auto children() const {
        return std::views::iota(std::size_t{0}, size()) |
               std::views::transform([self = *this](std::size_t index) { return self[index]; });
    }

    [[nodiscard]] bool boolean() const;
    /// Always finite.
    [[nodiscard]] double number() const;
    /// Always finite as a float.
    [[nodiscard]] float real() const;
    [[nodiscard]] std::int64_t integer(std::int64_t least = INT64_MIN,
                                       std::int64_t most = INT64_MAX) const;
    [[nodiscard]] std::int32_t int32(std::int32_t least = INT32_MIN,
                                     std::int32_t most = INT32_MAX) const;
    [[nodiscard]] std::string_view text() const;
    /// `[x, y]`.
    [[nodiscard]] Vec2 vec2() const;
    /// "#rrggbb" or "#rrggbbaa".
    [[nodiscard]] Color color() const;
    /// The index of its text among `names`.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;

    [[nodiscard]] bool boolean_or(bool fallback) const { return *this ? boolean() : fallback; }
    [[nodiscard]] double number_or(double fallback) const { return *this ? number() : fallback; }
    [[nodiscard]] float real_or(float fallback) const { return *this ? real() : fallback; }
    [[nodiscard]] std::int32_t int32_or(std::int32_t fallback) const {
        return *this ? int32() : fallback;
    }
    [[nodiscard]] std::string_view text_or(std::string_view fallback) const {
        return *this ? text() : fallback;
    }

    /// Fails unless it is of this type, and returns it.
    Node require(ConfigType wanted) const; // NOLINT(modernize-use-nodiscard): also just a check.
    /// Fails for any other key, which in a file that people type is a slip.
    void allow_only(std::initializer_list<std::string_view> keys) const;
    /// Throws "FILE:LINE: `path.to.key` " followed by `complaint`.
    [[noreturn]] void fail(std::string_view complaint, std::string hint = {}) const;

private:
    friend class Document;
    using Item = Document::Item;

    Node(const Document& document, const Item* item, const Item* parent = nullptr,
         std::string_view missing_key = {})
        : document_(&document), item_(item), parent_(parent), missing_key_(missing_key) {}

    [[nodiscard]] std::span<const Item> values() const;
    struct Place {
        std::string path;
        std::int32_t line = 0;
    };
    [[nodiscard]] Place place() const;
    [[noreturn]] void fail_type(std::string_view wanted) const;

    const Document* document_;
    const Item* item_;
    // Only for a missing node's errors.
    const Item* parent_;
    std::string_view missing_key_;
};

} // namespace karat
