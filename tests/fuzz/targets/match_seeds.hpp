// Transcripts of a match in a form that survives a change. As it is sent, a message that grows or
// shrinks spoils the offsets of all later ones, and worlds and snapshots are compressed.
#pragma once

#include <string>
#include <string_view>

namespace karat::fuzz {

/// Has each reliable message come alone and unpacked, as an unreliable one may. It leaves out the
/// acknowledgements, which end the match if a change has made this side send less.
std::string loosened(std::string_view transcript);

/// Adds a WebRTC offer from the host.
std::string with_signals(std::string_view transcript);

/// Makes the checksum of each world right, where that is unpacked.
std::string with_sealed_worlds(std::string_view transcript);

} // namespace karat::fuzz
