// Each game has an ImGui context of its own, which is current only while its overlay is at work.
#pragma once

#include <imgui.h>

#include <memory>

namespace karat::overlay {

class CurrentContext {
public:
    explicit CurrentContext(ImGuiContext* context) : before_(ImGui::GetCurrentContext()) {
        ImGui::SetCurrentContext(context);
    }
    CurrentContext(const CurrentContext&) = delete;
    CurrentContext& operator=(const CurrentContext&) = delete;
    ~CurrentContext() { ImGui::SetCurrentContext(before_); }

private:
    ImGuiContext* before_;
};

using OwnedContext = std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)>;

inline OwnedContext make_context() {
    const CurrentContext restores(nullptr);
    return {ImGui::CreateContext(), ImGui::DestroyContext};
}

} // namespace karat::overlay
