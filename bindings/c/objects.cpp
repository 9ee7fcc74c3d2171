#include "c/objects.hpp"

#include "core/fail.hpp"
#include "core/handle_pool.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

namespace karat::c {

namespace {

constexpr std::uint32_t block_size = 1024;
constexpr std::uint32_t max_blocks = 16 * 1024;

/// Entries never move and are never freed, so a stale handle can always be looked up.
struct ObjectTable {
    std::array<std::atomic<ObjectEntry*>, max_blocks> blocks{};
    std::mutex mutex;
    std::uint32_t size = 0;
    std::vector<std::uint32_t> free;

    [[nodiscard]] ObjectEntry* at(std::uint32_t index) const {
        ObjectEntry* block =
            index / block_size < max_blocks ? blocks[index / block_size].load() : nullptr;
        return block != nullptr ? &block[index % block_size] : nullptr;
    }

    std::uint32_t take_index() {
        if (!free.empty()) {
            const std::uint32_t index = free.back();
            free.pop_back();
            return index;
        }
        if (size == block_size * max_blocks) {
            fail(ErrorCode::LimitExceeded, fmt::format("{} objects exist already", size),
                 "destroy each object when you have finished with it");
        }
        if (size % block_size == 0) {
            blocks[size / block_size] = new ObjectEntry[block_size];
        }
        at(size)->generation = unique_generation();
        return size++;
    }
};

ObjectTable& table() {
    // Never destroyed, since a language's finalisers may run after static destructors.
    static auto* const objects = new ObjectTable();
    return *objects;
}

bool is_in_use(const ObjectEntry& entry) {
    return entry.uses > 0 ||
           std::ranges::any_of(entry.dependants,
                               [](const ObjectEntry* dependant) { return is_in_use(*dependant); });
}

using Doomed = std::vector<std::pair<void (*)(void*), void*>>;

/// Lists the objects to delete, dependants first.
void retire(ObjectEntry& entry, Doomed& doomed) {
    for (ObjectEntry* dependant : entry.dependants) {
        retire(*dependant, doomed);
    }
    entry.dependants.clear();
    table().free.push_back(handle_index(entry.id.exchange(0)));
    if (entry.destroy != nullptr) {
        doomed.emplace_back(entry.destroy, entry.object);
    }
    entry.object = nullptr;
}

} // namespace

ObjectEntry& find_entry(std::uint64_t id, const char* class_name) {
    ObjectEntry* entry = table().at(handle_index(id));
    if (id == 0) [[unlikely]] {
        fail(ErrorCode::StaleHandle, fmt::format("the {} is null", class_name));
    }
    if (entry == nullptr || entry->id != id) [[unlikely]] {
        fail(ErrorCode::StaleHandle,
             fmt::format("this {} has been destroyed, or what it belonged to has", class_name));
    }
    if (entry->class_name != class_name) [[unlikely]] {
        fail(ErrorCode::StaleHandle,
             fmt::format("a {} was given in place of a {}", entry->class_name, class_name));
    }
    return *entry;
}

std::uint64_t add_entry(void* object, const char* class_name, void (*destroy)(void*),
                        ObjectEntry* source) {
    const std::scoped_lock lock(table().mutex);
    if (destroy == nullptr) {
        for (const ObjectEntry* known : source->dependants) {
            if (known->object == object && known->class_name == class_name) {
                return known->id;
            }
        }
    }
    const std::uint32_t index = table().take_index();
    ObjectEntry& entry = *table().at(index);
    if (source != nullptr) {
        source->dependants.push_back(&entry);
    }
    entry.generation = next_generation(entry.generation);
    entry.class_name = class_name;
    entry.object = object;
    entry.destroy = destroy;
    entry.source = source;
    return entry.id = make_handle(index, entry.generation);
}

void require_destroyable(const ObjectEntry& entry) {
    const std::scoped_lock lock(table().mutex);
    if (entry.destroy == nullptr) {
        fail(ErrorCode::InvalidArgument, fmt::format("this {} belongs to a {}, and ends with it",
                                                     entry.class_name, entry.source->class_name));
    }
    if (is_in_use(entry)) {
        fail(ErrorCode::InvalidState,
             fmt::format("a {} cannot be destroyed during one of its own calls", entry.class_name),
             "to end a game from a system, call quit");
    }
}

void destroy_entry(ObjectEntry& entry) {
    Doomed doomed;
    {
        const std::scoped_lock lock(table().mutex);
        if (entry.source != nullptr) {
            std::erase(entry.source->dependants, &entry);
        }
        retire(entry, doomed);
    }
    // Outside the lock: these release callbacks, which may call back in.
    for (const auto& [destroy, object] : doomed) {
        destroy(object);
    }
}

} // namespace karat::c
