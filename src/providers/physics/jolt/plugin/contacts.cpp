#include "providers/physics/jolt/plugin/contacts.hpp"

#include <algorithm>
#include <cmath>

namespace karat::jolt {

namespace {

/// A manifold as the owner of its contact sees it.
struct Meeting {
    Meeting(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold)
        : swapped(!first.IsDynamic() || (second.IsDynamic() && id_of(second) < id_of(first))),
          owner(swapped ? second : first), other(swapped ? first : second),
          leaf(swapped ? manifold.mSubShapeID2 : manifold.mSubShapeID1),
          other_leaf(swapped ? manifold.mSubShapeID1 : manifold.mSubShapeID2),
          depth(manifold.mPenetrationDepth),
          normal(swapped ? -manifold.mWorldSpaceNormal : manifold.mWorldSpaceNormal) {
        const JPH::ContactPoints& points =
            swapped ? manifold.mRelativeContactPointsOn1 : manifold.mRelativeContactPointsOn2;
        JPH::Vec3 sum = JPH::Vec3::sZero();
        for (const JPH::Vec3 each : points) {
            sum += each;
        }
        point = manifold.mBaseOffset + sum / static_cast<float>(points.size());
    }

    [[nodiscard]] float closing_speed() const {
        return (owner.GetPointVelocity(point) - other.GetPointVelocity(point)).Dot(normal);
    }

    bool swapped;
    const JPH::Body& owner;
    const JPH::Body& other;
    JPH::SubShapeID leaf;
    JPH::SubShapeID other_leaf;
    float depth;
    JPH::Vec3 normal;
    JPH::Vec3 point;
};

/// Whether one-way parts let the other body through. They stop what was outside their top a step
/// ago, and go on holding it.
bool passes_through(const Meeting& meeting, const Part& part, const Part& other_part, bool held,
                    float seconds) {
    if (!part.surface.one_way && !other_part.surface.one_way) {
        return false;
    }
    const auto misses_top = [](const Part& side, const JPH::Body& body, JPH::Vec3Arg outward) {
        return side.surface.one_way && !is_on_top(body.GetRotation() * to_jolt(side.top), outward);
    };
    if (misses_top(part, meeting.owner, meeting.normal) ||
        misses_top(other_part, meeting.other, -meeting.normal)) {
        return true;
    }
    constexpr float leaving_speed = 0.1F;
    const float speed = meeting.closing_speed();
    return !held && (speed < -leaving_speed || meeting.depth > speed * seconds + 4 * slop);
}

} // namespace

/// Jolt calls this on many threads, but on only one for any two bodies.
void Contacts::OnContactAdded(const JPH::Body& first, const JPH::Body& second,
                              const JPH::ContactManifold& manifold,
                              JPH::ContactSettings& settings) {
    const Meeting meeting(first, second, manifold);
    Key key{.owner = id_of(meeting.owner), .other = id_of(meeting.other)};
    const auto part = [this](BodyId body, std::uint32_t index) -> const Part& {
        return scene_->blueprint(body).parts[index];
    };
    const bool plain = is_plain(first) && is_plain(second);
    if (!plain) {
        key.part = scene_->blueprint(key.owner).part_index(meeting.leaf);
        key.other_part = scene_->blueprint(key.other).part_index(meeting.other_leaf);
    }
    Contact* known = find(key);
    if (known == nullptr || known->seen) {
        further_manifolds_.fetch_add(1, std::memory_order_relaxed);
    }
    if (!plain) {
        const Part& a = part(key.owner, key.part);
        const Part& b = part(key.other, key.other_part);
        settings.mCombinedFriction = std::sqrt(a.surface.friction * b.surface.friction);
        settings.mCombinedRestitution = std::max(a.surface.restitution, b.surface.restitution);
        if (passes_through(meeting, a, b, known != nullptr, seconds_)) {
            settings.mIsSensor = true;
            return;
        }
    }

    const Rank rank{meeting.depth, meeting.leaf.GetValue(), meeting.other_leaf.GetValue()};
    if (known != nullptr) {
        if (!std::exchange(known->seen, true) || rank > known->rank) {
            known->rank = rank;
            known->touch.point = to_karat(meeting.point);
            known->touch.normal = to_karat(meeting.normal);
        }
        return;
    }
    // Two that are only near begin to touch in the step that closes the gap.
    const float speed = std::max(meeting.closing_speed(), 0.0F);
    if (meeting.depth + speed * seconds_ >= -slop) {
        const Touch touch{.a = part(key.owner, key.part).surface.entity,
                          .b = part(key.other, key.other_part).surface.entity,
                          .point = to_karat(meeting.point),
                          .normal = to_karat(meeting.normal),
                          .speed = speed};
        const std::scoped_lock lock(fresh_mutex_);
        fresh_.push_back({.key = key, .rank = rank, .touch = touch});
    }
}

void Contacts::begin_step(const Scene& scene, float seconds) {
    scene_ = &scene;
    seconds_ = seconds;
    further_manifolds_ = 0;
}

void Contacts::end_step(std::span<const BodyId> stirred, StepResult& result) {
    for (const BodyId body : stirred) {
        std::vector<Contact>& owned = bodies_[body].owned;
        auto kept = owned.begin();
        for (Contact& contact : owned) {
            if (!std::exchange(contact.seen, false)) {
                end(contact);
            } else if (&*kept++ != &contact) {
                kept[-1] = contact;
            }
        }
        owned.erase(kept, owned.end());
    }
    result.ended.insert(result.ended.end(), ended_.begin(), ended_.end());
    ended_.clear();

    std::ranges::sort(fresh_, [](const Contact& a, const Contact& b) {
        return a.key != b.key ? a.key < b.key : a.rank > b.rank;
    });
    for (const Contact& contact : fresh_) {
        if (find(contact.key) == nullptr) {
            insert(contact);
            result.began.push_back(contact.touch);
        }
    }
    fresh_.clear();
}

void Contacts::add_body(BodyId body) {
    if (body >= bodies_.size()) {
        bodies_.resize(body + 1);
    }
}

void Contacts::remove_body(BodyId body) {
    for (const Contact& contact : std::exchange(bodies_[body].owned, {})) {
        end(contact);
    }
    while (!bodies_[body].owners.empty()) {
        const BodyId owner = bodies_[body].owners.back();
        for (const Contact& contact : between(owner, body)) {
            end(contact);
        }
        std::erase_if(bodies_[owner].owned,
                      [&](const Contact& contact) { return contact.key.other == body; });
    }
}

std::span<const Contacts::Contact> Contacts::between(BodyId owner, BodyId other) const {
    return std::ranges::equal_range(bodies_[owner].owned, other, {},
                                    [](const Contact& contact) { return contact.key.other; });
}

Contacts::Contact* Contacts::find(const Key& key) {
    std::vector<Contact>& owned = bodies_[key.owner].owned;
    const auto found = std::ranges::lower_bound(owned, key, {}, &Contact::key);
    return found != owned.end() && found->key == key ? &*found : nullptr;
}

void Contacts::insert(const Contact& contact) {
    std::vector<Contact>& owned = bodies_[contact.key.owner].owned;
    owned.insert(std::ranges::lower_bound(owned, contact.key, {}, &Contact::key), contact);
    std::vector<BodyId>& owners = bodies_[contact.key.other].owners;
    owners.insert(std::ranges::upper_bound(owners, contact.key.owner), contact.key.owner);
    ++count_;
}

void Contacts::end(const Contact& contact) {
    std::vector<BodyId>& owners = bodies_[contact.key.other].owners;
    owners.erase(std::ranges::lower_bound(owners, contact.key.owner));
    ended_.push_back(contact.touch);
    --count_;
}

Contacts::Saved Contacts::save() const {
    Saved saved{.ended = ended_};
    saved.contacts.reserve(count_);
    for (const OfBody& body : bodies_) {
        saved.contacts.insert(saved.contacts.end(), body.owned.begin(), body.owned.end());
    }
    return saved;
}

void Contacts::restore(const Saved& saved) {
    for (OfBody& body : bodies_) {
        body.owned.clear();
        body.owners.clear();
    }
    count_ = 0;
    ended_ = saved.ended;
    for (const Contact& contact : saved.contacts) {
        insert(contact);
    }
}

} // namespace karat::jolt
