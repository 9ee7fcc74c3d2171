#pragma once

#include <CLI/App.hpp>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace karat::cli {

void add_new_command(CLI::App& app);
void add_pack_command(CLI::App& app);
void add_export_command(CLI::App& app);
void add_inspect_command(CLI::App& app);
void add_mcp_command(CLI::App& app);
void add_serve_command(CLI::App& app);
void add_view_command(CLI::App& app, int& status);

/// The script that a game's PATH stands for. Throws if there is none.
std::filesystem::path find_lua_script(const std::string& path);

/// The command that runs such a game in another process.
std::vector<std::string> lua_game_command(const std::string& path);

/// karat run --twice, which prints what it finds. Returns the exit status.
int compare_two_runs(const std::vector<std::string>& command);

/// `game_command` is what followed `--`. A Lua game's exit status goes in `status`.
void add_run_command(CLI::App& app, int& status, std::span<char* const> game_command);

} // namespace karat::cli
