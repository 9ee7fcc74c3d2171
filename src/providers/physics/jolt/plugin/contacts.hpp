// Which parts touch. Jolt's own events will not do: they are for each triangle, they begin
// centimetres early, they end when a body sleeps, and their order depends on the threads.
#pragma once

#include "providers/physics/jolt/plugin/scene.hpp"

#include <atomic>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

namespace karat::jolt {

class Contacts final : public JPH::ContactListener {
public:
    /// It belongs to a dynamic body: of two, the one with the lower id.
    struct Key {
        BodyId owner = 0;
        BodyId other = 0;
        std::uint32_t part = 0;
        std::uint32_t other_part = 0;

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    /// Of the manifolds that two parts have, the greatest speaks for them.
    struct Rank {
        float depth = 0;
        std::uint32_t leaf = 0;
        std::uint32_t other_leaf = 0;

        friend auto operator<=>(const Rank&, const Rank&) = default;
    };

    struct Contact {
        Key key;
        Rank rank;
        bool seen = false; ///< In the step that is running.
        Touch touch;
    };

    struct Saved {
        std::vector<Contact> contacts;
        std::vector<Touch> ended;
    };

    /// About how many of Jolt's manifolds the latest step had. A contact may have hundreds.
    [[nodiscard]] std::size_t manifolds() const { return count_ + further_manifolds_; }

    [[nodiscard]] std::size_t memory_size() const {
        return (bodies_.size() * sizeof(OfBody)) + (count_ * (sizeof(Contact) + sizeof(BodyId)));
    }

    void add_body(BodyId body);
    /// Ends its contacts, which the next step reports.
    void remove_body(BodyId body);
    /// Calls `visit(contact)` for each that the body has.
    void for_each(BodyId body, const auto& visit) const {
        for (const Contact& contact : bodies_[body].owned) {
            visit(contact);
        }
        BodyId previous = physics::no_body;
        for (const BodyId owner : bodies_[body].owners) {
            if (std::exchange(previous, owner) != owner) {
                for (const Contact& contact : between(owner, body)) {
                    visit(contact);
                }
            }
        }
    }

    void begin_step(const Scene& scene, float seconds);
    /// `stirred` are the bodies that were awake in it.
    void end_step(std::span<const BodyId> stirred, StepResult& result);

    [[nodiscard]] Saved save() const;
    void restore(const Saved& saved);

    void OnContactAdded(const JPH::Body& first, const JPH::Body& second,
                        const JPH::ContactManifold& manifold,
                        JPH::ContactSettings& settings) override;
    void OnContactPersisted(const JPH::Body& first, const JPH::Body& second,
                            const JPH::ContactManifold& manifold,
                            JPH::ContactSettings& settings) override {
        OnContactAdded(first, second, manifold, settings);
    }

private:
    struct OfBody {
        std::vector<Contact> owned; ///< In order of key.
        std::vector<BodyId> owners; ///< Of its other contacts, once for each, in order.
    };

    [[nodiscard]] std::span<const Contact> between(BodyId owner, BodyId other) const;
    Contact* find(const Key& key);
    void insert(const Contact& contact);
    /// Does all but take it out of its owner's list.
    void end(const Contact& contact);

    const Scene* scene_ = nullptr;
    float seconds_ = 0;
    std::vector<OfBody> bodies_;
    std::size_t count_ = 0;
    /// All but the first of each lasting contact, so that threads seldom meet here.
    std::atomic<std::size_t> further_manifolds_ = 0;
    std::vector<Touch> ended_;
    std::mutex fresh_mutex_;
    std::vector<Contact> fresh_;
};

} // namespace karat::jolt
