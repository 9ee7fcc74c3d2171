// Linking this leaves multiplayer out of a program, as without_debugger.cpp does the debugger.
#include "app/game_impl.hpp"
#include "core/fail.hpp"

namespace karat {

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it replaces one that is not.
net::Driver& Game::Impl::network() {
    fail(ErrorCode::Unsupported, "this program was made without networking",
         "export it with --net, or do not link karat::without_net");
}

} // namespace karat
