// karat serve: lobbies, signalling and relay for any number of games.
#include "app/transports/built_in.hpp"
#include "commands.hpp"
#include "serve/run.hpp"

#include <CLI/CLI.hpp>

#include <memory>

namespace karat::cli {

void add_serve_command(CLI::App& app) {
    CLI::App* command =
        app.add_subcommand("serve", "Keep lobbies, and relay between their members");
    const auto options = std::make_shared<serve::Options>();
    command
        ->add_option("--listen", options->listen,
                     "Where to accept games: ws, wss, tcp or udp (default: ws://127.0.0.1:7770)")
        ->type_name("ADDRESS");
    command
        ->add_option("--certificate", options->transports.certificate_file, "The PEM chain for wss")
        ->type_name("FILE");
    command->add_option("--key", options->transports.key_file, "That certificate's private key")
        ->type_name("FILE");
    command
        ->add_option("--max-connections", options->transports.max_links,
                     "How many games may be connected (default: 4096)")
        ->type_name("N");
    command
        ->add_option("--valkey", options->valkey,
                     "Share lobbies through valkey://[[USER]:PASSWORD@]HOST:PORT, or Redis")
        ->envname("KARAT_VALKEY")
        ->type_name("ADDRESS");
    command
        ->add_option("--lease", options->lease,
                     "How long an instance or Valkey may be silent (default: 5)")
        ->type_name("SECONDS");
    command->callback([options] { serve::run(built_in_transports(), *options); });
}

} // namespace karat::cli
