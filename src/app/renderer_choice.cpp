#include "app/renderer_choice.hpp"

#include "app/provider_choice.hpp"
#include "core/fail.hpp"

#include <string>
#include <vector>

namespace karat {

StartedRenderer start_best_renderer(std::span<const RendererKind> kinds, bool wants_gpu,
                                    const RendererStarter& start, Log& log) {
    if (kinds.size() == 1) {
        return {kinds.front(), start(kinds.front())};
    }
    struct Verdict {
        RendererKind kind;
        std::string text;
    };
    std::vector<Verdict> passed_over;
    const auto attempt = [&](RendererKind kind) -> std::unique_ptr<GpuProvider> {
        std::erase_if(passed_over, [&](const Verdict& verdict) { return verdict.kind == kind; });
        try {
            return start(kind);
        } catch (const Error& error) {
            passed_over.push_back({kind, fmt::format("{} did not start: {}", renderer_name(kind),
                                                     error.info().message)});
            return nullptr;
        }
    };
    const auto take = [&](RendererKind kind, std::unique_ptr<GpuProvider> provider) {
        for (const Verdict& verdict : passed_over) {
            if (verdict.kind < kind) {
                log.warning(verdict.text);
            }
        }
        if (kind != kinds.front()) {
            log.info(fmt::format("the renderer is {}", renderer_name(kind)));
        }
        return StartedRenderer{kind, std::move(provider)};
    };

    std::vector<RendererKind> in_software;
    for (const RendererKind kind : kinds) {
        std::unique_ptr<GpuProvider> provider = attempt(kind);
        if (!provider) {
            continue;
        }
        const bool is_last_hope = kind == kinds.back() && in_software.empty();
        if (!wants_gpu || !provider->capabilities().software || is_last_hope) {
            return take(kind, std::move(provider));
        }
        in_software.push_back(kind);
        passed_over.push_back(
            {kind, fmt::format("{} found only a software driver: {}", renderer_name(kind),
                               provider->capabilities().device)});
    }
    for (const RendererKind kind : in_software) {
        if (std::unique_ptr<GpuProvider> provider = attempt(kind)) {
            return take(kind, std::move(provider));
        }
    }

    std::string message = "no renderer could start";
    for (const Verdict& verdict : passed_over) {
        message += "\n    " + verdict.text;
    }
    fail(ErrorCode::Graphics, std::move(message),
         "install a Vulkan or OpenGL driver for your GPU (mesa-vulkan-drivers or libegl-mesa0 on "
         "Debian and Ubuntu), or set KARAT_RENDERER=null to run without pictures");
}

} // namespace karat
