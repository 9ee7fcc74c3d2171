#include "fuzz/targets/match_seeds.hpp"

#include "fuzz/targets/fake_webrtc.hpp"
#include "fuzz/targets/input.hpp"
#include "fuzz/targets/target.hpp"
#include "fuzz/targets/wire.hpp"
#include "net/reliable_stream.hpp"
#include "storage/saved_world.hpp"

namespace karat::fuzz {

namespace {

/// Reads up to a message's compressed end. Returns whether it has one.
bool skip_to_compressed(ByteReader& in) {
    const auto topic = in.value<net::Topic>();
    if (topic == net::Topic::Snapshot) {
        constexpr int header_numbers = 6;
        for (int count = 0; count < header_numbers; ++count) {
            in.number();
        }
        return true;
    }
    if (topic != net::Topic::Start || in.rest().empty()) {
        return false;
    }
    for (std::uint64_t players = in.number(); players > 0; --players) {
        in.number();
        in.text();
    }
    return true;
}

std::string loose_packet(net::Bytes message) {
    net::Message packet(net::Packet::Loose);
    packet.number(0);
    if (ByteReader in(message); skip_to_compressed(in)) {
        packet.raw(message.first(message.size() - in.rest().size()));
        packet.number(0);
        packet.raw(net::read_compressed(in));
    } else {
        packet.raw(message);
    }
    return as_input(packet.bytes());
}

} // namespace

std::string loosened(std::string_view transcript) {
    std::array<net::IncomingStream, 4> streams;
    return rewrite_messages(transcript, [&](std::size_t link, std::string_view packet) {
        Inputs packets;
        const auto add = [&](net::Bytes message) {
            if (ByteReader(message).value<net::Topic>() != net::Topic::Ack) {
                packets.push_back(loose_packet(message));
            }
        };
        ByteReader in(as_data(packet));
        const auto kind = in.value<net::Packet>();
        if (kind == net::Packet::Piece) {
            const std::uint64_t offset = in.number();
            streams[link].add(offset, in.rest(), net::max_world_size, add);
        } else if (kind == net::Packet::Loose) {
            in.number();
            add(in.rest());
        } else {
            packets.emplace_back(packet);
        }
        return packets;
    });
}

std::string with_signals(std::string_view transcript) {
    std::string longer(transcript);
    for (const std::string& text : {sample_description(true), sample_candidate()}) {
        net::Message signal(net::Topic::Signal);
        signal.text(text);
        constexpr char then_a_frame = 0x40;
        longer += std::string(separator) + then_a_frame + loose_packet(signal.bytes());
    }
    return longer;
}

std::string with_sealed_worlds(std::string_view transcript) {
    return rewrite_messages(transcript, [](std::size_t, std::string_view packet) {
        const bool is_loose = static_cast<net::Packet>(packet[0]) == net::Packet::Loose;
        const std::size_t start =
            is_loose ? std::min(packet.find(storage::save_envelope.signature), packet.size())
                     : packet.size();
        return Inputs{std::string(packet.substr(0, start)) + resealed(packet.substr(start))};
    });
}

} // namespace karat::fuzz
