#include "assets/exported_game.hpp"

#include "assets/document.hpp"
#include "assets/mount.hpp"
#include "core/path.hpp"
#include "core/system.hpp"

#include <karat/error.hpp>
#include <karat/files.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace karat {

namespace {

constexpr std::string_view export_manifest = "karat-export.json";
constexpr int export_version = 1;

} // namespace

void write_export_manifest(std::string_view folder, const ExportedGame& game) {
    const nlohmann::json manifest{{"version", export_version},
                                  {"assets", game.assets},
                                  {"script", game.script},
                                  {"shipped", game.is_shipped}};
    write_text_file(join_path(folder, export_manifest), manifest.dump(2) + "\n");
}

#ifndef KARAT_WITH_PACKS

std::optional<ExportedGame> find_exported_game() {
    return std::nullopt;
}

#else

std::optional<ExportedGame> find_exported_game() {
    const std::string pack =
        join_path(portable_path(native_path(program_path()).parent_path()), exported_pack_name);
    if (!file_exists(pack)) {
        return std::nullopt;
    }
    FileSystem files;
    files.mount(pack);
    if (!files.exists(export_manifest)) {
        return std::nullopt;
    }
    const auto refusal = [&](ErrorCode code, std::string message) {
        return Error({.code = code,
                      .message = std::move(message),
                      .hint = "export the game again",
                      .file = join_path(pack, export_manifest)});
    };
    const auto inside_pack = [&](std::string_view path) {
        if (leaves_root(normal_path(path))) {
            throw refusal(ErrorCode::BadFormat, fmt::format("'{}' is outside the pack", path));
        }
        return join_path(pack, path);
    };
    const Document document =
        Document::from_json(files.read_text(export_manifest), join_path(pack, export_manifest));
    const Node manifest = document.root();
    if (const std::int32_t version = manifest["version"].int32(); version > export_version) {
        throw refusal(ErrorCode::Unsupported,
                      fmt::format("the export is of version {}, and this build reads up to "
                                  "version {}",
                                  version, export_version));
    }
    const std::string_view script = manifest["script"].text();
    return ExportedGame{.assets = inside_pack(manifest["assets"].text()),
                        .script = script.empty() ? "" : inside_pack(script),
                        .is_shipped = manifest["shipped"].boolean()};
}

#endif

} // namespace karat
