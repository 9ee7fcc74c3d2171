// The file that KARAT_REPORT asks for.
#pragma once

#include <karat/game.hpp>

#include <string_view>
#include <vector>

namespace karat {

/// `frame_ms` has the time of every frame, and `rewinds` counts those that were checked.
void write_report(std::string_view path, Game& game, std::vector<float> frame_ms,
                  std::uint64_t rewinds);

} // namespace karat
