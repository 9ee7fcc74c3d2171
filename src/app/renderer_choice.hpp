// Which renderer a game gets when it names none.
#pragma once

#include <karat/game.hpp>

#include <functional>
#include <memory>
#include <span>

namespace karat {

struct StartedRenderer {
    RendererKind kind = RendererKind::Automatic;
    std::unique_ptr<GpuProvider> provider;
};

/// Throws if the renderer cannot start.
using RendererStarter = std::function<std::unique_ptr<GpuProvider>(RendererKind kind)>;

/// Takes the first of `kinds` that starts, and logs why those before it did not. With `wants_gpu`,
/// one that draws in software is taken only if no other has a GPU. No two exist at once, since a
/// window can have only one. If none starts, the error gives every cause.
StartedRenderer start_best_renderer(std::span<const RendererKind> kinds, bool wants_gpu,
                                    const RendererStarter& start, Log& log);

} // namespace karat
