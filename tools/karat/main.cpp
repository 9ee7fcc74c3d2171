#include "commands.hpp"

#include <karat/error.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

namespace {

constexpr int usage_status = 2;

int run_command_line(int argc, char** argv) {
    CLI::App app("Makes and runs games with the Karat engine.", "karat");
    app.set_version_flag("--version", "karat " KARAT_VERSION_TEXT);
    app.require_subcommand(0, 1);

    // What follows `--` is the game's own command, whatever flags it has.
    const std::span words(app.ensure_utf8(argv), static_cast<std::size_t>(argc));
    const auto dashes = std::ranges::find(words, std::string_view("--"));
    const std::span game_command(dashes == words.end() ? dashes : dashes + 1, words.end());

    int status = 0;
    karat::cli::add_new_command(app);
    karat::cli::add_run_command(app, status, game_command);
    karat::cli::add_pack_command(app);
    karat::cli::add_export_command(app);
    karat::cli::add_inspect_command(app);
    karat::cli::add_view_command(app, status);
    karat::cli::add_mcp_command(app);
    karat::cli::add_serve_command(app);
    try {
        app.parse(static_cast<int>(dashes - words.begin()), words.data());
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : usage_status;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return usage_status;
    }
    return status;
}

} // namespace

int main(int argc, char** argv) {
    int status = 1;
    karat::report_errors([&] { status = run_command_line(argc, argv); });
    return status;
}
