#include "assets/script_loader.hpp"

#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "ecs/world_impl.hpp"

#include <algorithm>
#include <cctype>

namespace karat {

namespace {

struct Functions {
    LoaderFunction load;
    LoaderFunction unload;
};

/// The game keeps the data. This only calls its functions.
class ScriptAsset final : public AssetData {
public:
    ScriptAsset(std::shared_ptr<const Functions> functions, std::string path)
        : functions_(std::move(functions)), path_(std::move(path)) {}

    bool activate(Activation& activation) override {
        registry_ = &activation.registry;
        functions_->load(activation.asset, path_);
        return true;
    }
    void deactivate() override {
        // When a game ends, what the function uses may be gone.
        if (functions_->unload && !registry_->closed()) {
            functions_->unload(asset_named(path_), path_);
        }
    }

private:
    std::shared_ptr<const Functions> functions_;
    std::string path_;
    const AssetRegistry* registry_ = nullptr;
};

struct ScriptParser {
    std::unique_ptr<AssetData> operator()(LoadContext& context) const {
        if (!context.files.exists(context.path())) {
            context.fail("there is no such file", 0, ErrorCode::NotFound);
        }
        return std::make_unique<ScriptAsset>(functions, context.path());
    }

    std::shared_ptr<const Functions> functions;
};

} // namespace

void add_script_loader(AssetRegistry& registry, const LoaderDef& def, LoaderFunction load,
                       LoaderFunction unload) {
    registry.world.impl().require_not_parallel("add a loader");
    const Loader* earlier = registry.find_loader(def.kind);
    if (def.kind.empty() || (earlier != nullptr && !earlier->parse.target<ScriptParser>())) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a loader needs a kind of its own, and '{}' is not one", def.kind));
    }
    if (!load) {
        fail(ErrorCode::InvalidArgument, fmt::format("the {} loader has no function", def.kind));
    }
    std::vector<std::string> suffixes = def.suffixes;
    for (std::string& suffix : suffixes) {
        std::ranges::transform(suffix, suffix.begin(), [](unsigned char letter) {
            return static_cast<char>(std::tolower(letter));
        });
    }
    registry.add_loader(
        {.kind = def.kind,
         .suffixes = std::move(suffixes),
         .parse = ScriptParser{std::make_shared<Functions>(std::move(load), std::move(unload))}});

    // A reloaded script has lost what its earlier functions made.
    for (const Asset asset : registry.loaded()) {
        const AssetEntry* entry = registry.find(asset);
        if (earlier != nullptr && entry != nullptr && entry->kind == def.kind) {
            registry.reload(asset);
        }
    }
}

} // namespace karat
