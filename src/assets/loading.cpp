// Takes each load from its queue, through a worker, to the game's thread.
#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "ecs/world_impl.hpp"

#include <karat/time.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace karat {

namespace {

/// How long a chain of files may be, each needing the next.
constexpr std::int32_t max_depth = 64;
/// A frame starts no further loading work after this long.
constexpr double frame_share_ms = 4;
/// Decoded files wait in memory for their upload, so only a few are started ahead of it.
constexpr std::size_t max_ahead = 6;

/// Runs `action`, and returns how it failed. An error that names no file is given this one.
template <typename Action>
std::optional<ErrorInfo> failure_of(const FileSystem& files, const std::string& path,
                                    Action action) {
    ErrorInfo info;
    try {
        action();
        return std::nullopt;
    } catch (const Error& error) {
        info = error.info();
    } catch (const std::bad_alloc&) {
        info = {.code = ErrorCode::LimitExceeded, .message = "there is not enough memory for it"};
    } catch (const std::exception& error) {
        info = {.code = ErrorCode::BadFormat, .message = error.what()};
    }
    if (info.file.empty()) {
        info.file = files.locate(path).name;
    }
    return info;
}

bool accepts_file(const Loader& loader, const Load& load, LoadContext& context) {
    if (load.by_content) {
        return loader.recognises_bytes(context.bytes());
    }
    return load.candidates.size() == 1 || !loader.recognises ||
           loader.recognises(context.document().root());
}

const Loader* choose_loader(const Load& load, LoadContext& context) {
    for (const Loader* loader : load.candidates) {
        if (accepts_file(*loader, load, context)) {
            return loader;
        }
    }
    // A missing file is the likelier slip.
    context.bytes();
    throw Error({.code = ErrorCode::Unsupported,
                 .message = "no loader knows this kind of file",
                 .hint = "name a loader with load_as, add one, or read it through Assets::files"});
}

void parse(Load& load, const FileSystem& files, const std::string& path, bool watches) {
    std::optional<LoadContext> context;
    load.error = failure_of(files, path, [&] {
        context.emplace(files, path, watches);
        load.loader = choose_loader(load, *context);
        load.data = load.loader->parse(*context);
        load.wanted = std::move(context->dependencies);
    });
    if (context) {
        load.watcher = std::move(context->watcher);
    }
}

Error cycle_error(const std::string& path, const std::vector<std::string>& rest) {
    return Error(
        {.code = ErrorCode::BadFormat,
         .message = fmt::format("it needs itself: {} -> {}", path, fmt::join(rest, " -> "))});
}

} // namespace

void AssetRegistry::begin_load(AssetEntry& entry) {
    entry.load = std::make_unique<Load>();
    if (progress_.finished == progress_.total) {
        progress_ = {.fraction = 0};
    }
    ++progress_.total;
    loading_.push_back(&entry);
}

void AssetRegistry::count_finished(bool failed) {
    ++progress_.finished;
    progress_.failed += failed ? 1 : 0;
    progress_.fraction = std::max(progress_.fraction, static_cast<float>(progress_.finished) /
                                                          static_cast<float>(progress_.total));
}

const Loader* AssetRegistry::named_loader(const AssetEntry& entry) const {
    if (entry.recipe) {
        return entry.recipe.get();
    }
    for (const Loader& loader : part_loaders_) {
        if ((entry.kind.empty() || entry.kind == loader.kind) &&
            !holder_of_part(entry.path, loader.suffixes).empty()) {
            return &loader;
        }
    }
    return find_loader(entry.kind);
}

void AssetRegistry::start_parsing(AssetEntry& entry) {
    Load& load = *entry.load;
    load.phase = Load::Phase::Parsing;
    const Loader* named = named_loader(entry);
    load.candidates = named != nullptr ? std::vector{named} : loaders_for(entry.path);
    load.by_content = load.candidates.empty();
    if (load.by_content) {
        load.candidates = loaders_by_content();
    }
    load.job = jobs_->submit(
        [this, &load, path = entry.path] { parse(load, files, path, options_.hot_reload); });
}

void AssetRegistry::finish_parsing(AssetEntry& entry) {
    Load& load = *entry.load;
    jobs_->wait(load.job);
    load.phase = Load::Phase::Parsed;
    if (load.loader != nullptr && entry.kind.empty()) {
        entry.kind = load.loader->kind;
    } else if (load.loader != nullptr && entry.kind != load.loader->kind) {
        // Someone named its kind while the job was guessing another.
        load = {};
        start_parsing(entry);
        return;
    }
    if (!load.error) {
        load.error = failure_of(files, entry.path, [&] {
            for (const Dependency& dependency : load.wanted) {
                add_dependency(entry, dependency);
            }
        });
    }
}

std::vector<std::string> AssetRegistry::route(Asset from, Asset to) const {
    std::unordered_map<const AssetEntry*, const AssetEntry*> reached_from;
    std::vector<const AssetEntry*> frontier;
    const auto reach = [&](Asset asset, const AssetEntry* parent) {
        const AssetEntry* next = find(asset);
        if (next != nullptr && reached_from.emplace(next, parent).second) {
            frontier.push_back(next);
        }
    };
    reach(from, nullptr);
    while (!frontier.empty()) {
        const AssetEntry* entry = frontier.back();
        frontier.pop_back();
        if (entry->asset == to) {
            std::vector<std::string> paths;
            for (; entry != nullptr; entry = reached_from.at(entry)) {
                paths.insert(paths.begin(), entry->path);
            }
            return paths;
        }
        for (const Asset next : entry->load ? entry->load->dependencies : entry->dependencies) {
            reach(next, entry);
        }
    }
    return {};
}

Asset AssetRegistry::add_dependency(AssetEntry& entry, const Dependency& dependency) {
    const Asset asset = asset_named(dependency.path);
    std::vector<Asset>& dependencies = entry.load->dependencies;
    if (std::ranges::count(dependencies, asset) > 0) {
        return asset;
    }
    if (const std::vector<std::string> cycle = route(asset, entry.asset); !cycle.empty()) {
        throw cycle_error(entry.path, cycle);
    }
    dependencies.push_back(request(dependency.path, dependency.kind));
    AssetEntry& needed = held(asset);
    needed.users.insert(&entry);
    if (needed.references == 1) {
        needed.wanted_by = entry.path;
    }
    return asset;
}

Asset AssetRegistry::depend_now(Asset asset, std::string_view reference, std::string_view kind) {
    AssetEntry& entry = held(asset);
    if (!entry.load || !entry.load->activating) {
        fail(ErrorCode::InvalidState,
             fmt::format("'{}' can gain a dependency only while its loader runs", entry.path));
    }
    const Asset dependency =
        add_dependency(entry, {resolve_reference(files, entry.path, reference), std::string(kind)});
    wait(dependency);
    return dependency;
}

bool AssetRegistry::awaits_dependencies(const AssetEntry& entry) const {
    const Load& load = *entry.load;
    return load.phase == Load::Phase::Parsed && !load.error &&
           std::ranges::any_of(load.dependencies,
                               [&](Asset asset) { return by_id_.at(asset.id)->load != nullptr; });
}

void AssetRegistry::activate(AssetEntry& entry, std::int64_t& budget) {
    Load& load = *entry.load;
    bool done = true;
    if (!load.error) {
        load.activating = true;
        ++activation_depth_;
        load.error = failure_of(files, entry.path, [&] {
            Activation activation{*this, entry.asset, budget};
            done = load.data->activate(activation);
        });
        --activation_depth_;
        load.activating = false;
    }
    if (done) {
        finish_load(entry);
    }
}

void AssetRegistry::use_fallback(AssetEntry& entry) {
    const Loader* loader = find_loader(entry.kind);
    if (loader != nullptr && loader->fallback) {
        std::int64_t unlimited = INT64_MAX;
        Activation activation{*this, entry.asset, unlimited};
        entry.data = loader->fallback();
        entry.data->activate(activation);
    }
}

/// Takes over a failed reload's references, since repairing one of those assets may repair it.
void AssetRegistry::keep_dependencies(AssetEntry& entry, const std::vector<Asset>& more) {
    for (const Asset dependency : more) {
        if (entry.references > 0 && std::ranges::count(entry.dependencies, dependency) == 0) {
            entry.dependencies.push_back(dependency);
        } else {
            drop_references({dependency});
        }
    }
}

void AssetRegistry::finish_load(AssetEntry& entry) {
    const std::unique_ptr<Load> load = std::move(entry.load);
    const bool is_first = entry.version == 0;
    entry.watcher = std::move(load->watcher);
    entry.error = load->error.value_or(ErrorInfo());
    count_finished(load->error.has_value());
    ++version_;
    if (load->error && !is_first) {
        keep_dependencies(entry, load->dependencies);
        // It had no loader when it first failed, and so got no fallback.
        if (entry.failed && !entry.data) {
            use_fallback(entry);
        }
        log_->error(Error(entry.error).what());
        return;
    }

    // A failed asset keeps its dependencies too, since repairing one may repair it.
    std::vector<Asset> earlier = std::exchange(entry.dependencies, load->dependencies);
    drop_references(entry.references > 0 ? std::move(earlier) : entry.dependencies);
    entry.failed = load->error.has_value();
    ++entry.version;
    if (!entry.failed) {
        entry.data = std::move(load->data);
        return;
    }
    // One broken file gets one error, however many assets it takes with it.
    const bool is_passed_on = std::ranges::any_of(entry.dependencies, [&](Asset asset) {
        const ErrorInfo& cause = by_id_.at(asset.id)->error;
        return cause.file == entry.error.file && cause.message == entry.error.message;
    });
    if (!is_passed_on && !entry.wanted_by.empty()) {
        entry.error.message += fmt::format(" (needed by {})", entry.wanted_by);
    }
    use_fallback(entry);
    if (options_.strict) {
        throw Error(entry.error);
    }
    if (!is_passed_on) {
        log_->error(Error(entry.error).what());
    }
}

void AssetRegistry::abandon_load(AssetEntry& entry) {
    if (!entry.load) {
        return;
    }
    if (entry.load->phase == Load::Phase::Parsing) {
        jobs_->wait(entry.load->job);
    }
    drop_references(std::exchange(entry.load, nullptr)->dependencies);
    count_finished(false);
}

void AssetRegistry::start_queued(std::size_t limit) {
    std::size_t ahead = 0;
    for (AssetEntry* entry : loading_) {
        const Load* load = entry->load.get();
        if (load != nullptr && load->phase != Load::Phase::Queued && !awaits_dependencies(*entry)) {
            ++ahead;
        }
    }
    for (AssetEntry* entry : loading_) {
        if (ahead >= limit) {
            break;
        }
        if (entry->load && entry->load->phase == Load::Phase::Queued) {
            start_parsing(*entry);
            ++ahead;
        }
    }
}

void AssetRegistry::complete(AssetEntry& entry, std::int32_t depth) {
    if (entry.load && entry.load->activating) {
        fail(ErrorCode::InvalidState,
             fmt::format("'{}' was asked for while its own loader was running", entry.path));
    }
    while (entry.load && entry.load->phase != Load::Phase::Parsed) {
        if (entry.load->phase == Load::Phase::Queued) {
            start_parsing(entry);
        }
        // The workers go on with other files meanwhile.
        start_queued(static_cast<std::size_t>(jobs_->worker_count()) + 1);
        finish_parsing(entry);
    }
    if (entry.load && !entry.load->error && depth > max_depth) {
        entry.load->error = {.code = ErrorCode::LimitExceeded,
                             .message = fmt::format("it ends a chain of more than {} files, each "
                                                    "of which needs the next",
                                                    max_depth),
                             .file = files.locate(entry.path).name};
    }
    if (entry.load && !entry.load->error) {
        for (const Asset dependency : std::vector(entry.load->dependencies)) {
            complete(*by_id_.at(dependency.id), depth + 1);
        }
    }
    while (entry.load) {
        std::int64_t unlimited = INT64_MAX;
        activate(entry, unlimited);
    }
}

void AssetRegistry::wait(Asset asset) {
    AssetEntry& entry = held(asset);
    if (entry.version == 0) {
        world.impl().require_not_parallel("wait for an asset");
        complete(entry, activation_depth_);
    } else if (entry.failed && options_.strict) {
        throw Error(entry.error);
    }
}

void AssetRegistry::wait_all() {
    world.impl().require_not_parallel("wait for assets");
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (std::size_t index = 0; index < loading_.size(); ++index) {
        if (loading_[index]->references > 0) {
            complete(*loading_[index], activation_depth_);
        }
    }
}

void AssetRegistry::advance_loads() {
    const Stopwatch stopwatch;
    const auto workers = static_cast<std::size_t>(jobs_->worker_count());
    const auto has_time = [&] { return stopwatch.milliseconds() < frame_share_ms; };
    std::int64_t budget = upload_budget;
    for (std::size_t index = 0; index < loading_.size() && budget > 0 && has_time(); ++index) {
        AssetEntry& entry = *loading_[index];
        if (entry.load && entry.load->phase == Load::Phase::Queued && workers == 0) {
            start_parsing(entry);
        }
        if (entry.load && entry.load->phase == Load::Phase::Parsing &&
            jobs_->done(entry.load->job)) {
            finish_parsing(entry);
        }
        if (entry.load && entry.load->phase == Load::Phase::Parsed && !awaits_dependencies(entry)) {
            activate(entry, budget);
        }
    }
    std::erase_if(loading_, [](const AssetEntry* entry) { return !entry->load; });
    if (workers > 0) {
        // Small files finish within a frame, so it takes more than one for each worker.
        start_queued(std::min(workers * 2, max_ahead));
    }
}

} // namespace karat
