// Compares the hash of each certain tick with the other players'.
#pragma once

#include "net/strategy.hpp"

namespace karat::net {

class DesyncWatch {
public:
    /// `first_tick` is the world's as the match starts.
    DesyncWatch(const Match& match, std::uint64_t first_tick)
        : match_(&match), first_tick_(first_tick) {}

    void add_own(std::uint64_t hash);
    void receive(std::int32_t player, ByteReader& in);
    /// Sends the hashes that have not gone yet.
    void send();

private:
    using ShortHash = std::uint32_t;

    struct Hashes {
        std::uint64_t first = 0;
        std::deque<ShortHash> values;
        bool has_differed = false;

        [[nodiscard]] std::uint64_t end() const { return first + values.size(); }
    };

    void compare(std::int32_t player, Hashes& theirs);

    const Match* match_;
    std::uint64_t first_tick_;
    Hashes own_;
    std::uint64_t sent_ = 0;
    std::map<std::int32_t, Hashes> others_;
};

} // namespace karat::net
