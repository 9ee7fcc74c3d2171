#include "web_export.hpp"

#include "assets/loader.hpp"
#include "core/as_text.hpp"
#include "core/fail.hpp"
#include "core/hash.hpp"
#include "core/path.hpp"
#include "installation.hpp"
#include "staging.hpp"
#include "templates.hpp"

#include <karat/file_system.hpp>
#include <karat/files.hpp>
#include <karat/image.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace karat::embedded {
std::span<const std::byte> web_index_html();
std::span<const std::byte> web_controls_js();
std::span<const std::byte> web_loader_js();
std::span<const std::byte> web_storage_js();
std::span<const std::byte> web_install_js();
std::span<const std::byte> web_service_worker_js();
std::span<const std::byte> web_manifest_json();
std::span<const std::byte> web_icon_png();
} // namespace karat::embedded

namespace karat::cli {

namespace {

std::string runtime_file(std::string_view name) {
    return join_path(data_path("web/bin"), name);
}

/// Whether any of the game's files is a model, or names a way into 3D or the network.
bool needs_full_runtime(const Stage& stage) {
    return stage.has_files({".gltf", ".glb", ".obj"}) ||
           stage.mentions({"Camera3D", "Mesh3D", "graphics_3d", ":net(", ":lobbies("});
}

/// Writes a file of the site, and returns its size and an address that changes with its contents,
/// so that no cache can mix two versions of a game.
nlohmann::json publish(const std::string& out, std::string_view name,
                       std::span<const std::byte> bytes) {
    write_file(join_path(out, name), bytes);
    return {{"url", fmt::format("{}?v={:016x}", name, hash_bytes(bytes))}, {"size", bytes.size()}};
}

/// The game's own, or else Karat's.
std::vector<std::byte> read_app_icon(const std::string& asset_folder) {
    constexpr std::int32_t side = 512;
    const std::string path = join_path(asset_folder, "app-icon.png");
    if (!file_exists(path)) {
        const std::span usual = embedded::web_icon_png();
        return {usual.begin(), usual.end()};
    }
    std::vector<std::byte> bytes = read_file(path);
    const Image image = decode_image(bytes, "app-icon.png");
    if (as_text(bytes).substr(1, 3) != "PNG" || image.width != side || image.height != side) {
        fail(ErrorCode::BadFormat,
             fmt::format("app-icon.png must be a PNG file of {0}x{0} pixels", side));
    }
    return bytes;
}

/// Writes what lets a browser install the game.
void write_app(const std::string& out, const Stage::LuaGame& game, const nlohmann::json& icon) {
    auto manifest = nlohmann::json::parse(as_text(embedded::web_manifest_json()));
    manifest["name"] = game.title;
    manifest["orientation"] = game.orientation;
    manifest["icons"][0]["src"] = icon.at("url");
    write_text_file(join_path(out, "manifest.json"), manifest.dump(2) + "\n");
    write_file(join_path(out, "service-worker.js"), embedded::web_service_worker_js());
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
    add_script("install.js", embedded::web_install_js());

    const std::string heading = replaced(title, {{"&", "&amp;"}, {"<", "&lt;"}, {"@", "&#64;"}});
    const std::string json = replaced(settings.dump(), {{"<", "\\u003c"}});
    write_text_file(join_path(options.out, "index.html"),
                    replaced(std::string(as_text(embedded::web_index_html())),
                             {{"@TITLE@", heading}, {"@SCRIPTS@", scripts}, {"@SETTINGS@", json}}));
}

} // namespace

void export_for_web(const WebExport& options) {
    for (const char* name : {"karat-lua.code", "NOTICES.txt"}) {
        require_runtime(runtime_file(name), "the web", "./dev build --web");
    }
    // The page unpacks the stage into /game.
    Stage stage(options.out);
    const Stage::LuaGame game = stage.add_lua_game(options.game);
    stage.warn_of_wgsl("a browser");
    const std::vector<std::byte> app_icon = read_app_icon(join_path(stage.folder(), game.assets));
    const std::string pack = stage.scratch_path("game.pack");
    const std::size_t count = write_pack(stage.folder(), pack).size();

    const auto copy = [&](std::string_view name, const std::string& source) {
        return publish(options.out, name, read_file(source));
    };
    const char* plain =
        options.is_full || needs_full_runtime(stage) ? "karat-lua-full" : "karat-lua";
    const std::string runtime = runtime_file(options.with_debugger ? "karat-lua-debug" : plain);
    copy("NOTICES.txt", runtime_file("NOTICES.txt"));
    const nlohmann::json icon = publish(options.out, "icon.png", app_icon);
    write_app(options.out, game, icon);
    write_page(options, game.title,
               {{"script", copy("game.js", runtime + ".js")["url"]},
                {"inflater", copy("unzstd.wasm", runtime_file("unzstd.wasm"))},
                {"code", copy("game.code", runtime + ".code")},
                {"inflatedSize", std::filesystem::file_size(runtime + ".wasm")},
                {"pack", copy("game.pack", pack)},
                {"icon", icon},
                {"arguments", nlohmann::json::array({join_path("/game", game.script)})},
                {"environment",
                 {{"KARAT_ASSETS", join_path("/game", game.assets)}, {"KARAT_HOT_RELOAD", "0"}}}});
    fmt::println("Wrote {}, with {} {} of the game's. Serve it from any file host.", options.out,
                 count, count == 1 ? "file" : "files");
}

} // namespace karat::cli
