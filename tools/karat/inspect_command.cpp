// karat inspect: loads an asset as a game would, and says what it holds.
#include "commands.hpp"
#include "core/path.hpp"

#include <karat/files.hpp>
#include <karat/game.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <memory>

namespace karat::cli {

namespace {

struct InspectOptions {
    std::string file;
    std::string kind;
    bool json = false;
};

void print_table(const std::string& description) {
    const auto facts = nlohmann::ordered_json::parse(description);
    for (const auto& [name, value] : facts.items()) {
        fmt::println("{:<16} {}", name,
                     value.is_string() ? value.get<std::string>() : value.dump());
    }
}

void inspect(const InspectOptions& options) {
    const std::filesystem::path file = native_path(absolute_path(options.file));
    Game game({.asset_folder = portable_path(file.parent_path()),
               .window = WindowKind::Headless,
               .renderer = RendererKind::Null,
               .strict = true,
               .run_controls = false});
    Assets& assets = game.assets();
    const std::string description =
        assets.describe(assets.load_as(portable_path(file.filename()), options.kind));
    if (options.json) {
        fmt::println("{}", description);
    } else {
        print_table(description);
    }
}

} // namespace

void add_inspect_command(CLI::App& app) {
    CLI::App* command =
        app.add_subcommand("inspect", "Load an asset, and print its sizes and counts");
    const auto options = std::make_shared<InspectOptions>();
    command->add_option("FILE", options->file, "An image, map, sheet or other asset")
        ->required()
        ->type_name("");
    command->add_flag("--json", options->json, "Print one JSON object");
    command->add_option("--kind", options->kind, "The loader, if the file's name does not tell")
        ->type_name("NAME");
    command->callback([options] { inspect(*options); });
}

} // namespace karat::cli
