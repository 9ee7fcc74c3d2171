// Files and code both give a definition. It is checked and built when it is activated, and again
// whenever an asset that it needs is reloaded.
#pragma once

#include "animation/context.hpp"

#include <functional>
#include <memory>
#include <utility>

namespace karat {

/// `Built` names its `Def` and `kind`, and is made from a context, a definition and its own name.
template <typename Built>
class BuiltAsset final : public AssetData {
public:
    static constexpr std::string_view kind = Built::kind;

    BuiltAsset(AnimationContext& context, Built::Def def)
        : context_(&context), define_([kept = std::move(def)] { return kept; }) {}
    /// For a definition that lies in another asset.
    BuiltAsset(AnimationContext& context, std::function<typename Built::Def()> define)
        : context_(&context), define_(std::move(define)) {}

    bool activate(Activation& activation) override {
        built = std::make_shared<Built>(*context_, define_(),
                                        activation.registry.entry(activation.asset).path);
        return true;
    }
    [[nodiscard]] std::vector<Fact> describe() const override { return built->describe(); }
    [[nodiscard]] std::size_t memory_size() const override { return built->memory_size(); }

    /// Shared, since a machine that fails to reload carries on with the clips that it had.
    std::shared_ptr<Built> built;

private:
    AnimationContext* context_;
    std::function<typename Built::Def()> define_;
};

} // namespace karat
