#include "net/desync_watch.hpp"

namespace karat::net {

namespace {

constexpr std::uint64_t hashes_in_a_message = 15;
constexpr std::size_t most_kept_hashes = 4096;

} // namespace

void DesyncWatch::add_own(std::uint64_t hash) {
    own_.values.push_back(static_cast<ShortHash>(hash));
    if (own_.values.size() > most_kept_hashes) {
        own_.values.pop_front();
        ++own_.first;
    }
    if (own_.end() - sent_ >= hashes_in_a_message) {
        send();
    }
    for (auto& [player, theirs] : others_) {
        compare(player, theirs);
    }
}

void DesyncWatch::send() {
    if (sent_ == own_.end()) {
        return;
    }
    Message message(Topic::Hashes);
    for (; sent_ < own_.end(); ++sent_) {
        message.value(own_.values[static_cast<std::size_t>(sent_ - own_.first)]);
    }
    match_->session.send(other_players, NetChannel::Reliable, message);
}

void DesyncWatch::receive(std::int32_t player, ByteReader& in) {
    Hashes& theirs = others_[player];
    while (!in.rest().empty()) {
        ByteReader::require(theirs.values.size() < most_kept_hashes, "it has too many hashes");
        theirs.values.push_back(in.value<ShortHash>());
    }
    compare(player, theirs);
}

void DesyncWatch::compare(std::int32_t player, Hashes& theirs) {
    for (; !theirs.values.empty() && theirs.first < own_.end(); ++theirs.first) {
        const bool differs = theirs.first >= own_.first &&
                             theirs.values.front() !=
                                 own_.values[static_cast<std::size_t>(theirs.first - own_.first)];
        theirs.values.pop_front();
        if (differs && !std::exchange(theirs.has_differed, true)) {
            const std::uint64_t tick = first_tick_ + theirs.first;
            const std::string text = fmt::format(
                "player {} has another world than this game after tick {}", player, tick);
            match_->log.warning(text + "; karat run --check-rewind 12 finds most causes");
            match_->announce(
                {.kind = NetEventKind::Desync, .player = player, .text = text, .tick = tick});
        }
    }
}

} // namespace karat::net
