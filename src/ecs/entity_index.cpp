#include "ecs/entity_index.hpp"

#include "core/fail.hpp"

#include <algorithm>

namespace karat {

void EntityIndex::require_room(std::size_t count) const {
    if (count > max_entities - (end() - vacancies.size())) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("a world holds at most {} entities", max_entities));
    }
}

std::vector<Entity> EntityIndex::reserve(std::size_t count) {
    require_room(count);
    std::vector<Entity> entities(count);
    const auto reused = static_cast<std::ptrdiff_t>(std::min(count, vacancies.size()));
    const auto fresh =
        std::transform(vacancies.rbegin(), vacancies.rbegin() + reused, entities.begin(),
                       [this](std::uint32_t index) { return reuse(index); });
    vacancies.erase(vacancies.end() - reused, vacancies.end());

    std::uint32_t index = extend(static_cast<std::uint32_t>(entities.end() - fresh));
    std::generate(fresh, entities.end(), [&] { return Entity{make_handle(index++, 1)}; });
    return entities;
}

std::vector<Entity> EntityIndex::upcoming(std::size_t count) const {
    require_room(count);
    std::vector<Entity> entities;
    for (auto index = vacancies.rbegin(); index != vacancies.rend() && entities.size() < count;
         ++index) {
        entities.push_back({make_handle(*index, slots[*index].generation)});
    }
    for (std::uint32_t index = end(); entities.size() < count; ++index) {
        entities.push_back({make_handle(index, 1)});
    }
    return entities;
}

void EntityIndex::release(std::span<const Entity> entities) {
    vacancies.resize(vacancies.size() + entities.size());
    std::ranges::transform(entities, vacancies.rbegin(),
                           [this](Entity entity) { return vacate(entity); });
}

} // namespace karat
