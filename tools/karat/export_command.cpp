// karat export: makes a game to hand out.
#include "commands.hpp"
#include "web_export.hpp"

#include <CLI/CLI.hpp>

#include <memory>

namespace karat::cli {

void add_export_command(CLI::App& app) {
    CLI::App* command = app.add_subcommand("export", "Make a game to hand out");
    command->require_subcommand(1);
    CLI::App* web = command->add_subcommand("web", "Turn a Lua game into a folder for a web host");
    const auto options = std::make_shared<WebExport>();
    web->add_option("PATH", options->game,
                    "A .lua file, or a folder or pack with main.lua (default: .)")
        ->type_name("");
    web->add_option("-o,--out", options->out, "The folder to write")->type_name("DIR")->required();
    web->add_flag("--ship", options->ship, "Leave out the run controls");
    web->add_flag("--3d,--net", options->is_full,
                  "Include 3D and networking, even if no file of the game names them");
    web->add_flag("--debug", options->with_debugger, "Include the debugger and its overlay")
        ->excludes("--ship");
    web->callback([options] { export_for_web(*options); });
}

} // namespace karat::cli
