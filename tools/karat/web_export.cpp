#include "web_export.hpp"

#include "assets/loader.hpp"
#include "commands.hpp"
#include "core/fail.hpp"
#include "core/hash.hpp"
#include "core/path.hpp"
#include "materials/precompiled.hpp"
#include "storage/user_folder.hpp"
#include "templates.hpp"

#include <karat/files.hpp>
#include <karat/game.hpp>

#include <nlohmann/json.hpp>
#include <run.hpp>

#include <algorithm>
#include <cstdlib>

namespace karat::embedded {
std::span<const std::byte> web_index_html();
std::span<const std::byte> web_controls_js();
std::span<const std::byte> web_loader_js();
std::span<const std::byte> web_storage_js();
} // namespace karat::embedded

namespace karat::cli {

namespace {

std::string runtime_file(std::string_view name) {
    return join_path(KARAT_BINARY_DIR "/web/bin", name);
}

/// What only running a game can tell.
struct Survey {
    std::string title;
    std::string asset_folder;
};

/// The path from `folder` to `path`, if that is the folder or inside it.
std::optional<std::string> path_within(const std::string& folder, const std::string& path) {
    const auto real = [](const std::string& name) {
        return std::filesystem::weakly_canonical(native_path(absolute_path(name)));
    };
    const std::filesystem::path relative = real(path).lexically_relative(real(folder));
    const bool is_outside = relative.empty() || *relative.begin() == "..";
    return is_outside ? std::nullopt : std::optional(portable_path(relative));
}

/// Runs the game's first frame. The materials that it has made by then are compiled into `shaders`.
Survey survey_game(const std::filesystem::path& script, const std::string& scratch,
                   const std::string& shaders) {
    const std::string report = join_path(scratch, "report.json");
    const std::string user_folder = join_path(scratch, "user");
    for (const auto& [name, value] : {std::pair{"KARAT_HEADLESS", "1"},
                                      {"KARAT_RENDERER", "null"},
                                      {"KARAT_FRAMES", "1"},
                                      {"KARAT_HOT_RELOAD", "0"},
                                      {"KARAT_REPORT", report.c_str()},
                                      {"KARAT_USER_FOLDER", user_folder.c_str()},
                                      {"KARAT_SAVE_SHADERS", shaders.c_str()}}) {
        setenv(name, value, 1);
    }
    if (lua::run_script(script) != 0 || !file_exists(report)) {
        fail(ErrorCode::InvalidState,
             fmt::format("'{}' did not run a game, so nothing was exported", portable_path(script)),
             "check that `karat run` plays it");
    }
    const auto facts = nlohmann::json::parse(read_text_file(report));
    return {facts.at("title"), facts.at("asset_folder")};
}

/// Loading a material compiles it, as the survey's run controls ask.
void compile_material_files(const std::string& asset_folder) {
    unsetenv("KARAT_REPORT");
    Game game({.asset_folder = asset_folder, .strict = true});
    for (const std::string& path : game.assets().files().list()) {
        if (has_suffix(path, ".wgsl")) {
            game.engine_log().warning(
                fmt::format("{}: a browser cannot draw WGSL materials", path));
        }
        const bool is_material =
            std::ranges::any_of(std::array{".material.json", ".material.toml", ".frag", ".spv"},
                                [&](const char* suffix) { return has_suffix(path, suffix); });
        try {
            if (is_material) {
                game.assets().wait(game.assets().load(path));
            }
        } catch (const Error& error) {
            // It may be only a part of another, or need defines.
            game.engine_log().warning(fmt::format("{} was not compiled: {}", path, error.what()));
        }
    }
}

/// All but an earlier export.
void copy_files(const std::string& from, const std::string& to, const std::string& out) {
    FileSystem files;
    files.mount(from);
    for (const std::string& path : files.list()) {
        if (!path_within(out, join_path(from, path))) {
            write_file(join_path(to, path), files.read(path));
        }
    }
}

/// Whether any file in a folder is a model, or names a way into 3D or the network.
bool needs_full_runtime(const std::string& folder) {
    FileSystem files;
    files.mount(folder);
    return std::ranges::any_of(files.list(), [&](const std::string& path) {
        const auto ends_in = [&](const char* suffix) { return has_suffix(path, suffix); };
        if (!std::ranges::any_of(std::array{".lua", ".json"}, ends_in)) {
            return std::ranges::any_of(std::array{".gltf", ".glb", ".obj"}, ends_in);
        }
        const std::vector<std::byte> bytes = files.read(path);
        return std::ranges::any_of(
            std::array{"Camera3D", "Mesh3D", "graphics_3d", ":net(", ":lobbies("},
            [&](const char* word) { return as_text(bytes).find(word) != std::string_view::npos; });
    });
}

/// Writes a file of the site, and returns its size and an address that changes with its contents,
/// so that no cache can mix two versions of a game.
nlohmann::json publish(const std::string& out, std::string_view name,
                       std::span<const std::byte> bytes) {
    write_file(join_path(out, name), bytes);
    return {{"url", fmt::format("{}?v={:016x}", name, hash_bytes(bytes))}, {"size", bytes.size()}};
}

void write_page(const WebExport& options, const std::string& title,
                const nlohmann::json& settings) {
    std::string scripts;
    const auto add_script = [&](std::string_view name, std::span<const std::byte> code) {
        const std::string url = publish(options.out, name, code).at("url");
        scripts += fmt::format(R"(<script src="{}"></script>)", url);
    };
    if (options.ship) {
        std::filesystem::remove(native_path(join_path(options.out, "controls.js")));
    } else {
        add_script("controls.js", embedded::web_controls_js());
    }
    add_script("storage.js", embedded::web_storage_js());
    add_script("loader.js", embedded::web_loader_js());

    const std::string heading = replaced(title, {{"&", "&amp;"}, {"<", "&lt;"}, {"@", "&#64;"}});
    const std::string json = replaced(settings.dump(), {{"<", "\\u003c"}});
    write_text_file(join_path(options.out, "index.html"),
                    replaced(std::string(as_text(embedded::web_index_html())),
                             {{"@TITLE@", heading}, {"@SCRIPTS@", scripts}, {"@SETTINGS@", json}}));
}

} // namespace

void export_for_web(const WebExport& options) {
    const std::filesystem::path script = find_lua_script(options.game);
    const std::string game_folder = absolute_path(portable_path(script.parent_path()));
    if (!file_exists(runtime_file("karat-lua.code"))) {
        fail(ErrorCode::NotFound, "this build of Karat has no runtime for the web",
             "run ./dev build --web in " KARAT_SOURCE_DIR);
    }
    const storage::UserFolder scratch(std::nullopt);
    const std::string shaders = join_path(scratch.path(), "shaders");
    std::filesystem::create_directories(native_path(shaders));
    const Survey survey = survey_game(script, scratch.path(), shaders);
    if (path_within(options.out, game_folder) || path_within(options.out, survey.asset_folder)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("'{}' holds the game itself, so nothing was exported", options.out),
             "give --out a folder of its own");
    }
    compile_material_files(survey.asset_folder);

    // The page unpacks this into /game.
    const std::string stage = join_path(scratch.path(), "stage");
    const std::optional<std::string> inside = path_within(game_folder, survey.asset_folder);
    const std::string assets = inside ? join_path("lua", *inside) : "assets";
    copy_files(game_folder, join_path(stage, "lua"), options.out);
    if (!inside) {
        copy_files(survey.asset_folder, join_path(stage, assets), options.out);
    }
    copy_files(shaders, join_path(join_path(stage, assets), precompiled_folder), options.out);
    const std::string pack = join_path(scratch.path(), "game.pack");
    const std::size_t count = write_pack(stage, pack).size();

    const std::string main_script = "/game/lua/" + portable_path(script.filename());
    const auto copy = [&](std::string_view name, const std::string& source) {
        return publish(options.out, name, read_file(source));
    };
    const char* plain =
        options.is_full || needs_full_runtime(stage) ? "karat-lua-full" : "karat-lua";
    const std::string runtime = runtime_file(options.with_debugger ? "karat-lua-debug" : plain);
    write_page(options, survey.title,
               {{"script", copy("game.js", runtime + ".js")["url"]},
                {"inflater", copy("unzstd.wasm", runtime_file("unzstd.wasm"))},
                {"code", copy("game.code", runtime + ".code")},
                {"inflatedSize", std::filesystem::file_size(runtime + ".wasm")},
                {"pack", copy("game.pack", pack)},
                {"arguments", nlohmann::json::array({main_script})},
                {"environment",
                 {{"KARAT_ASSETS", join_path("/game", assets)}, {"KARAT_HOT_RELOAD", "0"}}}});
    fmt::println("Wrote {}, with {} {} of the game's. Serve it from any file host.", options.out,
                 count, count == 1 ? "file" : "files");
}

} // namespace karat::cli
