#include "overlay/gui.hpp"

#include "overlay/theme.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

namespace karat::overlay {

Gui::Gui(const Parts& parts) : parts_(&parts) {
    const CurrentContext current(context_.get());
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.IniSavingRate = 1;
    io.BackendFlags |= ImGuiBackendFlags_HasMouseCursors;
    io.ConfigDragClickToInputText = true;
    io.ConfigWindowsMoveFromTitleBarOnly = true;
    // Ctrl+Tab may be the game's.
    context_->ConfigNavWindowingKeyNext = ImGuiKey_None;
    context_->ConfigNavWindowingKeyPrev = ImGuiKey_None;
#ifdef IMGUI_HAS_DOCK
    io.ConfigFlags |= ImGuiConfigFlags_DockingEnable;
#endif
    input_.share_clipboard();
    panels_.layout.load();
}

Gui::~Gui() {
    parts_->renderer.overlay = nullptr;
}

bool Gui::take(const InputEvent& event) {
    const CurrentContext current(context_.get());
    return input_.take(event);
}

void Gui::open() {
    Profiler& profiler = bench_.session.parts.profiler;
    started_profiler_ = !profiler.enabled();
    profiler.set_enabled(true);
    input_.open();
}

void Gui::close() {
    if (started_profiler_) {
        bench_.session.parts.profiler.set_enabled(false);
    }
    parts_->renderer.overlay = nullptr;
    drawer_.free_picture();
    input_.close();
}

void Gui::update(bool is_shown) {
    if (!is_shown && !is_open_) {
        return;
    }
    const CurrentContext current(context_.get());
    if (std::exchange(is_open_, is_shown) != is_shown) {
        is_shown ? open() : close();
        panels_.layout.save();
    }
    if (!is_open_) {
        return;
    }
    bench_.canvas = GuiCanvas::of(parts_->renderer.window, parts_->is_headless);
    const Size size = bench_.canvas.size;
    const bool fits =
        std::min(size.width, size.height) > 0 &&
        std::max(size.width, size.height) <= parts_->renderer.gpu.capabilities().max_texture_size;
    parts_->renderer.overlay = fits ? &drawer_ : nullptr;
    if (fits) {
        run_frame();
    } else {
        drawer_.free_picture();
    }
}

void Gui::run_frame() {
    const GuiCanvas& canvas = bench_.canvas;
    ImGuiIO& io = ImGui::GetIO();
    if (std::exchange(scale_, canvas.scale) != canvas.scale) {
        apply_theme(scale_);
        drawer_.set_font(*io.Fonts);
    }
    io.DisplaySize = {static_cast<float>(canvas.size.width),
                      static_cast<float>(canvas.size.height)};
    // Without a person, the clock must not decide what is a double click.
    const auto seconds = static_cast<float>(since_last_frame_.restart());
    io.DeltaTime = parts_->is_headless ? 1.0F / 60 : std::clamp(seconds, 1e-4F, 0.1F);

    ImGui::NewFrame();
    panels_.show();
    ImGui::Render();
    drawer_.set_frame(*ImGui::GetDrawData(), canvas);
    input_.end_frame();
    bench_.run_actions();
    if (std::exchange(io.WantSaveIniSettings, false)) {
        panels_.layout.save();
    }
}

void Gui::mark_world(float alpha) {
    if (is_open_) {
        panels_.marks.draw(alpha);
    }
}

void Gui::abandon() {
    const CurrentContext current(context_.get());
    close();
}

void Gui::save_layout() {
    const CurrentContext current(context_.get());
    panels_.layout.save();
}

} // namespace karat::overlay
