// The replicated part of a world at one tick, and how it differs from an earlier one.
#pragma once

#include "net/schema.hpp"

namespace karat::net {

/// An entity, or with key 0 the resources.
struct Record {
    std::uint32_t key = 0; ///< One more than the entity's index.
    std::uint32_t generation = 0;
    const Shape* shape = nullptr;
    std::uint32_t first_word = 0;
    /// On a server: the number of the first frame in which it was as it is.
    std::uint64_t same_since = 0;

    [[nodiscard]] Entity entity() const { return {make_handle(key - 1, generation)}; }
    [[nodiscard]] bool is_like(const Record& other) const {
        return key == other.key && generation == other.generation && shape == other.shape;
    }
};

struct Frame {
    std::uint64_t number = 0;     ///< From 1.
    std::uint64_t tick = 0;       ///< From the match's start.
    std::uint64_t world_tick = 0; ///< As `World::tick` was on the server.
    std::vector<Record> records;  ///< By key.
    std::vector<Word> words;
    /// On a client: the strings, lists and maps that its words name, as they were sent.
    std::unordered_map<Word, std::shared_ptr<const std::vector<std::byte>>> values;
    /// On a client: about how many bytes it holds, with those that it shares.
    std::uint64_t size = 0;

    [[nodiscard]] std::span<const Word> words_of(const Record& record) const {
        return std::span(words).subspan(record.first_word, record.shape->word_count);
    }
    [[nodiscard]] std::int32_t owner_of(const Record& record) const {
        return record.key == 0 ? no_player
                               : static_cast<std::int32_t>(words_of(record)[Schema::owner_word]);
    }
};

/// The records of a frame that one client gets.
struct View {
    std::shared_ptr<const Frame> frame; ///< Null is an empty world.
    std::vector<std::uint32_t> rows;
};

/// `previous` is the frame before, or null.
Frame capture(World& world, Schema& schema, const Frame* previous);

/// The values that `view` names must still be in the world.
void write_difference(ByteWriter& out, const View& baseline, const View& view,
                      const ValueCodec& codec);
/// Gives a frame with no number or ticks.
Frame read_difference(ByteReader& in, const Frame& baseline, Schema& schema);

} // namespace karat::net
