#include "net/replica.hpp"

#include <cmath>
#include <numbers>

namespace karat::net {

namespace {

double between(const Slot& slot, Word from, Word to, double share) {
    const double start = slot.real(from);
    const double way = slot.real(to) - start;
    if (from == to || slot.glide == Slot::Glide::None || !std::isfinite(way)) {
        return start;
    }
    const bool turns = slot.glide == Slot::Glide::Angle;
    return start + (share * (turns ? std::remainder(way, 2 * std::numbers::pi) : way));
}

} // namespace

Entity Replica::to_local(Entity shared) const {
    const auto found = copies_.find(shared.id);
    return found != copies_.end() ? found->second.local : Entity();
}

Entity Replica::to_shared(Entity local) const {
    const auto found = originals_.find(local.id);
    return found != originals_.end() ? found->second : Entity();
}

Replica::Copy& Replica::mark(const Record& record) {
    Copy& copy = copies_[record.entity().id];
    copy.seen_in_pass = pass_;
    return copy;
}

void Replica::bring_to_life(const Record& record, Copy& copy) {
    if (!world_->alive(copy.local)) {
        originals_.erase(copy.local.id);
        copy.local = world_->spawn(Replicated{});
        originals_[copy.local.id] = record.entity();
    }
}

void Replica::despawn(Copy& copy) {
    const Entity local = std::exchange(copy.local, {});
    originals_.erase(local.id);
    if (!world_->alive(local)) {
        return;
    }
    // Whether those go is for the server to say.
    for (const Entity child : world_->children(local)) {
        if (originals_.contains(child.id)) {
            world_->set_parent(child, {});
        }
    }
    world_->despawn(local);
}

void Replica::show(const Frame& from, const Frame& to, double share) {
    ++pass_;
    // All of them first, since a field may name any.
    for (const Record& record : from.records) {
        if (record.key != 0) {
            if (Copy& copy = mark(record); copy.role == Role::Shown) {
                bring_to_life(record, copy);
            }
        }
    }
    for (auto entry = copies_.begin(); entry != copies_.end();) {
        Copy& copy = entry->second;
        if (copy.seen_in_pass == pass_ || copy.role == Role::Predicted) {
            ++entry;
            continue;
        }
        despawn(copy);
        entry = copies_.erase(entry);
    }
    auto later = to.records.begin();
    for (const Record& record : from.records) {
        while (later != to.records.end() && later->key < record.key) {
            ++later;
        }
        if (record.key == 0 || copies_.at(record.entity().id).role == Role::Shown) {
            const bool goes_on = later != to.records.end() && later->is_like(record);
            const std::span<const Word> words = from.words_of(record);
            write(record, {from, words, goes_on ? to.words_of(*later) : words, share});
        }
    }
}

void Replica::correct(const Frame& newest, std::int32_t owner) {
    ++pass_;
    for (const Record& record : newest.records) {
        if (newest.owner_of(record) == owner) {
            Copy& copy = mark(record);
            copy.role = Role::Predicted;
            bring_to_life(record, copy);
        } else if (const auto known = copies_.find(record.entity().id); known != copies_.end()) {
            known->second.role = Role::Shown;
        }
    }
    for (auto& [id, copy] : copies_) {
        if (copy.role == Role::Predicted && copy.seen_in_pass != pass_) {
            copy.role = Role::Departed;
            despawn(copy);
        }
    }
    despawn_strays();
    for (const Record& record : newest.records) {
        if (newest.owner_of(record) == owner) {
            const std::span<const Word> words = newest.words_of(record);
            write(record, {newest, words, words});
        }
    }
}

void Replica::despawn_strays() {
    std::vector<Entity> strays;
    world_->query<const Replicated>().each([&](Entity entity, const Replicated& /*mark*/) {
        if (!originals_.contains(entity.id)) {
            strays.push_back(entity);
        }
    });
    for (const Entity stray : strays) {
        Copy copy{stray};
        despawn(copy);
    }
}

void Replica::despawn_all() {
    copies_.clear();
    originals_.clear();
    despawn_strays();
}

void Replica::write(const Record& record, const Blend& blend) {
    const Entity entity = record.key != 0 ? to_local(record.entity()) : Entity();
    // It was under an entity of the client's own, which has gone.
    if (entity && !world_->alive(entity)) {
        return;
    }
    std::size_t word = Schema::parent_word + 1;
    for (std::size_t index = 0; index < schema_->types().size(); ++index) {
        const SharedType& shared = schema_->types()[index];
        if (has_type(record.shape->mask, index)) {
            unpack(shared, blend, word);
            put(entity, shared.type->id);
            word += shared.slots.size();
        } else if (!entity) {
            world_->remove_resource(shared.type->id);
        } else if (world_->has_component(entity, shared.type->id)) {
            world_->remove_component(entity, shared.type->id);
        }
    }
    if (entity) {
        link(entity, to_local({static_cast<std::uint64_t>(blend.from[Schema::parent_word])}));
    }
}

/// What is as it should be is not marked as changed, and a sleeping body sleeps on.
void Replica::put(Entity entity, ComponentId type) {
    if (!entity) {
        world_->set_resource({type, value_});
    } else if (!world_->has_component(entity, type)) {
        world_->add_component(entity, {type, value_});
    } else if (!std::ranges::equal(world_->read_component(entity, type), value_)) {
        std::ranges::copy(value_, world_->write_component(entity, type).begin());
    }
}

void Replica::link(Entity child, Entity parent) {
    if (parent && !world_->alive(parent)) {
        parent = {};
    }
    if (world_->parent(child) == parent) {
        return;
    }
    // Two that trade places would be each other's ancestors until both have moved.
    for (Entity above = parent; above; above = world_->parent(above)) {
        if (above == child) {
            return;
        }
    }
    world_->set_parent(child, parent);
}

void Replica::unpack(const SharedType& shared, const Blend& blend, std::size_t first_word) {
    value_.assign(shared.type->info.size, std::byte{0});
    for (std::size_t index = 0; index < shared.slots.size(); ++index) {
        const Slot& slot = shared.slots[index];
        const std::size_t at = first_word + index;
        const Word word = blend.from[at];
        std::byte* field = &value_[slot.offset];
        if (slot.field.type == FieldType::Quat) {
            unpack_quaternion(std::span(shared.slots).subspan(index, 4), blend, at);
            index += 3;
        } else if (slot.kind == Slot::Kind::Real) {
            slot.store_real(between(slot, word, blend.to[at], blend.share), value_.data());
        } else if (slot.kind == Slot::Kind::Entity) {
            store(field, to_local({static_cast<std::uint64_t>(word)}));
        } else if (slot.kind == Slot::Kind::Whole) {
            const Word whole = slot.field.type == FieldType::Bool ? Word{word != 0} : word;
            std::memcpy(field, &whole, slot.size);
        } else if (word != 0) {
            ByteReader in(*blend.frame.values.at(word));
            codec_.read_field(in, slot.field, field);
        }
    }
}

/// By the shorter way round, and of length 1 again.
void Replica::unpack_quaternion(std::span<const Slot> slots, const Blend& blend, std::size_t word) {
    std::array<double, 4> from{};
    std::array<double, 4> to{};
    double alike = 0;
    for (std::size_t part = 0; part < 4; ++part) {
        from[part] = slots[part].real(blend.from[word + part]);
        to[part] = slots[part].real(blend.to[word + part]);
        alike += from[part] * to[part];
    }
    const double share = slots[0].glide != Slot::Glide::None && from != to ? blend.share : 0;
    double squares = 0;
    for (std::size_t part = 0; part < 4; ++part) {
        from[part] = std::lerp(from[part], alike < 0 ? -to[part] : to[part], share);
        squares += from[part] * from[part];
    }
    const bool is_exact = share == 0 && slots[0].step == 0;
    const double length = is_exact || squares == 0 ? 1 : std::sqrt(squares);
    for (std::size_t part = 0; part < 4; ++part) {
        slots[part].store_real(from[part] / length, value_.data());
    }
}

} // namespace karat::net
