#include "ecs/spawn_matching.hpp"

#include "core/hash.hpp"

#include <algorithm>
#include <unordered_map>

namespace karat {

namespace {

std::uint64_t hash_value(const ComponentInfo& info, const std::byte* value, std::uint64_t hash) {
    for (std::size_t index = 0; index < info.offsets.size(); ++index) {
        // Entity ids are what is being worked out, so they are no evidence.
        if (const FieldType type = info.def.fields[index].type; type != FieldType::Entity) {
            hash = hash_bytes({value + info.offsets[index], field_size(type)}, hash);
        }
    }
    return hash;
}

/// Hashes an entity's values of the components that `table` has. One that it lacks is left out.
std::uint64_t hash_values(const Store& store, Entity entity, const Table& table) {
    const auto [own_table, row] = store.locate(entity);
    std::uint64_t hash = 0;
    for (const Column& column : table.columns()) {
        const Column* own = own_table->find(*column.type);
        if (own != nullptr && !column.type->info.read_only) {
            hash = hash_value(column.type->info, own->at(row), hash);
        }
    }
    return hash;
}

/// The share of their components that both have, from 0 to 1.
double likeness(const Table& a, const Table& b) {
    const auto is_own = [](const Column& column) { return !column.type->info.read_only; };
    const auto only_in = [](const Table& table, const Table& other) {
        return std::ranges::count_if(table.columns(),
                                     [&](const Column& column) { return lacks(&other, column); });
    };
    const auto shared = std::ranges::count_if(a.columns(), is_own) - only_in(a, b);
    const auto all = shared + only_in(a, b) + only_in(b, a);
    return all == 0 ? 1 : static_cast<double>(shared) / static_cast<double>(all);
}

/// A handle is valid in both runs only if its slot was reused as often in each.
bool could_be_same(const Spawned& a, const Spawned& b) {
    return a.entity && b.entity && handle_generation(a.entity.id) == handle_generation(b.entity.id);
}

class Matcher {
public:
    Matcher(std::span<const Spawned> earlier, std::span<const Spawned> later)
        : matches(later.size()), earlier_(earlier), later_(later), taken_(earlier.size()) {}

    template <typename Test>
    void pair_in_place(Test agree) {
        for (std::size_t place = 0; place < std::min(earlier_.size(), later_.size()); ++place) {
            if (!taken_[place] && !matches[place] && agree(earlier_[place], later_[place])) {
                pair(place, place);
            }
        }
    }

    void pair_equal(std::uint64_t Spawned::* key) {
        auto waiting = unpaired_by(key);
        for (std::size_t place = 0; place < earlier_.size(); ++place) {
            const auto found = waiting.find(earlier_[place].*key);
            if (!taken_[place] && found != waiting.end() && !found->second.empty()) {
                pair_with_next(place, found->second);
            }
        }
    }

    void pair_alike() {
        auto waiting = unpaired_by(&Spawned::kind);
        for (std::size_t place = 0; place < earlier_.size(); ++place) {
            const Spawned& old = earlier_[place];
            if (taken_[place] || old.dropped) {
                continue;
            }
            Places* best = nullptr;
            double best_likeness = 0;
            for (auto& [kind, places] : waiting) {
                if (places.empty() || !could_be_same(old, later_[places.back()])) {
                    continue;
                }
                const double found = likeness(*old.table, *later_[places.back()].table);
                const bool is_sooner = best != nullptr && places.back() < best->back();
                if (found > best_likeness || (found == best_likeness && is_sooner)) {
                    best = &places;
                    best_likeness = found;
                }
            }
            if (best != nullptr) {
                pair_with_next(place, *best);
            }
        }
    }

    std::vector<std::optional<std::size_t>> matches;

private:
    /// Places in `later_`, with the first at the back.
    using Places = std::vector<std::size_t>;
    using Groups = std::unordered_map<std::uint64_t, Places>;

    [[nodiscard]] Groups unpaired_by(std::uint64_t Spawned::* key) const {
        Groups groups;
        for (std::size_t place = later_.size(); place-- > 0;) {
            if (!matches[place]) {
                groups[later_[place].*key].push_back(place);
            }
        }
        return groups;
    }
    void pair(std::size_t earlier, std::size_t later) {
        taken_[earlier] = true;
        matches[later] = earlier;
    }
    void pair_with_next(std::size_t earlier, Places& places) {
        pair(earlier, places.back());
        places.pop_back();
    }

    std::span<const Spawned> earlier_;
    std::span<const Spawned> later_;
    std::vector<bool> taken_;
};

} // namespace

Spawned::Spawned(const Store& store, std::uint32_t slot) : index(slot) {
    const std::uint32_t generation = store.entities.slots[slot].generation;
    const Entity occupant{make_handle(slot, generation)};
    const Location location = store.locate(occupant);
    if (location.table == nullptr) {
        return;
    }
    entity = occupant;
    table = location.table;
    kind = generation;
    for (const Column& column : table->columns()) {
        if (!column.type->info.read_only) {
            kind = hash_bytes(detail::bytes_of(column.type->name_hash), kind);
        }
    }
    contents = kind + hash_values(store, entity, *table);
}

bool lacks(const Table* table, const Column& column) {
    return !column.type->info.read_only &&
           (table == nullptr || table->find(*column.type) == nullptr);
}

std::vector<std::optional<std::size_t>>
match_spawns(const Store& store, std::span<const Spawned> earlier, std::span<const Spawned> later) {
    Matcher matcher(earlier, later);
    matcher.pair_in_place(
        [](const Spawned& a, const Spawned& b) { return a.contents == b.contents; });
    matcher.pair_equal(&Spawned::contents);
    // One that has only gained components must not be taken for a new one of its old kind.
    matcher.pair_in_place([&](const Spawned& a, const Spawned& b) {
        return !a.dropped && could_be_same(a, b) && a.contents != a.kind &&
               a.contents == a.kind + hash_values(store, b.entity, *a.table);
    });
    matcher.pair_equal(&Spawned::kind);
    matcher.pair_alike();
    // What is left has nothing in common but its place, as when its one component is renamed.
    matcher.pair_in_place(
        [](const Spawned& a, const Spawned& b) { return !a.dropped && could_be_same(a, b); });
    return std::move(matcher.matches);
}

} // namespace karat
