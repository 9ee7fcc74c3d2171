#include "scenes/presenter.hpp"

#include "ecs/world_impl.hpp"
#include "ui/ui_system.hpp"

#include <algorithm>
#include <utility>

namespace karat::scenes {

namespace {

/// Lists the outermost widgets that were added since `tree.added()` was `count`.
void find_added(const ui::Control& parent, std::uint64_t count, std::vector<Widget>& found) {
    for (const ui::Control* child : parent.children) {
        if (child->serial >= count) {
            found.push_back(child->handle);
        } else {
            find_added(*child, count, found);
        }
    }
}

/// Runs `after` even if the callback throws.
template <typename After>
void call_then(const SceneCallback& callback, const std::string& argument, After after) {
    try {
        if (callback) {
            callback(argument);
        }
    } catch (...) {
        after();
        throw;
    }
    after();
}

} // namespace

Presenter::Presenter(World& world, const Stack& stack, const Definitions& definitions, UiSystem& ui)
    : world_(&world), stack_(&stack), definitions_(&definitions), ui_(&ui) {}

void Presenter::expect_widgets() {
    ui_->wake();
}

bool Presenter::is_visible(const Entry& entry) const {
    const Entry* loaded = stack_->find(entry.scene);
    return loaded != nullptr && *loaded == entry && !stack_->status(entry.scene).hidden;
}

bool Presenter::is_shown(const Entry& entry) const {
    return std::ranges::find(shown_, entry, &Shown::entry) != shown_.end();
}

void Presenter::follow() {
    hide_departed(*definitions_);
    // By index, since a callback may restore a snapshot.
    for (std::size_t index = 0; index < stack_->entries().size(); ++index) {
        const Entry entry = stack_->entries()[index];
        if (!is_shown(entry) && is_visible(entry)) {
            show(entry);
        }
    }
}

void Presenter::show_again(const Definitions& earlier) {
    hide_departed(earlier);
    for (const Shown& shown : std::exchange(shown_, {})) {
        remove_widgets(shown);
    }
    follow();
}

void Presenter::start_over() {
    for (Shown& shown : shown_) {
        shown.is_outdated = true;
    }
}

void Presenter::show(Entry entry) {
    const std::string name(world_->values().text(entry.scene));
    const std::string argument(world_->values().text(entry.argument));
    shown_.push_back({entry, name, argument});
    const std::uint64_t count = ui_->tree.added();
    call_then(definitions_->callback(name, SceneMoment::Show), argument, [&] {
        world_->impl().close_query_runs();
        find_added(ui_->tree.screen, count, shown_.back().widgets);
    });
}

void Presenter::hide_departed(const Definitions& definitions) {
    for (std::size_t index = shown_.size(); index-- > 0;) {
        if (is_visible(shown_[index].entry) && !shown_[index].is_outdated) {
            continue;
        }
        const Shown shown = std::move(shown_[index]);
        shown_.erase(shown_.begin() + static_cast<std::ptrdiff_t>(index));
        call_then(definitions.callback(shown.name, SceneMoment::Hide), shown.argument, [&] {
            world_->impl().close_query_runs();
            remove_widgets(shown);
        });
    }
}

void Presenter::remove_widgets(const Shown& shown) {
    for (const Widget widget : shown.widgets) {
        ui::Control* control = ui_->tree.find(widget);
        if (control != nullptr && control->is_inside(ui_->tree.screen)) {
            ui_->tree.remove(*control);
        }
    }
}

} // namespace karat::scenes
