#include "physics/contacts.hpp"

#include <algorithm>
#include <utility>

namespace karat::physics {

namespace {

template <typename Contact>
std::pair<std::uint64_t, std::uint64_t> pair_key(const Contact& contact) {
    return std::minmax(contact.a.id, contact.b.id);
}

template <typename Contact>
void swap_sides(Contact& contact) {
    std::swap(contact.a, contact.b);
    contact.normal = -contact.normal;
}

} // namespace

template <typename S>
void Contacts<S>::gather(const StepResult<S>& step) {
    news_.clear();
    const auto add = [&](const Sensed<S>& sensed, std::int32_t touches) {
        news_.push_back({{sensed, touches}, news_.size()});
    };
    for (const Sensed<S>& sensed : sensing_.look()) {
        add(sensed, 0);
    }
    for (const auto& [a, b, point, normal, speed] : step.began) {
        add({{.a = a, .b = b, .point = point, .normal = normal, .speed = speed}}, 1);
    }
    for (const Touch<S>& touch : step.ended) {
        add({{.a = touch.a, .b = touch.b}}, -1);
    }
    std::ranges::sort(news_, {}, [](const News& each) {
        return std::pair(pair_key(each.pair.contact), each.order);
    });
}

template <typename S>
void Contacts<S>::update(const StepResult<S>& step) {
    gather(step);
    next_.clear();
    auto old = pairs_.cbegin();
    for (auto first = news_.cbegin(); first != news_.cend();) {
        const auto key = pair_key(first->pair.contact);
        for (; old != pairs_.cend() && pair_key(old->contact) < key; ++old) {
            settle(&*old, {});
        }
        const auto last = std::find_if(first, news_.cend(), [&](const News& each) {
            return pair_key(each.pair.contact) != key;
        });
        const bool known = old != pairs_.cend() && pair_key(old->contact) == key;
        settle(known ? &*old++ : nullptr, {first, last});
        first = last;
    }
    for (; old != pairs_.cend(); ++old) {
        settle(&*old, {});
    }
    std::swap(pairs_, next_);
    by_collider_.clear();

    const bool any_stay_events = bodies_->groups().any_stay_events;
    for (const Pair<S>& pair : pairs_) {
        const ContactOf<S>& contact = pair.contact;
        if (contact.phase != ContactPhase::Stay) {
            entities_->world.send(contact);
        } else if (any_stay_events &&
                   (wants_stay_events(contact.a) || wants_stay_events(contact.b)) &&
                   !entities_->is_paused(contact.a) && !entities_->is_paused(contact.b)) {
            entities_->world.send(current(pair));
        }
    }
}

template <typename S>
void Contacts<S>::settle(const Pair<S>* old, std::span<const News> news) {
    const bool touched = old != nullptr && old->contact.phase != ContactPhase::Exit;
    const bool met = !news.empty() && news.front().pair.touches >= 0;
    if (!touched && !met) {
        return;
    }
    Pair<S>& pair = next_.emplace_back(met ? news.front().pair : *old);
    pair.touches = touched ? old->touches : 0;
    for (const News& each : news) {
        pair.touches += each.pair.touches;
    }
    if (!touched) {
        // Even if they parted again within the step.
        pair.contact.phase = ContactPhase::Enter;
        return;
    }
    if (!pair.contact.sensor && pair.contact.a != old->contact.a) {
        swap_sides(pair.contact);
    }
    pair.contact.speed = old->contact.speed;
    const auto is_frozen = [&](Entity collider, Entity other) {
        return entities_->world.alive(other) &&
               (entities_->is_paused(collider) ||
                entities_->is_paused(entities_->owner_of(collider)));
    };
    const bool lasts = pair.touches > 0 || (met && news.front().pair.touches == 0) ||
                       sensing_.passed_over(pair) || is_frozen(pair.contact.a, pair.contact.b) ||
                       is_frozen(pair.contact.b, pair.contact.a);
    pair.contact.phase = lasts ? ContactPhase::Stay : ContactPhase::Exit;
}

template <typename S>
bool Contacts<S>::wants_stay_events(Entity collider) const {
    const auto* found =
        entities_->store.template find<ColliderOf<S>>(collider, entities_->collider_type);
    return found != nullptr && found->stay_events;
}

template <typename S>
ContactOf<S> Contacts<S>::current(const Pair<S>& pair) {
    ContactOf<S> contact = pair.contact;
    if (contact.phase != ContactPhase::Stay || pair.touches == 0) {
        return contact;
    }
    touches_.clear();
    for (const Entity side : {contact.a, contact.b}) {
        const BodyId id = bodies_->find(entities_->owner_of(side));
        if (id != no_body && (*bodies_)[id].settings.kind == BodyKind::Dynamic) {
            bodies_->provider().touches(id, touches_);
            break;
        }
    }
    for (const Touch<S>& touch : touches_) {
        if (pair_key(touch) == pair_key(contact)) {
            contact.point = touch.point;
            contact.normal = touch.a == contact.a ? touch.normal : -touch.normal;
            break;
        }
    }
    return contact;
}

template <typename S>
void Contacts<S>::restore(const std::vector<Pair<S>>& pairs) {
    pairs_ = pairs;
    by_collider_.clear();
}

template <typename S>
bool Contacts<S>::belongs_to(Entity collider, Entity entity) const {
    return collider == entity || entities_->owner_of(collider) == entity;
}

template <typename S>
std::span<const std::uint32_t> Contacts<S>::pairs_of(Entity entity) {
    if (by_collider_.empty()) {
        for (std::uint32_t number = 0; number < pairs_.size(); ++number) {
            by_collider_.emplace_back(pairs_[number].contact.a.id, number);
            by_collider_.emplace_back(pairs_[number].contact.b.id, number);
        }
        std::ranges::sort(by_collider_);
    }
    chosen_.clear();
    for (Entity each = entity; each; each = entities_->next_in_tree(each, entity)) {
        if (!belongs_to(each, entity)) {
            continue;
        }
        for (const auto& [collider, number] : std::ranges::equal_range(
                 by_collider_, each.id, {}, [](const auto& entry) { return entry.first; })) {
            chosen_.push_back(number);
        }
    }
    std::ranges::sort(chosen_);
    chosen_.erase(std::ranges::unique(chosen_).begin(), chosen_.end());
    return chosen_;
}

template <typename S>
std::vector<ContactOf<S>> Contacts<S>::of(Entity entity) {
    std::vector<ContactOf<S>> result;
    if (!entity) {
        for (const Pair<S>& pair : pairs_) {
            result.push_back(current(pair));
        }
        return result;
    }
    for (const std::uint32_t number : pairs_of(entity)) {
        ContactOf<S>& contact = result.emplace_back(current(pairs_[number]));
        if (!belongs_to(contact.a, entity)) {
            swap_sides(contact);
        }
    }
    return result;
}

template <typename S>
bool Contacts<S>::touching(Entity a, Entity b) {
    return std::ranges::any_of(pairs_of(a), [&](std::uint32_t number) {
        const ContactOf<S>& contact = pairs_[number].contact;
        return contact.phase != ContactPhase::Exit &&
               ((belongs_to(contact.a, a) && belongs_to(contact.b, b)) ||
                (belongs_to(contact.a, b) && belongs_to(contact.b, a)));
    });
}

template class Contacts<Space2D>;
template class Contacts<Space3D>;

} // namespace karat::physics
