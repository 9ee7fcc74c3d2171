// The component, resource and event types that one world knows.
#pragma once

#include "core/handle_pool.hpp"

#include <karat/component.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

struct ComponentType {
    ComponentInfo info;
    ComponentId id;
    /// Depends on the order of declaration, so it must never reach the hash or an iteration order.
    std::uint32_t index = 0;
    std::uint64_t name_hash = 0;
    /// Field numbers sorted by name: the order in which they are hashed.
    std::vector<std::uint32_t> hash_order;
    /// Worked out from other state, and so left out of the hash.
    bool derived = false;
    /// Its columns keep the previous tick's values, for drawing between ticks.
    bool interpolated = false;
    /// Its columns record when each row was added. Off until a query asks.
    bool tracks_added = false;
    /// C++ code knows its layout, so a reload cannot change it.
    bool native = false;
    /// Only a saved game has described it. The game's own declaration may still give it other
    /// fields, as C++ and Python declare a type when they first use it.
    bool provisional = false;

    void set_info(ComponentInfo new_info);
    [[nodiscard]] const std::string& name() const { return info.def.name; }
    /// `bytes` if it is one value, the defaults if it is empty, and otherwise an error.
    [[nodiscard]] const std::byte* value_or_default(std::span<const std::byte> bytes) const {
        if (bytes.size() == info.size) [[likely]] {
            return bytes.data();
        }
        return defaults_for(bytes);
    }

    void require_writable() const {
        if (info.read_only) [[unlikely]] {
            fail_read_only();
        }
    }

    /// Calls `visit(address)` for each field of one type in one value.
    template <typename Byte, typename Visit>
    void for_each_field(FieldType type, Byte* value, Visit visit) const {
        for (std::size_t field = 0; field < info.offsets.size(); ++field) {
            if (info.def.fields[field].type == type) {
                visit(value + info.offsets[field]);
            }
        }
    }

private:
    [[noreturn]] void fail_read_only() const;
    [[nodiscard]] const std::byte* defaults_for(std::span<const std::byte> bytes) const;
};

class TypeRegistry {
public:
    /// Returns the type of that name if it has the same fields.
    ComponentType& declare(const ComponentDef& def);
    [[nodiscard]] ComponentType* find(std::string_view name) const;

    [[nodiscard]] ComponentType& get(ComponentId id) const {
        const std::uint32_t index = handle_index(id.id);
        if (handle_generation(id.id) != owner_ || index >= types_.size()) [[unlikely]] {
            fail_stale_handle("component type", id.id);
        }
        return *types_[index];
    }

    [[nodiscard]] const std::vector<std::unique_ptr<ComponentType>>& all() const { return types_; }
    /// Tells this world's handles and snapshots from another's.
    [[nodiscard]] std::uint32_t owner() const { return owner_; }

private:
    std::uint32_t owner_ = unique_generation();
    std::vector<std::unique_ptr<ComponentType>> types_;
    std::map<std::string, ComponentType*, std::less<>> by_name_;
};

} // namespace karat
