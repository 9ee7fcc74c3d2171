#include "particles/particle_system.hpp"

#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "core/hash.hpp"
#include "render/pose_3d.hpp"
#include "render/renderer.hpp"

#include <karat/jobs.hpp>
#include <karat/math.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace karat {

namespace {

constexpr std::size_t max_emitters = 65'536;
constexpr std::uint32_t max_particles = 4'000'000;
constexpr std::size_t particles_per_job = 16'384;
/// A longer frame is a stall, which particles need not make up for.
constexpr double longest_frame = 10;

/// A script's column view can put any byte in a flag.
ParticleEmitter sanitized(const ParticleEmitter& stored) {
    return {
        stored.effect,       stored.tint, stored.intensity, stored.layer, flag_at(stored.emitting),
        stored.camera_layers};
}

bool is_usable(const WorldTransform2D& pose) {
    return is_finite(pose.x_axis + pose.y_axis + pose.position);
}

bool is_usable(const WorldTransform3D& pose) {
    return is_finite(math::length3(pose.x_axis + pose.y_axis + pose.z_axis + pose.position));
}

} // namespace

ParticleSystem::ParticleSystem(Renderer& game_renderer, Jobs& jobs, std::uint64_t seed)
    : renderer(game_renderer), jobs_(&jobs),
      emitter_type_(&renderer.world.impl().store.types.get(renderer.world.id<ParticleEmitter>())),
      emitters_2d_(&renderer.world.impl().queries.get(
          renderer.world.query<const ParticleEmitter, const Transform2D>().id())),
      emitters_3d_(&renderer.world.impl().queries.get(
          renderer.world.query<const ParticleEmitter, const Transform3D, Without<Transform2D>>()
              .id())),
      random_(seed ^ hash_text("particles")), buffer_(renderer.add_buffer()) {
    renderer.assets.add_loader(effect_loader());
    renderer.sources.push_back(this);
    renderer.billboard_sources.push_back(this);
}

ParticleSystem::Slot* ParticleSystem::take_slot(std::uint32_t peak) {
    if (playing_.size() == max_emitters) {
        renderer.problems.report(hash_text("too many emitters"), [] {
            return Error(
                {.code = ErrorCode::LimitExceeded,
                 .message = fmt::format("{} emitters are playing, so further ones are left out",
                                        max_emitters)});
        });
        return nullptr;
    }
    // The smallest that has about enough memory, or else the largest.
    std::vector<Slot*>* sized = nullptr;
    for (std::vector<Slot*>& slots : idle_) {
        const bool is_enough = sized != nullptr && sized - idle_.data() >= std::bit_width(peak);
        sized = slots.empty() || is_enough ? sized : &slots;
    }
    if (sized == nullptr) {
        return playing_.emplace_back(&slots_.emplace_back());
    }
    playing_.push_back(sized->back());
    sized->pop_back();
    return playing_.back();
}

Emitter* ParticleSystem::start(const ParticleEmitter& settings, const EmitterPose& pose,
                               std::uint32_t peak) {
    Slot* slot = take_slot(peak);
    if (slot == nullptr) {
        return nullptr;
    }
    slot->emitter.reset(settings, pose);
    join_scene(*slot, renderer.world.impl().owning_scene());
    return &slot->emitter;
}

void ParticleSystem::clear() {
    for (Slot* slot : playing_) {
        slot->emitter.orphan();
        slot->emitter.swarm.clear();
    }
    retire_finished();
    stats = {};
}

void ParticleSystem::join_scene(Slot& slot, const InScene* scene) const {
    slot.scene = scene != nullptr ? scene->scene : String();
    const SceneRules* rules = renderer.world.impl().scene_rules;
    slot.scene_entered = rules != nullptr ? rules->status(slot.scene).entered : 0;
}

void ParticleSystem::follow_scene(Slot& slot) const {
    const SceneRules* rules = renderer.world.impl().scene_rules;
    const SceneStatus status = rules != nullptr ? rules->status(slot.scene) : SceneStatus{true};
    slot.paused = status.paused;
    slot.hidden = status.hidden;
    if (!status.loaded || status.entered != slot.scene_entered) {
        slot.emitter.orphan();
        slot.emitter.swarm.clear();
    }
}

ParticleSystem::Slot* ParticleSystem::follow(Entity entity, const ParticleEmitter& settings,
                                             const EmitterPose& pose) {
    const std::size_t index = handle_index(entity.id);
    by_entity_.resize(std::max(by_entity_.size(), index + 1));
    Slot*& slot = by_entity_[index];
    // The particles of an earlier effect, or of the other world, are left to finish in their own
    // emitter.
    if (slot == nullptr || slot->emitter.entity != entity ||
        slot->emitter.settings.effect != settings.effect ||
        slot->emitter.pose().index() != pose.index()) {
        const Effect* effect = renderer.assets.for_drawing<Effect>(settings.effect);
        slot = effect != nullptr ? take_slot(effect->peak) : nullptr;
        if (slot == nullptr) {
            return nullptr;
        }
        slot->emitter.reset(settings, pose);
        slot->emitter.entity = entity;
    }
    slot->emitter.follow(settings, pose);
    slot->seen = frame_;
    return slot;
}

template <typename Poses>
void ParticleSystem::follow_entities(const QueryState& query, float alpha) {
    for (const Table* table : query.tables) {
        const Poses poses(renderer.world.impl(), *table);
        const Column& column = *table->find(*emitter_type_);
        const Column* scenes = table->find(*renderer.world.impl().store.in_scene_type);
        for (std::uint32_t row = 0; row < table->size(); ++row) {
            const ParticleEmitter settings = sanitized(column.as<ParticleEmitter>()[row]);
            const auto pose = poses.at(row, alpha);
            if (!settings.effect || !is_usable(pose)) {
                continue;
            }
            if (Slot* slot = follow(table->entities()[row], settings, pose)) {
                join_scene(*slot, scenes != nullptr ? scenes->as<InScene>() + row : nullptr);
                slot->paused = table->paused;
                slot->hidden = table->hidden;
            }
        }
    }
}

void ParticleSystem::look_up(Slot& slot) {
    Emitter& emitter = slot.emitter;
    if (emitter.entity && slot.seen != frame_) {
        emitter.orphan();
    }
    if (!emitter.entity) {
        follow_scene(slot);
    }
    // Releasing an effect is an error only while an entity still asks for it.
    const bool is_loaded = renderer.assets.find(emitter.settings.effect) != nullptr;
    slot.effect =
        is_loaded ? renderer.assets.for_drawing<Effect>(emitter.settings.effect) : nullptr;
    if (slot.effect == nullptr) {
        emitter.orphan();
        emitter.swarm.clear();
    }
}

template <typename Function>
void ParticleSystem::for_each_playing(Function function) {
    const std::size_t count = playing_.size();
    const std::size_t shares =
        std::min(count, (static_cast<std::size_t>(stats.particles) / particles_per_job) + 1);
    const auto run = [&](std::size_t share) {
        for (std::size_t index = count * share / shares; index < count * (share + 1) / shares;
             ++index) {
            function(*playing_[index]);
        }
    };
    jobs_->parallel_for(shares, std::cref(run));
}

void ParticleSystem::retire_finished() {
    std::erase_if(playing_, [&](Slot* slot) {
        const bool finished = slot->emitter.is_finished();
        if (finished) {
            idle_[std::bit_width(slot->emitter.swarm.capacity())].push_back(slot);
        }
        return finished;
    });
}

void ParticleSystem::begin_frame(float alpha) {
    const double passed = renderer.time - std::exchange(last_time_, renderer.time);
    const double seconds = std::min(passed * speed, longest_frame);
    ++frame_;
    instance_count_ = 0;
    follow_entities<PoseColumn>(*emitters_2d_, alpha);
    follow_entities<PoseColumn3D>(*emitters_3d_, alpha);

    for (Slot* slot : playing_) {
        slot->first.reset();
        look_up(*slot);
    }
    const auto runs = [](const Slot& slot) { return slot.effect != nullptr && !slot.paused; };
    for_each_playing([&](Slot& slot) {
        if (runs(slot)) {
            slot.emitter.move_particles(*slot.effect, seconds);
        }
    });
    std::uint32_t room = max_particles;
    for (const Slot* slot : playing_) {
        room -= slot->emitter.swarm.count();
    }
    // Births share one random stream, so they stay in order on this thread.
    stats = {};
    for (Slot* slot : playing_) {
        if (runs(*slot)) {
            slot->emitter.advance(*slot->effect, seconds, random_, room);
        }
        stats.particles += static_cast<std::int32_t>(slot->emitter.swarm.count());
    }
    retire_finished();
    stats.emitters = static_cast<std::int32_t>(playing_.size());
}

void ParticleSystem::collect(const View& view, float /*alpha*/,
                             std::vector<Instance>& /*instances*/, std::vector<Batch>& batches) {
    if (playing_.empty()) {
        return;
    }
    const Bounds area = view.bounds().grown(1 / view.scale());
    for (Slot* slot : playing_) {
        const Emitter& emitter = slot->emitter;
        if (emitter.is_3d() || emitter.swarm.count() == 0 || slot->hidden ||
            !view.sees(emitter.settings.layer)) {
            continue;
        }
        const Effect& effect = *slot->effect;
        slot->texture_size = renderer.textures.for_drawing(effect.def.texture).size;
        if (!emitter.touches(effect, slot->texture_size, area)) {
            continue;
        }
        if (!slot->first) {
            slot->first = instance_count_;
            instance_count_ += emitter.swarm.count();
        }
        batches.push_back({.layer = emitter.settings.layer,
                           .material = {effect.def.texture, effect.def.blend, effect.def.material},
                           .first = *slot->first,
                           .count = emitter.swarm.count(),
                           .buffer = buffer_,
                           .rank = Rank::OverSprites});
    }
}

void ParticleSystem::reserve(FrameEncoder& encoder) {
    encoder.reserve(buffer_, instance_count_);
}

void ParticleSystem::stage(FrameEncoder& encoder) {
    for_each_playing([&](const Slot& slot) {
        if (slot.first) {
            slot.emitter.build(*slot.effect, slot.texture_size,
                               encoder.staging(buffer_) + *slot.first);
        }
    });
}

void ParticleSystem::collect(const BillboardView& view, std::vector<Billboard>& billboards,
                             std::vector<BillboardBatch>& batches) {
    for (const Slot* slot : playing_) {
        const Emitter& emitter = slot->emitter;
        if (!emitter.is_3d() || emitter.swarm.count() == 0 || slot->hidden ||
            (emitter.settings.camera_layers & view.layers) == 0) {
            continue;
        }
        const Effect& effect = *slot->effect;
        const Size texture_size = renderer.textures.for_drawing(effect.def.texture).size;
        if (const auto batch =
                billboard_builder_.build(emitter, effect, texture_size, view, billboards)) {
            batches.push_back(*batch);
        }
    }
}

std::size_t ParticleSystem::memory_size() const {
    std::size_t size = 0;
    for (const Slot& slot : slots_) {
        size += sizeof slot + (sizeof(float) * Swarm::FieldCount * slot.emitter.swarm.capacity());
    }
    return size;
}

} // namespace karat
