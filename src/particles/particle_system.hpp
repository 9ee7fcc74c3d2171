// A game's emitters: those of its entities, and those that play once. Particles is its public face.
#pragma once

#include "particles/billboard_builder.hpp"
#include "particles/emitter.hpp"
#include "render/instance_source.hpp"

#include <karat/activity.hpp>

#include <deque>
#include <vector>

namespace karat {

class Jobs;
class Renderer;
struct ComponentType;
struct QueryState;

class ParticleSystem final : public InstanceSource, public BillboardSource {
public:
    /// Adds the loader, and joins the renderer's sources.
    ParticleSystem(Renderer& game_renderer, Jobs& jobs, std::uint64_t seed);

    /// Null if the game has too many emitters already.
    Emitter* start(const ParticleEmitter& settings, const EmitterPose& pose, std::uint32_t peak);
    void clear();
    [[nodiscard]] std::size_t memory_size() const;

    void begin_frame(float alpha) override;
    void skip_frame() override { begin_frame(1); }
    void collect(const View& view, float alpha, std::vector<Instance>& instances,
                 std::vector<Batch>& batches) override;
    void reserve(FrameEncoder& encoder) override;
    void stage(FrameEncoder& encoder) override;
    void collect(const BillboardView& view, std::vector<Billboard>& billboards,
                 std::vector<BillboardBatch>& batches) override;

    Renderer& renderer;
    Particles api{*this};
    float speed = 1;
    ParticleStats stats;

private:
    struct Slot {
        Emitter emitter;
        /// Only for the frame in which it was looked up. Null while the effect loads.
        const Effect* effect = nullptr;
        /// The frame in which its entity was last found.
        std::uint64_t seen = 0;
        /// Where its instances start in this frame's buffer, if any view shows it.
        std::optional<std::uint32_t> first;
        Size texture_size;
        /// What it follows when it has no entity, and which visit to that scene it is part of.
        String scene;
        std::uint64_t scene_entered = 0;
        bool paused = false;
        bool hidden = false;
    };

    Slot* take_slot(std::uint32_t peak);
    /// Null if its effect cannot play.
    Slot* follow(Entity entity, const ParticleEmitter& settings, const EmitterPose& pose);
    void join_scene(Slot& slot, const InScene* scene) const;
    void follow_scene(Slot& slot) const;
    template <typename Poses>
    void follow_entities(const QueryState& query, float alpha);
    /// Finds its effect, and whether its entity or scene is still there.
    void look_up(Slot& slot);
    /// Shares the playing emitters out among the workers, if they have enough particles.
    template <typename Function>
    void for_each_playing(Function function);
    void retire_finished();

    Jobs* jobs_;
    const ComponentType* emitter_type_;
    const QueryState* emitters_2d_;
    const QueryState* emitters_3d_;
    Random random_;
    double last_time_ = 0;
    std::uint64_t frame_ = 0;

    InstanceBuffer buffer_;
    std::uint32_t instance_count_ = 0;
    BillboardBuilder billboard_builder_;

    std::deque<Slot> slots_;
    /// In the order in which they started, which is their drawing order within a layer.
    std::vector<Slot*> playing_;
    /// By the bit width of how many particles they have memory for.
    std::array<std::vector<Slot*>, 33> idle_;
    /// By the index of an entity. An entry may be out of date.
    std::vector<Slot*> by_entity_;
};

} // namespace karat
