#include "remote/framing.hpp"

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "remote/socket.hpp"

#include <array>

namespace karat::remote {

namespace {

constexpr std::size_t length_size = sizeof(std::uint32_t);
constexpr std::size_t part_count = 3;

} // namespace

std::string framed(const Message& message) {
    std::string bytes;
    for (const std::string* part : {&message.name, &message.json, &message.attachment}) {
        if (part->size() > max_message_part_size) {
            fail(ErrorCode::LimitExceeded,
                 fmt::format("a message holds at most {} bytes", max_message_part_size));
        }
        const auto length = static_cast<std::uint32_t>(part->size());
        bytes.append(reinterpret_cast<const char*>(&length), length_size).append(*part);
    }
    return bytes;
}

std::optional<Message> take_framed(std::string& received, bool& is_broken) {
    std::array<std::string_view, part_count> parts;
    std::string_view rest = received;
    for (std::string_view& part : parts) {
        if (rest.size() < length_size) {
            return std::nullopt;
        }
        const auto length = static_cast<std::size_t>(little_endian(rest.substr(0, length_size)));
        rest.remove_prefix(length_size);
        is_broken |= length > max_message_part_size;
        if (rest.size() < length) {
            return std::nullopt;
        }
        part = rest.substr(0, length);
        rest.remove_prefix(length);
    }
    Message message{std::string(parts[0]), std::string(parts[1]), std::string(parts[2])};
    received.erase(0, received.size() - rest.size());
    return message;
}

} // namespace karat::remote
