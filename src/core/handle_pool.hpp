// Generational handles: an index in the low 32 bits and a generation in the high 32.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace karat {

constexpr std::uint64_t make_handle(std::uint32_t index, std::uint32_t generation) {
    return (std::uint64_t{generation} << 32U) | index;
}
constexpr std::uint32_t handle_index(std::uint64_t id) {
    return static_cast<std::uint32_t>(id);
}
constexpr std::uint32_t handle_generation(std::uint64_t id) {
    return static_cast<std::uint32_t>(id >> 32U);
}
/// Skips zero, so that no live handle is ever null.
constexpr std::uint32_t next_generation(std::uint32_t generation) {
    return generation == UINT32_MAX ? 1 : generation + 1;
}

/// A first generation far from any other owner's, so that a foreign handle is seen as stale.
std::uint32_t unique_generation();

[[noreturn]] void fail_stale_handle(std::string_view kind, std::uint64_t id);

/// Owns values and names them by `Handle`, a struct with a 64-bit `id`. Inserting may move values.
template <typename Handle, typename Value>
class HandlePool {
public:
    /// `kind` names the values in errors, as in "texture". It must outlive the pool.
    explicit HandlePool(std::string_view kind) : kind_(kind) {}

    Handle insert(Value value) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.push_back({first_generation_, std::nullopt});
        }
        const std::uint32_t index = free_.back();
        slots_[index].value.emplace(std::move(value));
        free_.pop_back();
        return Handle{make_handle(index, slots_[index].generation)};
    }

    /// Null if the handle is not live.
    [[nodiscard]] Value* find(Handle handle) {
        const std::uint32_t index = handle_index(handle.id);
        if (index >= slots_.size() || slots_[index].generation != handle_generation(handle.id)) {
            return nullptr;
        }
        std::optional<Value>& value = slots_[index].value;
        return value ? &*value : nullptr;
    }

    [[nodiscard]] Value& get(Handle handle) {
        Value* value = find(handle);
        if (value == nullptr) [[unlikely]] {
            fail_stale_handle(kind_, handle.id);
        }
        return *value;
    }

    void erase(Handle handle) {
        static_cast<void>(get(handle));
        Slot& slot = slots_[handle_index(handle.id)];
        slot.value.reset();
        slot.generation = next_generation(slot.generation);
        free_.push_back(handle_index(handle.id));
    }

    /// Calls `visit(handle, value)` for every live value.
    template <typename Visit>
    void for_each(Visit visit) {
        for (std::uint32_t index = 0; index < slots_.size(); ++index) {
            Slot& slot = slots_[index];
            if (slot.value) {
                visit(Handle{make_handle(index, slot.generation)}, *slot.value);
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return slots_.size() - free_.size(); }

private:
    struct Slot {
        std::uint32_t generation;
        std::optional<Value> value;
    };

    std::string_view kind_;
    std::uint32_t first_generation_ = unique_generation();
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
};

} // namespace karat
