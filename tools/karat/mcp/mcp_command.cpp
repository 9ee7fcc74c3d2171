// karat mcp: lets an agent play and debug games through the Model Context Protocol.
#include "commands.hpp"
#include "mcp/line_channel.hpp"
#include "mcp/server.hpp"

#include <CLI/CLI.hpp>

namespace karat::cli {

void add_mcp_command(CLI::App& app) {
    app.add_subcommand("mcp", "Serve the debugger to an AI agent, on standard input and output")
        ->callback([] {
            mcp::LineChannel channel;
            const std::unique_ptr<mcp::Launcher> launcher = mcp::make_process_launcher();
            mcp::Server(channel, *launcher).run();
        });
}

} // namespace karat::cli
