// Which entities of a frame each client gets.
#pragma once

#include "net/frame.hpp"

namespace karat::net {

class Interest {
public:
    /// The world is as the frame has it. A radius of 0 takes everything.
    Interest(World& world, const Frame& frame, float radius);

    /// `previous` is the latest that the player was sent.
    [[nodiscard]] std::vector<std::uint32_t> rows_for(std::int32_t player,
                                                      const View& previous) const;

private:
    struct Place {
        Vec3 position; ///< Its root's, so that a tree comes and goes whole.
        bool is_everywhere = true;
    };

    const Frame* frame_;
    float radius_;
    std::vector<Place> places_;
    std::multimap<std::int32_t, Vec3> centres_; ///< By owner.
};

} // namespace karat::net
