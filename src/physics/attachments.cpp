#include "physics/attachments.hpp"

#include <algorithm>
#include <utility>

namespace karat::physics {

std::vector<Attachment>::iterator Attachments::place_of(Entity owner, std::uint64_t key) {
    return std::ranges::lower_bound(
        state, std::pair(owner.id, key), {},
        [](const Attachment& each) { return std::pair(each.owner.id, each.key); });
}

void Attachments::set(Entity owner, std::uint64_t key, std::uint64_t version,
                      const Pose<Space2D>& pose, PieceList<Space2D> pieces) {
    const Subject subject{"Transform2D", owner};
    subject.finite("position", pose.position);
    subject.finite("rotation", pose.rotation);
    remove(owner, key);
    BodyId body = no_body;
    if (!pieces.all().empty()) {
        body = bodies_->add({.entity = owner,
                             .role = Role::Attachment,
                             .pose = pose,
                             .shape = std::make_shared<const BodyShape<Space2D>>(
                                 BodyShape<Space2D>{.pieces = std::move(pieces)})});
    }
    state.insert(place_of(owner, key), {owner, key, version, pose, body});
}

void Attachments::remove(Entity owner, std::uint64_t key) {
    const auto found = place_of(owner, key);
    if (found == state.end() || found->owner != owner || found->key != key) {
        return;
    }
    if (found->body != no_body) {
        bodies_->remove(found->body);
    }
    state.erase(found);
}

} // namespace karat::physics
