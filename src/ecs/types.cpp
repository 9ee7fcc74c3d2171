#include "ecs/types.hpp"

#include "core/fail.hpp"
#include "core/hash.hpp"

#include <algorithm>
#include <numeric>

namespace karat {

namespace {

constexpr std::size_t max_types = 16384;

void require_same(const ComponentDef& known, const ComponentDef& again) {
    if (known.fields != again.fields) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} is already declared with other fields", known.name),
             "give one of the two another name");
    }
    // Using a C++ type declares it without flags, which must not undo an earlier declaration.
    if ((again.presentation && !known.presentation) || (again.main_thread && !known.main_thread)) {
        fail(ErrorCode::InvalidState,
             fmt::format("{} is already declared without that flag", known.name),
             "declare it before its first use");
    }
}

} // namespace

void ComponentType::set_info(ComponentInfo new_info) {
    info = std::move(new_info);
    hash_order.resize(info.def.fields.size());
    std::iota(hash_order.begin(), hash_order.end(), 0U);
    std::ranges::sort(hash_order, {}, [&](std::uint32_t field) -> const std::string& {
        return info.def.fields[field].name;
    });
}

void ComponentType::fail_read_only() const {
    fail(ErrorCode::InvalidArgument, fmt::format("only the engine may change {}", name()),
         "ask for it as read-only, and use set_parent and the entity's own transform");
}

const std::byte* ComponentType::defaults_for(std::span<const std::byte> bytes) const {
    if (!bytes.empty()) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a {} has {} bytes, but {} were given", name(), info.size, bytes.size()));
    }
    return info.def.defaults.data();
}

ComponentType& TypeRegistry::declare(const ComponentDef& def) {
    ComponentInfo info = lay_out(def);
    if (ComponentType* known = find(def.name)) {
        require_same(known->info.def, info.def);
        return *known;
    }
    if (types_.size() == max_types) {
        fail(ErrorCode::LimitExceeded, fmt::format("a world has at most {} types", max_types));
    }
    auto type = std::make_unique<ComponentType>();
    type->set_info(std::move(info));
    type->index = static_cast<std::uint32_t>(types_.size());
    type->id = {make_handle(type->index, owner_)};
    type->name_hash = hash_text(def.name);
    by_name_.emplace(def.name, type.get());
    return *types_.emplace_back(std::move(type));
}

ComponentType* TypeRegistry::find(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? nullptr : found->second;
}

} // namespace karat
