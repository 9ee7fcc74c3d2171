// What passes between the engine and its Jolt plugin, which links none of the engine's code.
#pragma once

#include <karat/error.hpp>
#include <karat/providers/physics.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace karat::jolt {

using Space = physics::Space3D;

struct Host {
    std::int32_t workers = 0;
    /// As in Jobs.
    std::function<void(std::size_t, const std::function<void(std::size_t)>&)> parallel_for;
    /// Throws an Error.
    void (*fail)(ErrorCode code, const std::string& message) = nullptr;
};

} // namespace karat::jolt

/// All that the plugin exports.
extern "C" [[gnu::visibility("default")]] void
karat_make_jolt(const karat::jolt::Host& host,
                std::unique_ptr<karat::physics::Provider<karat::jolt::Space>>& provider);
