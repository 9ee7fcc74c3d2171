// Any sequence of the C ABI's functions, also from inside callbacks. They come from the generated
// tables, so a new one is covered as soon as it is declared.
//
// Each part of the input is one call: two bytes that choose it, and then its arguments. So a change
// to one call leaves the others as they were.
#include "fuzz/targets/arguments.hpp"
#include "fuzz/targets/input.hpp"
#include "fuzz/targets/stage.hpp"
#include "fuzz/targets/target.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <stdexcept>

namespace karat::fuzz {

namespace {

/// Starts of the names of those that could leave the temporary folder, start a process, open a
/// socket or a device, wait, or never return.
constexpr auto left_out = std::to_array<std::string_view>({"karat_attachable_games",
                                                           "karat_debugger_call",
                                                           "karat_debugger_save_recording",
                                                           "karat_file_exists",
                                                           "karat_file_system_mount",
                                                           "karat_file_system_unmount",
                                                           "karat_game_create",
                                                           "karat_game_run",
                                                           "karat_game_set_audio",
                                                           "karat_game_set_renderer",
                                                           "karat_lobbies_connect",
                                                           "karat_lobbies_search_lan",
                                                           "karat_net_host",
                                                           "karat_net_join",
                                                           "karat_net_play_lobby",
                                                           "karat_playtest_",
                                                           "karat_profiler_start_trace",
                                                           "karat_read_",
                                                           "karat_reloader_watch",
                                                           "karat_run_twice",
                                                           "karat_write_"});

const std::vector<const tables::Function*>& callable() {
    static const auto all = [] {
        for (const std::string_view start : left_out) {
            if (std::ranges::none_of(tables::functions(), [&](const tables::Function& function) {
                    return std::string_view(function.symbol).starts_with(start);
                })) {
                throw std::logic_error("no function is named " + std::string(start) + " any more");
            }
        }
        std::vector<const tables::Function*> functions;
        for (const tables::Function& function : tables::functions()) {
            const std::string_view symbol = function.symbol;
            if (std::ranges::none_of(left_out,
                                     [&](auto start) { return symbol.starts_with(start); })) {
                functions.push_back(&function);
            }
        }
        return functions;
    }();
    return all;
}

/// Of the choices beyond the functions, these step the game, and the rest add a component: most
/// of the engine is reached through components, and not through calls.
constexpr std::size_t step_choices = 90;
constexpr std::size_t other_choices = 220;

karat_Game make_c_game(const TemporaryFolder& folder) {
    karat_GameConfig config = karat_game_config_default();
    config.width = 160;
    config.height = 120;
    config.workers = 0;
    config.asset_folder = config.user_folder = folder.path().c_str();
    config.window = KARAT_WINDOW_KIND_HEADLESS;
    config.renderer = KARAT_RENDERER_KIND_NULL;
    config.audio = KARAT_AUDIO_KIND_NULL;
    config.physics_3d = KARAT_PHYSICS_KIND_SIMPLE;
    config.run_controls = false;
    config.history_megabytes = 8;
    const karat_Game game = karat_game_create(&config);
    karat_log_set_level(karat_game_log(game), KARAT_LOG_LEVEL_OFF);
    karat_log_set_level(karat_game_engine_log(game), KARAT_LOG_LEVEL_OFF);
    for (const auto& [name, contents] : props()) {
        karat_file_system_add_file(karat_assets_files(karat_game_assets(game)), name.c_str(),
                                   contents.data(), contents.size());
    }
    return game;
}

/// One input's game and calls.
class Caller : tables::Closure {
public:
    Caller(std::string_view input, const TemporaryFolder& folder)
        : Closure{call_back, [](Closure*) noexcept {}}, parts_(split(input)),
          game_(make_c_game(folder)) {
        learn_parts();
    }
    Caller(const Caller&) = delete;
    Caller& operator=(const Caller&) = delete;

    ~Caller() {
        parts_.clear();
        for (auto& object : owned_ | std::views::reverse) {
            const tables::Type* const owner = object.first;
            const auto destructor =
                std::ranges::find_if(tables::functions(), [&](const tables::Function& function) {
                    return function.role == tables::Role::Destructor && function.owner == owner;
                });
            void* const slot = &object.second;
            destructor->call(&slot, nullptr);
        }
        karat_game_destroy(game_);
        karat_clear_error();
    }

    /// Returns whether any call worked.
    bool run() {
        while (has_next()) {
            call_next();
        }
        step();
        for (const std::string& message : messages_) {
            require_own_words(message);
        }
        return has_worked_;
    }

private:
    static constexpr std::size_t most_calls = 200;
    static constexpr int deepest = 3;

    static void call_back(Closure* closure, void* const* /*arguments*/) noexcept {
        auto& self = *static_cast<Caller*>(closure);
        if (self.depth_ == deepest) {
            return;
        }
        ++self.depth_;
        for (std::size_t left = self.dice_.below(4); left > 0 && self.has_next(); --left) {
            self.call_next();
        }
        --self.depth_;
        if (self.dice_.one_in(16)) {
            karat_ErrorInfo error = karat_error_info_default();
            error.message = "the callback fails";
            karat_raise(&error);
        }
    }

    /// Starts with every object that the game has, and with entities of many kinds.
    void learn_parts() {
        for (const tables::Function* function : callable()) {
            if (function->result->kind == tables::Kind::Object &&
                function->parameters.size() == 1 &&
                function->ownership == tables::Ownership::Borrowed &&
                function->owner == tables::find_type("Game")) {
                void* const slot = &game_;
                std::uint64_t id = 0;
                function->call(&slot, &id);
                arguments_.learn(*function->result, &id);
            }
        }
        const karat_World world = karat_game_world(game_);
        learn("Values", karat_world_values(world).id);
        learn("FileSystem", karat_assets_files(karat_game_assets(game_)).id);
        const karat_SpawnedEntityArray spawned = karat_scene_files_instantiate(
            karat_game_scene_files(game_), world, "plain.scene.json", nullptr);
        for (const karat_SpawnedEntity& each : std::span(spawned.data, spawned.count)) {
            learn("Entity", each.entity.id);
        }
        karat_free(spawned.data);
        if (karat_last_error() != nullptr) {
            throw std::logic_error(karat_last_error_text());
        }
    }

    void learn(std::string_view type, std::uint64_t id) {
        arguments_.learn(*tables::find_type(type), &id);
    }

    void step() {
        karat_game_step_by(game_, 1.0 / 60);
        take_error();
    }

    bool take_error() {
        const karat_ErrorInfo* error = karat_last_error();
        if (error != nullptr) {
            messages_.emplace_back(error->message);
            karat_clear_error();
        }
        return error != nullptr;
    }

    [[nodiscard]] bool has_next() const { return calls_ < std::min(parts_.size(), most_calls); }

    void call_next() {
        const Dice outer = std::exchange(dice_, Dice(parts_[calls_++]));
        const std::size_t choice = dice_.below(callable().size() + other_choices);
        if (choice < callable().size()) {
            call(*callable()[choice]);
        } else if (choice < callable().size() + step_choices) {
            step();
        } else {
            add_component();
        }
        dice_ = outer;
    }

    void add_component() {
        static const tables::Function& function = **std::ranges::find(
            callable(), std::string_view("karat_world_add_component"), &tables::Function::symbol);
        call(function);
    }

    /// Calls the first function that returns such an object, if there has been none yet.
    void provide(const tables::Type& type) {
        const auto makes_one = [&](const tables::Function* function) {
            return function->result == &type;
        };
        if (type.kind != tables::Kind::Object || arguments_.knows(type.name) ||
            std::ranges::count(provided_, &type) > 0) {
            return;
        }
        provided_.push_back(&type);
        if (const auto maker = std::ranges::find_if(callable(), makes_one);
            maker != callable().end()) {
            const Dice own = std::exchange(dice_, Dice(""));
            call(**maker);
            dice_ = own;
        }
    }

    void call(const tables::Function& function) {
        for (const tables::Parameter& parameter : function.parameters) {
            provide(*parameter.type);
        }
        std::vector<void*> slots;
        for (const tables::Parameter& parameter : function.parameters) {
            slots.push_back(arguments_.allocate(parameter.type->size));
            arguments_.fill(*parameter.type, slots.back(), parameter.name);
        }
        void* const result = arguments_.allocate(function.result->size);
        function.call(slots.data(), result);
        if (take_error()) {
            return;
        }
        has_worked_ = true;
        arguments_.learn(*function.result, result);
        if (function.ownership != tables::Ownership::Caller) {
            return;
        }
        if (function.result->kind == tables::Kind::Object) {
            owned_.emplace_back(function.result, *static_cast<std::uint64_t*>(result));
        } else {
            karat_free(*static_cast<void**>(result));
        }
    }

    std::vector<std::string_view> parts_;
    /// The rest of the part whose call is running.
    Dice dice_{""};
    karat_Game game_;
    Arguments arguments_{dice_, game_, *this};
    std::vector<std::pair<const tables::Type*, std::uint64_t>> owned_;
    std::vector<const tables::Type*> provided_;
    std::vector<std::string> messages_;
    std::size_t calls_ = 0;
    int depth_ = 0;
    bool has_worked_ = false;
};

class Calls final : public Target {
public:
    bool run(std::string_view input) override {
        folder_.clear();
        return Caller(input, folder_).run();
    }

    Inputs samples() override {
        Random random(0);
        return {any_calls(random)};
    }

    Inputs more_seeds() override {
        std::map<std::string, std::vector<std::size_t>> classes;
        for (std::size_t index = 0; index < callable().size(); ++index) {
            const tables::Function& function = *callable()[index];
            classes[function.owner ? function.owner->name : function.scope].push_back(index);
        }
        Random random(1);
        Inputs inputs;
        for (const auto& [name, functions] : classes) {
            for (std::size_t round = 0; round < 2 + (functions.size() / 8); ++round) {
                inputs.push_back(any_calls(random));
                inputs.back() += related_calls(random, functions, round == 0);
            }
        }
        return inputs;
    }

private:
    /// With no noise, it gets the most usual arguments.
    static std::string call_of(Random& random, std::size_t choice, std::size_t noise) {
        std::string part{static_cast<char>(choice), static_cast<char>(choice >> 8U)};
        std::generate_n(std::back_inserter(part), noise,
                        [&] { return static_cast<char>(random.bits()); });
        return part + std::string(separator);
    }

    static std::string any_calls(Random& random) {
        std::string input;
        for (int count = 0; count < 8; ++count) {
            input += call_of(random, callable().size() + (random.bits() % other_choices), 24);
            input += call_of(random, random.bits() % callable().size(), 24);
        }
        return input;
    }

    /// Those of one class matter to each other, since some make what others take.
    static std::string related_calls(Random& random, const std::vector<std::size_t>& functions,
                                     bool is_plain) {
        constexpr std::size_t usual_count = 50;
        std::string input;
        for (std::size_t count = 0; count < (is_plain ? functions.size() : usual_count); ++count) {
            const std::size_t index = is_plain ? count : random.bits() % functions.size();
            input += call_of(random, functions[index], is_plain ? 0 : random.bits() % 24);
            if (count % 16 == 15) {
                input += call_of(random, callable().size(), 8);
            }
        }
        return input;
    }

    TemporaryFolder folder_;
};

} // namespace

std::unique_ptr<Target> make_calls() {
    return std::make_unique<Calls>();
}

} // namespace karat::fuzz
