// The targets that act on a running game: saves, recordings and the debugger's requests.
#include "fuzz/targets/input.hpp"
#include "fuzz/targets/seeds.hpp"
#include "fuzz/targets/stage.hpp"
#include "input/script.hpp"
#include "tables/tables.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdlib>
#include <ranges>

namespace karat::fuzz {

namespace {

/// Something for input, scene changes and the debugger to act on.
void furnish(Game& game) {
    game.input().bind_key("jump", Key::Space);
    game.scenes().define({.name = "level", .file = "sample.prefab.json"});
    game.scene_files().spawn("sample.scene.json");
    game.ui().add({}, WidgetKind::TextField, {.name = "field", .autofocus = true});
    game.ui().add({}, WidgetKind::Button, {.name = "go", .text = "Go", .command = "go"});
}

/// The input is a saved game, whose checksum is put right.
class SavedGames final : public Target {
public:
    bool run(std::string_view input) override {
        return stage_.play([&](Game& game) {
            prepare(game);
            game.saves().from_bytes(game.world(), as_data(resealed(input)));
            std::ignore = game.world().hash();
            run_frames(game, 2);
            std::ignore = world_to_bytes(game.world());
        });
    }

    Inputs samples() override {
        Inputs saves;
        const std::unique_ptr<Game> game = make_game(stage_.folder);
        const auto save = [&] {
            run_frames(*game, 3);
            saves.push_back(as_input(game->saves().to_bytes(game->world())));
        };
        prepare(*game);
        game->spawn(Transform2D{}, Pack{.label = game->world().values().string("label")});
        save();
        game->scene_files().spawn("sample.scene.json");
        game->query<const TileMap>().each(
            [&](Entity map, const TileMap&) { game->tile_maps().set_tile(map, 1, {2, 0}, 2); });
        game->animation().tween(game->spawn(Transform2D{}), "Transform2D.x", 5);
        save();
        game->scenes().push("level", {.transition = "fade", .cover_ticks = 1});
        save();
        return saves;
    }

    Inputs more_seeds() override {
        return {contents_of("tests/storage/version-1/arena.save"),
                contents_of("tests/storage/version-1/town.save")};
    }

private:
    static void prepare(Game& game) {
        game.scenes().define({.name = "level", .file = "sample.prefab.json"});
    }

    Stage stage_;
};

/// The input is a file for KARAT_INPUT.
class Recordings final : public Target {
public:
    bool run(std::string_view input) override {
        const std::string file = folder_.write("input.jsonl", input);
        return attempt([&] {
            read_script(file);
            setenv("KARAT_INPUT", file.c_str(), 1);
            std::unique_ptr<Game> game;
            attempt([&] { game = make_game(folder_, true); });
            unsetenv("KARAT_INPUT");
            KARAT_ASSERT(game != nullptr, "the game refuses it");
            furnish(*game);
            run_frames(*game, 8);
        });
    }

    Inputs samples() override {
        const std::unique_ptr<Game> game = make_game(folder_);
        furnish(*game);
        Debugger& debugger = game->debugger();
        debugger.keep_history();
        run_frames(*game, 2);
        debugger.call("spawn", R"({"values": {"Pack": {"count": 2}}})");
        game->input().inject({.kind = InputEventKind::Key, .key = Key::Space, .down = true});
        run_frames(*game, 3);
        const std::string recording = join_path(folder_.path(), "made.jsonl");
        debugger.save_recording(recording);
        return {contents_of("tests/fuzz/samples/sample.jsonl"), contents_of(recording)};
    }

    Inputs more_seeds() override { return snippets_in({"tests/input/script", "docs/input"}); }

private:
    TemporaryFolder folder_;
};

/// Each line is "step", "holds CONDITION", or a tool's name and its arguments.
class Requests final : public Target {
public:
    bool run(std::string_view input) override {
        const std::unique_ptr<Game> game = make_game(folder_);
        furnish(*game);
        game->debugger().keep_history();
        game->log().set_listener([](LogLevel, std::string_view) {});
        game->log().info("a line for the tool `logs`");
        bool is_accepted = true;
        for (const std::string_view line : split(input, "\n") | std::views::take(most_lines)) {
            is_accepted &= attempt([&] { carry_out(*game, NamedPart(line, ' ')); });
        }
        return is_accepted;
    }

    Inputs samples() override {
        return {contents_of("tests/fuzz/samples/requests.txt"),
                contents_of("tests/fuzz/samples/more_requests.txt")};
    }

    Inputs more_seeds() override {
        Inputs inputs;
        for (const tables::Type* type : tables::types()) {
            if (type->is_component) {
                inputs.push_back(requests_about(*type));
            }
        }
        for (std::string arguments : snippets_in({"tests/debug/"})) {
            std::erase(arguments, '\n');
            for (const char* tool : {"edit", "spawn", "input", "entities", "get", "compare"}) {
                if (std::string input = fmt::format("step\n{} {}", tool, arguments); run(input)) {
                    inputs.push_back(std::move(input));
                }
            }
        }
        return inputs;
    }

private:
    static constexpr int most_lines = 40;

    /// Few mutations would hit on a type's name together with one of its fields.
    static std::string requests_about(const tables::Type& type) {
        std::string input = fmt::format("step\ntypes {{\"name\": \"{0}\"}}\n"
                                        "spawn {{\"values\": {{\"{0}\": {{}}}}}}\n",
                                        type.name);
        for (const tables::Field& field : type.fields | std::views::take(most_lines / 2 - 4)) {
            input += fmt::format("edit {{\"entity\": \"{0}\", \"values\": {{\"{0}.{1}\": 1}}}}\n"
                                 "holds {0}.{1} >= 1\n",
                                 type.name, field.name);
        }
        return input + fmt::format("step\nget {{\"entity\": \"{}\"}}\ncompare {{\"first\": 0}}\n"
                                   "rewind {{\"back\": 1}}\nstep",
                                   type.name);
    }

    static void carry_out(Game& game, const NamedPart& request) {
        Debugger& debugger = game.debugger();
        if (request.name == "step") {
            debugger.step();
            game.step();
        } else if (request.name == "holds") {
            std::ignore = debugger.holds(request.contents);
        } else if (!request.name.empty() && request.name != "record") { // That writes a file.
            const std::string answer = debugger.call(request.name, request.contents);
            expect(nlohmann::json::accept(answer), "a tool's answer is not JSON");
        }
    }

    TemporaryFolder folder_;
};

} // namespace

std::unique_ptr<Target> make_saves() {
    return std::make_unique<SavedGames>();
}

std::unique_ptr<Target> make_recordings() {
    return std::make_unique<Recordings>();
}

std::unique_ptr<Target> make_debugger() {
    return std::make_unique<Requests>();
}

} // namespace karat::fuzz
