// How a sound in the 2D world reaches the listener.
#pragma once

#include <karat/audio.hpp>
#include <karat/transform.hpp>

#include <optional>

namespace karat {
class Renderer;
struct ComponentType;
struct QueryState;
} // namespace karat

namespace karat::audio {

/// A point, which may follow an entity.
struct Place {
    Vec2 position;
    Entity entity;
};

struct Heard {
    float gain = 1;
    float pan = 0;

    friend bool operator==(Heard, Heard) = default;
};

class Hearing {
public:
    explicit Hearing(Renderer& renderer);

    /// Finds the listener, `alpha` of the way from the previous tick to the latest.
    void begin_frame(float alpha);
    /// Moves a place to its entity. Returns false if it had one that has gone.
    bool follow(Place& place, float alpha) const;
    [[nodiscard]] Heard hear(Vec2 position, const PlayOptions& options) const;

    /// Empty for the centre of the screen.
    std::optional<Place> listener;

private:
    [[nodiscard]] std::optional<WorldTransform2D> screen_camera(float alpha) const;

    Renderer* renderer_;
    const ComponentType* camera_type_;
    const QueryState* cameras_;
    Vec2 ears_;
    /// The way that is right on the screen.
    Vec2 right_{1, 0};
};

} // namespace karat::audio
