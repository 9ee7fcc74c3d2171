#include "scenes/file_keeper.hpp"

#include "assets/mount.hpp"

#include <karat/scene_files.hpp>

#include <algorithm>

namespace karat::scenes {

FileKeeper::FileKeeper(World& world, const Stack& stack, const Definitions& definitions,
                       SceneFiles& files)
    : world_(&world), stack_(&stack), definitions_(&definitions), files_(&files) {
    world.add_state_part({.name = "scene files",
                          .hash = [] { return std::uint64_t{0}; },
                          .share = [this] { return files_in_use(); },
                          .adopt = [](const std::shared_ptr<const void>&) {}});
}

void FileKeeper::spawn(const SceneDef& def) {
    if (def.unload_assets) {
        held_.insert(normal_path(def.file));
    }
    files_->spawn(def.file);
}

std::shared_ptr<const FileKeeper::Paths> FileKeeper::files_in_use() {
    const auto now = resource_or_default<SceneStack>(*world_);
    if (!uses_.empty() && now == latest_stack_) {
        return uses_.back();
    }
    Paths paths;
    for (const Entry& entry : stack_->entries()) {
        const auto found = definitions_->scenes.find(world_->values().text(entry.scene));
        if (found != definitions_->scenes.end() && !found->second.def.file.empty()) {
            paths.push_back(normal_path(found->second.def.file));
        }
    }
    latest_stack_ = now;
    std::erase_if(uses_, [](const auto& use) { return use.use_count() == 1; });
    return uses_.emplace_back(std::make_shared<const Paths>(std::move(paths)));
}

void FileKeeper::unload_unused() {
    if (held_.empty()) {
        return;
    }
    const std::shared_ptr<const Paths> current = files_in_use();
    for (auto path = held_.begin(); path != held_.end();) {
        const bool is_needed = std::ranges::any_of(uses_, [&](const auto& use) {
            return use.use_count() > 1 && std::ranges::find(*use, *path) != use->end();
        });
        if (is_needed) {
            ++path;
        } else {
            files_->unload(held_.extract(path++).value());
        }
    }
}

} // namespace karat::scenes
