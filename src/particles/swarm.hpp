// The particles of one emitter, a field to an array, oldest first.
#pragma once

#include <karat/geometry.hpp>

#include <cstdint>
#include <vector>

namespace karat {

/// Exactly what a stretch of time does under constant acceleration and drag, so that particles
/// take the same path at any frame rate.
struct Flight {
    Flight(float time, Vec3 acceleration, float drag);

    float seconds;
    /// The position gains `velocity * travel + shift`.
    float travel;
    Vec3 shift;
    /// The velocity becomes `velocity * kept + boost`.
    float kept;
    Vec3 boost;
};

/// In 2D, each z is ignored.
struct Particle {
    Vec3 position;
    Vec3 velocity;
    float life = 1;
    float size = 0;
    float angle = 0;
    float spin = 0;
};

inline Vec2 without_z(Vec3 vector) {
    return {vector.x, vector.y};
}

inline Vec3 with_z(Vec2 vector) {
    return {vector.x, vector.y, 0};
}

class Swarm {
public:
    /// `Age` goes from 0 to 1, by `Ageing` a second. Those from `Z` on are kept up only in 3D.
    enum Field : std::uint8_t {
        X,
        Y,
        VelocityX,
        VelocityY,
        Age,
        Ageing,
        Width,
        Angle,
        Spin,
        Z,
        VelocityZ,
        FieldCount
    };

    [[nodiscard]] std::uint32_t count() const { return count_; }
    [[nodiscard]] std::uint32_t capacity() const { return capacity_; }
    [[nodiscard]] const float* operator[](Field field) const {
        return numbers_.data() + (std::size_t{field} * capacity_);
    }
    /// The corners of a box around every position, and the largest width and speed. Each may be
    /// too large, never too small.
    [[nodiscard]] Vec3 low() const { return low_; }
    [[nodiscard]] Vec3 high() const { return high_; }
    [[nodiscard]] float widest() const { return widest_; }
    [[nodiscard]] float fastest() const { return fastest_; }

    void reserve(std::uint32_t count);
    void clear();
    /// Clears it, for particles of either kind.
    void reset(bool is_3d);
    /// Adds a particle as it is after `flight`, unless it does not live that long. There is room.
    void add(const Particle& born, const Flight& flight);
    /// Moves every particle, and removes those whose life is over.
    void advance(const Flight& flight);

private:
    float* column(Field field) { return numbers_.data() + (std::size_t{field} * capacity_); }
    void age(float seconds);
    void remove_dead();
    void move_along(float Vec3::* axis, Field position, Field velocity, const Flight& flight);

    std::vector<float> numbers_;
    std::uint32_t count_ = 0;
    /// A multiple of 4.
    std::uint32_t capacity_ = 0;
    bool is_3d_ = false;
    Vec3 low_;
    Vec3 high_;
    float widest_ = 0;
    float fastest_ = 0;
};

} // namespace karat
