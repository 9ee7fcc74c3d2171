#include "storage/save_system.hpp"

#include "core/as_text.hpp"
#include "core/fail.hpp"
#include "ecs/world_impl.hpp"
#include "input/input_driver.hpp"
#include "unicode/utf8.hpp"

#include <karat/files.hpp>

#include <chrono>
#include <utility>

namespace karat {

namespace {

/// A load is one command with the slot's name, and then the file in as many pieces as it takes.
constexpr std::string_view load_command = "karat.load";
constexpr std::string_view load_piece_command = "karat.load.piece";
constexpr std::size_t max_description_size = 4096;

struct SaveData final : AssetData {
    [[nodiscard]] std::vector<Fact> describe() const override { return facts; }

    std::vector<Fact> facts;
};

/// For `karat inspect`.
Loader save_loader() {
    const auto parse = [](LoadContext& context) {
        const storage::SavedWorld saved = storage::naming_file(
            context.file(), [&] { return storage::read_save(context.bytes()); });
        std::int64_t entities = 0;
        for (const storage::SavedTable& table : saved.tables) {
            entities += std::ssize(table.entities);
        }
        auto data = std::make_unique<SaveData>();
        data->facts = {{"description", saved.info.description},
                       {"play_seconds", saved.info.play_seconds},
                       {"tick", static_cast<std::int64_t>(saved.info.tick)},
                       {"entities", entities},
                       {"types", std::int64_t{std::ssize(saved.types)}},
                       {"assets", std::int64_t{std::ssize(saved.assets)}}};
        return data;
    };
    return {.kind = "save", .suffixes = {".save"}, .parse = parse};
}

} // namespace

SaveSystem::SaveSystem(std::string folder, Parts parts)
    : user_folder(std::move(folder)), slots(join_path(user_folder, "saves")),
      parts_(std::move(parts)), world_(&parts_.links.registry.world) {
    ComponentDef event = describe<SaveEvent>();
    event.presentation = true;
    world_->declare(event);
    world_->id<SaveEvent>();
    parts_.links.registry.add_loader(save_loader());
}

bool SaveSystem::ask(Request request) {
    const World::Impl& state = world_->impl();
    state.require_not_parallel("use saved games");
    storage::require_slot_name(request.slot);
    if (request.description.size() > max_description_size) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("a save's description holds at most {} bytes", max_description_size));
    }
    if (!is_utf8(request.description)) {
        fail(ErrorCode::InvalidArgument, "a save's description must be UTF-8");
    }
    if (state.resimulating || (parts_.is_reloading && parts_.is_reloading())) {
        return true;
    }
    if (state.in_tick || state.defers()) {
        waiting_.push_back(std::move(request));
        return true;
    }
    finish_requests();
    return carry_out(request);
}

void SaveSystem::finish_requests() {
    if (world_->impl().defers()) {
        return;
    }
    for (const Request& request : std::exchange(waiting_, {})) {
        carry_out(request);
    }
    leases_.release_ended();
}

bool SaveSystem::keep_only_loads() {
    std::erase_if(waiting_, [](const Request& request) { return request.verb != Verb::Load; });
    return !waiting_.empty();
}

bool SaveSystem::is_load(const InputCommand& command) {
    return command.name == load_command;
}

template <typename Action>
bool SaveSystem::attempt(std::string_view slot, SaveOutcome failure, Action action) {
    try {
        storage::naming_file(slots.file_of(slot), action);
        return true;
    } catch (const Error& error) {
        parts_.log.error(error.what());
        announce(failure, valid_utf8(slot), valid_utf8(error.info().message));
        return false;
    }
}

void SaveSystem::announce(SaveOutcome outcome, std::string_view slot, std::string_view problem) {
    Values& values = world_->values();
    world_->send(SaveEvent{outcome, values.string(slot), values.string(problem)});
}

bool SaveSystem::carry_out(const Request& request) {
    const std::string& slot = request.slot;
    switch (request.verb) {
    case Verb::Save:
        return attempt(slot, SaveOutcome::SaveFailed, [&] {
            write_slot(request);
            announce(SaveOutcome::Saved, slot);
        });
    case Verb::Load:
        // A recording has the saved game already.
        return parts_.input.replaying() ||
               attempt(slot, SaveOutcome::LoadFailed, [&] { send_as_input(slot); });
    case Verb::Remove:
        break;
    }
    return attempt(slot, SaveOutcome::SaveFailed, [&] { slots.remove(slot); });
}

void SaveSystem::send_as_input(const std::string& slot) {
    const std::vector<std::byte> file = read_file(slots.file_of(slot));
    std::ignore = storage::read_save_info(file);
    for (const InputCommand& command : load_commands(slot, file)) {
        parts_.input.input().send_command(command.name, command.data);
    }
}

std::vector<InputCommand> SaveSystem::load_commands(std::string_view slot, storage::Bytes file) {
    std::vector<InputCommand> commands;
    const auto add = [&](std::string_view name, storage::Bytes data) {
        commands.push_back({std::string(name), {data.begin(), data.end()}});
    };
    add(load_command, std::as_bytes(std::span(slot)));
    for (storage::Bytes rest = file; !rest.empty();) {
        const std::size_t size = std::min(rest.size(), max_input_data_size);
        add(load_piece_command, rest.first(size));
        rest = rest.subspan(size);
    }
    return commands;
}

std::optional<SaveSystem::Load> SaveSystem::load_in_input() const {
    std::optional<Load> load;
    for (const InputCommand& command : parts_.input.input().commands()) {
        const std::vector<std::byte>& data = command.data;
        if (is_load(command)) {
            load = Load{std::string(as_text(data))};
        } else if (load && command.name == load_piece_command) {
            load->file.insert(load->file.end(), data.begin(), data.end());
        }
    }
    return load;
}

void SaveSystem::take_on(const Load& load) {
    if (load.file.empty()) {
        from_bytes(*world_, read_file(slots.file_of(load.slot)));
    } else {
        from_bytes(*world_, load.file);
    }
}

bool SaveSystem::load_from_input() {
    const std::optional<Load> load = load_in_input();
    return load && attempt(load->slot, SaveOutcome::LoadFailed, [&] {
               take_on(*load);
               announce(SaveOutcome::Loaded, load->slot);
           });
}

void SaveSystem::load_again() {
    if (const std::optional<Load> load = load_in_input()) {
        take_on(*load);
    }
}

void SaveSystem::write_slot(const Request& request) const {
    using std::chrono::milliseconds;
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const SaveInfo info{.description = request.description,
                        .play_seconds = static_cast<double>(world_->tick()) / parts_.tick_rate,
                        .saved_at = std::chrono::duration_cast<milliseconds>(now).count()};
    slots.write(request.slot, storage::write_save(*world_, info, &parts_.links));
}

std::vector<std::byte> SaveSystem::to_bytes(const World& world) const {
    return storage::write_save(world, {}, &parts_.links);
}

void SaveSystem::from_bytes(World& world, storage::Bytes file) {
    storage::require_between_ticks(world, "load");
    const storage::SavedWorld saved = storage::read_save(file);
    const storage::AssetLinks& links = parts_.links;
    // Nothing says when another world has done with them.
    const auto lease = &world == world_ ? leases_.open() : nullptr;
    storage::HeldAssets& held = lease ? *lease : held_for_other_worlds_;
    std::vector<Asset> files;
    for (const storage::AssetName& asset : saved.assets) {
        if (asset.is_file) {
            files.push_back(links.hold(held, asset.path, asset.kind));
        } else if (!links.has(asset_named(asset.path).id)) {
            parts_.log.warning(fmt::format("the saved game uses '{}', which the game's code made; "
                                           "make it in set-up, so that it is there after a load",
                                           asset.path));
        }
    }
    for (const Asset asset : files) {
        if (links.registry.find(asset) != nullptr) {
            links.registry.wait(asset);
        }
    }
    for (const storage::SavedType& type : saved.types) {
        parts_.declare(world, type.info.def.name);
    }
    storage::apply_save(world, saved);
    if (lease) {
        leases_.give_to_world(lease);
    }
}

} // namespace karat
