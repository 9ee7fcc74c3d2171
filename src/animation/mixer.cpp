#include "animation/mixer.hpp"

#include <numeric>

namespace karat {

namespace {

/// Weights that should add up to 1 may miss it by the rounding of a float.
constexpr double nearly_all = 1 - 1e-6;

bool has_rest(const AnimatedField& field) {
    return field.kind <= FieldKind::Switch;
}

void accumulate(Sample& sum, const Sample& value, double weight, FieldKind kind) {
    // A quaternion and its negative are one rotation, and must not cancel.
    if (kind == FieldKind::Rotation &&
        std::inner_product(sum.begin(), sum.end(), value.begin(), 0.0) < 0) {
        weight = -weight;
    }
    for (std::size_t lane = 0; lane < sum.size(); ++lane) {
        sum[lane] += value[lane] * weight;
    }
}

/// `value` counts `amount`, from 0 to 1.
Sample combine(const AnimatedField& field, LayerMode mode, const Sample& under, const Sample& value,
               double amount) {
    amount = amount >= nearly_all ? 1 : amount;
    if (mode == LayerMode::Override) {
        return field.mix(under, value, amount);
    }
    const Sample nothing = field.kind == FieldKind::Rotation ? to_sample(Quat()) : Sample();
    return field.add(under, field.mix(nothing, value, amount));
}

Sample mean(Sample sum, double total, FieldKind kind) {
    for (double& number : sum) {
        number /= total;
    }
    return kind == FieldKind::Rotation ? to_sample(to_rotation(sum)) : sum;
}

} // namespace

bool Mixer::Cover::add(double weight) {
    total += weight;
    return std::exchange(heaviest, std::max(heaviest, weight)) < weight;
}

void Mixer::begin(Entity entity, Machine& machine, Map& rest) {
    machine.channels.update(*context_, machine.clips, machine.targets);
    machine_ = &machine;
    entities_ = context_->names.find(entity, machine.targets);
    targets_.assign(entities_.size(), {});
    channels_.clear();
    for (const Channel& channel : machine.channels.all) {
        channels_.push_back(
            {.cell = context_->cell(entities_[channel.target], *channel.field.type,
                                    machine.targets[channel.target], machine.name)});
    }
    if (!channels_.empty()) {
        load_rest(rest);
    }
}

void Mixer::load_rest(Map& rest) {
    Values& values = context_->world.values();
    const MapOf<std::uint64_t, double> known{rest};
    const std::span keys = values.keys(known);
    const std::span numbers = values.items(known);
    new_keys_.clear();
    new_values_.clear();
    // The channels are in order of key too.
    std::size_t next = 0;
    for (std::size_t index = 0; index < channels_.size(); ++index) {
        const auto& [key, target, field] = machine_->channels.all[index];
        ChannelMix& mix = channels_[index];
        if (!mix.cell || !has_rest(field)) {
            continue;
        }
        mix.has_pose = true;
        while (next < keys.size() && keys[next] < key) {
            ++next;
        }
        const std::size_t last = next + field.width - 1;
        if (last < keys.size() && keys[last] == key + field.width - 1) [[likely]] {
            std::ranges::copy(numbers.subspan(next, field.width), mix.pose.begin());
            continue;
        }
        mix.pose = field.read(mix.cell);
        for (std::uint32_t lane = 0; lane < field.width; ++lane) {
            new_keys_.push_back(key + lane);
            new_values_.push_back(mix.pose[lane]);
        }
    }
    if (!new_keys_.empty()) {
        new_keys_.insert(new_keys_.end(), keys.begin(), keys.end());
        new_values_.insert(new_values_.end(), numbers.begin(), numbers.end());
        rest = values.make_map({FieldType::U64, std::as_bytes(std::span(new_keys_))},
                               {FieldType::F64, std::as_bytes(std::span(new_values_))});
    }
}

void Mixer::add(std::uint32_t clip, Flicks time, Flicks frame_time, double weight) {
    const Channels::ClipFeeds& fed = machine_->channels.by_clip[clip];
    if (const Clip& played = *machine_->clips[clip]; !played.frames.empty()) {
        TargetMix& target = targets_[fed.sprite_target];
        if (target.cover.add(weight)) {
            target.layer_frame = &played.frame_at(frame_time);
        }
    }
    for (const Channels::Feed& feed : fed.feeds) {
        const Sample sample = feed.track->sample(time);
        const AnimatedField& field = feed.track->path->field;
        for (std::uint32_t lane = 0; lane < feed.count; ++lane) {
            ChannelMix& mix = channels_[feed.channels[lane]];
            const Sample value = feed.count == field.width ? Sample{sample[lane]} : sample;
            const bool is_heaviest = mix.cover.add(weight);
            if (!field.jumps()) {
                accumulate(mix.sum, value, weight, field.kind);
            } else if (is_heaviest) {
                mix.sum = value;
            }
        }
    }
}

void Mixer::apply_mask(const Machine::Layer& layer) {
    const Hierarchy& hierarchy = context_->world.impl().hierarchy;
    for (std::size_t target = 0; target < targets_.size(); ++target) {
        const auto covers = [&](std::uint32_t root) {
            return entities_[root] && hierarchy.is_within(entities_[target], entities_[root]);
        };
        targets_[target].masked_out =
            !layer.mask.empty() && std::ranges::none_of(layer.mask, covers);
    }
}

void Mixer::end_layer(const Machine::Layer& layer, double weight) {
    apply_mask(layer);
    // What cannot lie between two values takes the one that counts for at least half.
    const auto prevails = [&](Cover cover) { return cover.total * weight >= 0.5; };
    for (std::size_t index = 0; index < channels_.size(); ++index) {
        const auto& [key, target, field] = machine_->channels.all[index];
        ChannelMix& mix = channels_[index];
        const Cover cover = std::exchange(mix.cover, {});
        const Sample sum = std::exchange(mix.sum, {});
        if (cover.total == 0 || targets_[target].masked_out) {
            continue;
        }
        if (!field.jumps()) {
            mix.pose = combine(field, layer.mode, mix.pose, mean(sum, cover.total, field.kind),
                               cover.total * weight);
        } else if (prevails(cover)) {
            mix.pose = sum;
            mix.has_pose = true;
        }
    }
    for (TargetMix& target : targets_) {
        if (prevails(std::exchange(target.cover, {})) && !target.masked_out) {
            target.frame = target.layer_frame;
        }
    }
}

const ClipFrame* Mixer::write() {
    for (std::size_t target = 0; target < targets_.size(); ++target) {
        if (targets_[target].frame == nullptr) {
            continue;
        }
        if (const FieldCell sprite = context_->cell(entities_[target], context_->sprite_type,
                                                    machine_->targets[target], machine_->name)) {
            context_->show_frame(targets_[target].frame->picture, sprite);
        }
    }
    for (std::size_t index = 0; index < channels_.size(); ++index) {
        if (const ChannelMix& mix = channels_[index]; mix.cell && mix.has_pose) {
            machine_->channels.all[index].field.write(mix.cell, mix.pose, context_->store.now());
        }
    }
    return targets_.front().frame;
}

} // namespace karat
