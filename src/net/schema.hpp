// The replicated types. Each value becomes a row of whole numbers, its words, so that one encoding
// of differences serves every type.
#pragma once

#include "net/value_codec.hpp"

#include <unordered_map>

namespace karat::net {

using Word = std::int64_t;
/// A bit for each of the schema's types.
using TypeMask = std::uint64_t;

/// What the game has asked for a type.
struct Wish {
    ReplicationDef def;
    std::map<std::string, double, std::less<>> field_precisions;
};
using Wishes = std::map<std::string, Wish, std::less<>>;

/// One scalar of a type, and so one word.
struct Slot {
    enum class Kind : std::uint8_t { Whole, Real, Entity, Value };
    enum class Glide : std::uint8_t { None, Line, Angle, Quaternion };

    FieldDef field;
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
    Kind kind = Kind::Whole;
    Glide glide = Glide::None;
    double step = 0; ///< For a real number: 0 if its word is its bits.

    [[nodiscard]] Word pack(const std::byte* value) const;
    [[nodiscard]] double real(Word word) const;
    void store_real(double number, std::byte* value) const;
};

struct SharedType {
    const ComponentType* type = nullptr;
    std::uint32_t layout_version = 0;
    std::vector<Slot> slots;
};

/// The words of an entity that has certain types: its parent, and then each type's in order.
struct Shape {
    TypeMask mask = 0;
    std::uint32_t word_count = 1;
    /// The words that are strings, lists or maps.
    std::vector<std::pair<std::uint32_t, const FieldDef*>> values;
};

class Schema {
public:
    static constexpr std::size_t max_types = 64;
    /// The first type is Replicated, whose fields go by name: `always`, then `owner`.
    static constexpr TypeMask entity_bit = 1;
    static constexpr std::size_t parent_word = 0;
    static constexpr std::size_t always_word = 1;
    static constexpr std::size_t owner_word = 2;

    Schema(const World& world, Wishes wishes);

    [[nodiscard]] const std::vector<SharedType>& types() const { return types_; }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }
    /// False once a reload has given one of them other fields.
    [[nodiscard]] bool is_current() const;
    /// It lives as long as the schema. Throws for a mask with unknown bits.
    const Shape& shape(TypeMask mask);

private:
    std::vector<SharedType> types_;
    std::uint64_t hash_ = 0;
    std::unordered_map<TypeMask, Shape> shapes_;
};

constexpr bool has_type(TypeMask mask, std::size_t index) {
    return ((mask >> index) & 1U) != 0;
}

} // namespace karat::net
