// Blends one entity's clips into a pose, layer by layer, and writes it to the components.
//
// A pose starts at rest. Whatever part of a layer's weight no clip covers keeps what lies under it,
// so a field that only one state moves glides back when that state ends.
#pragma once

#include "animation/machine.hpp"

#include <vector>

namespace karat {

class Mixer {
public:
    explicit Mixer(AnimationContext& context) : context_(&context) {}

    /// Adds to `rest` whatever has not been moved before.
    void begin(Entity entity, Machine& machine, Map& rest);
    /// Adds one of the machine's clips to the layer under way, whose weights add up to 1 at most.
    void add(std::uint32_t clip, Flicks time, Flicks frame_time, double weight);
    void end_layer(const Machine::Layer& layer, double weight);
    /// Returns the frame that the entity itself now shows, or null if no clip has one for it.
    const ClipFrame* write();

private:
    /// How the layer under way covers something.
    struct Cover {
        double total = 0;
        double heaviest = 0;

        /// Returns whether it is the heaviest so far.
        bool add(double weight);
    };
    struct ChannelMix {
        FieldCell cell;
        Sample pose{};
        /// A string or handle has no rest, since a map of numbers would not keep it alive.
        bool has_pose = false;
        Sample sum{};
        Cover cover;
    };
    struct TargetMix {
        const ClipFrame* frame = nullptr;
        const ClipFrame* layer_frame = nullptr;
        Cover cover;
        bool masked_out = false;
    };

    void load_rest(Map& rest);
    void apply_mask(const Machine::Layer& layer);

    AnimationContext* context_;
    const Machine* machine_ = nullptr;
    std::span<const Entity> entities_;
    // Kept between entities for their memory.
    std::vector<ChannelMix> channels_;
    std::vector<TargetMix> targets_;
    std::vector<std::uint64_t> new_keys_;
    std::vector<double> new_values_;
};

} // namespace karat
