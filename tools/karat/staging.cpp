#include "staging.hpp"

#include "assets/loader.hpp"
#include "commands.hpp"
#include "core/as_text.hpp"
#include "core/fail.hpp"
#include "core/path.hpp"
#include "materials/precompiled.hpp"
#include "remote/child_process.hpp"

#include <karat/files.hpp>
#include <karat/game.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>

namespace karat::cli {

namespace {

constexpr double most_survey_seconds = 120;
constexpr std::size_t most_survey_output = 16'384;

bool ends_in_any(std::string_view path, std::initializer_list<std::string_view> suffixes) {
    return std::ranges::any_of(suffixes, [&](auto suffix) { return has_suffix(path, suffix); });
}

} // namespace

std::optional<std::string> path_within(const std::string& folder, const std::string& path) {
    const auto real = [](const std::string& name) {
        return std::filesystem::weakly_canonical(native_path(absolute_path(name)));
    };
    const std::filesystem::path relative = real(path).lexically_relative(real(folder));
    const bool is_outside = relative.empty() || *relative.begin() == "..";
    return is_outside ? std::nullopt : std::optional(portable_path(relative));
}

std::vector<std::string> game_files(const std::string& folder, const std::string& out) {
    FileSystem files;
    files.mount(folder);
    std::vector<std::string> paths = files.list();
    std::vector<std::string> left_out;
    for (const std::string& path : paths) {
        const std::string parent = path.substr(0, path.rfind('/') + 1);
        const bool is_export = path.ends_with("/game.pack") && files.exists(parent + "NOTICES.txt");
        if (is_export || path.ends_with("/pyvenv.cfg")) {
            left_out.push_back(parent);
        }
    }
    std::erase_if(paths, [&](const std::string& path) {
        return std::ranges::any_of(left_out,
                                   [&](const auto& each) { return path.starts_with(each); }) ||
               path.ends_with(".pyc") || path_within(out, join_path(folder, path));
    });
    return paths;
}

Stage::Stage(std::string out, Shaders shaders)
    : out_(std::move(out)), folder_(scratch_path("stage")),
      shaders_(shaders == Shaders::Precompile ? scratch_path("shaders") : "") {
    // For the survey, and for the game in this process that loads the materials.
    for (const auto& [name, value] : {std::pair{"KARAT_HEADLESS", "1"},
                                      {"KARAT_RENDERER", "null"},
                                      {"KARAT_HOT_RELOAD", "0"},
                                      {"KARAT_USER_FOLDER", scratch_.path().c_str()},
                                      {"KARAT_SAVE_SHADERS", shaders_.c_str()}}) {
        setenv(name, value, 1);
    }
}

std::string Stage::scratch_path(std::string_view name) const {
    return join_path(scratch_.path(), name);
}

Survey Stage::survey(const std::string& game, const std::vector<std::string>& command) {
    require_apart(game);
    const std::string report = scratch_path("report.json");
    // They name the plugins that the game has opened.
    const std::string loader_logs = scratch_path("loader");
    std::filesystem::create_directories(native_path(loader_logs));
    write_text_file(scratch_path("output.txt"), "");
    remote::ChildProcess process(
        {.command = command,
         .environment = {"KARAT_FRAMES=1", "KARAT_REPORT=" + report,
                         "KARAT_USER_FOLDER=" + scratch_path("user"), "LD_DEBUG=files",
                         "LD_DEBUG_OUTPUT=" + join_path(loader_logs, "process")},
         .output_file = scratch_path("output.txt")});
    const bool has_ended = process.wait(most_survey_seconds);
    fmt::print(stderr, "{}", process.output(most_survey_output));
    if (!has_ended || process.exit_status() != 0 || !file_exists(report)) {
        fail(ErrorCode::InvalidState,
             fmt::format("'{}' did not run a game, so nothing was exported", command.back()),
             "check that `karat run` plays it, and that it ends with --frames 1");
    }
    for (const auto& log : std::filesystem::directory_iterator(native_path(loader_logs))) {
        add_evidence(portable_path(log.path()));
    }
    const auto facts = nlohmann::json::parse(read_text_file(report));
    return {facts.at("title"), facts.at("asset_folder"), facts.at("orientation")};
}

void Stage::add_assets(const std::string& asset_folder, const std::string& at) {
    copy_files(asset_folder, at);
    add_compiled_materials(asset_folder, at);
}

Stage::LuaGame Stage::add_lua_game(const std::string& path) {
    const std::filesystem::path script = find_lua_script(path);
    const std::string game_folder = absolute_path(portable_path(script.parent_path()));
    const Survey found = survey(game_folder, lua_game_command(path));
    copy_files(game_folder, "lua");
    const std::optional<std::string> inside = path_within(game_folder, found.asset_folder);
    const std::string assets = inside ? join_path("lua", *inside) : "assets";
    if (!inside) {
        copy_files(found.asset_folder, assets);
    }
    add_compiled_materials(found.asset_folder, assets);
    return {found.title, "lua/" + portable_path(script.filename()), assets, found.orientation};
}

bool Stage::has_files(std::initializer_list<std::string_view> suffixes) const {
    return std::ranges::any_of(paths_,
                               [&](const auto& path) { return ends_in_any(path, suffixes); });
}

bool Stage::mentions(std::initializer_list<std::string_view> words) const {
    return std::ranges::any_of(evidence_, [&](const std::string& file) {
        const std::vector<std::byte> bytes = read_file(file);
        return std::ranges::any_of(
            words, [&](auto word) { return as_text(bytes).find(word) != std::string_view::npos; });
    });
}

void Stage::warn_of_wgsl(std::string_view platform) const {
    for (const std::string& path : paths_) {
        if (has_suffix(path, ".wgsl")) {
            fmt::println(stderr, "warning: {}: {} cannot draw WGSL materials",
                         path.substr(path.find('/') + 1), platform);
        }
    }
}

void Stage::require_apart(const std::string& source) const {
    if (path_within(out_, source)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("'{}' holds the game itself, so nothing was exported", out_),
             "give --out a folder of its own");
    }
}

void Stage::copy_files(const std::string& from, const std::string& at) {
    require_apart(from);
    FileSystem files;
    files.mount(from);
    for (const std::string& path : game_files(from, out_)) {
        paths_.push_back(join_path(at, path));
        const std::string copy = join_path(folder_, paths_.back());
        write_file(copy, files.read(path));
        if (ends_in_any(path, {".lua", ".json", ".toml"})) {
            add_evidence(copy);
        }
    }
}

/// Loading a material compiles it, as the run controls ask.
void Stage::add_compiled_materials(const std::string& asset_folder, const std::string& at) {
    if (shaders_.empty()) {
        return;
    }
    std::filesystem::create_directories(native_path(shaders_));
    Game game({.asset_folder = asset_folder, .strict = true});
    for (const std::string& path : game.assets().files().list()) {
        try {
            if (ends_in_any(path, {".material.json", ".material.toml", ".frag", ".spv"})) {
                game.assets().wait(game.assets().load(path));
            }
        } catch (const Error& error) {
            // It may be only a part of another, or need defines.
            game.engine_log().warning(fmt::format("{} was not compiled: {}", path, error.what()));
        }
    }
    copy_files(shaders_, join_path(at, precompiled_folder));
}

} // namespace karat::cli
