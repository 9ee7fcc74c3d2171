// karat pack: bundles a folder into one file.
#include "commands.hpp"
#include "core/path.hpp"

#include <karat/file_system.hpp>
#include <karat/files.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <memory>

namespace karat::cli {

namespace {

struct PackOptions {
    std::string folder = ".";
    std::string out;
};

std::string default_pack_name(const std::string& folder) {
    const std::filesystem::path path = native_path(absolute_path(folder + "/")).parent_path();
    return portable_path(path.filename()) + ".pack";
}

void pack(const PackOptions& options) {
    const std::string out = options.out.empty() ? default_pack_name(options.folder) : options.out;
    const std::size_t count = write_pack(options.folder, out).size();
    fmt::println("Wrote {}: {} {}, {} bytes", out, count, count == 1 ? "file" : "files",
                 std::filesystem::file_size(native_path(out)));
}

} // namespace

void add_pack_command(CLI::App& app) {
    CLI::App* command = app.add_subcommand("pack", "Bundle a folder into one file");
    const auto options = std::make_shared<PackOptions>();
    command->add_option("DIR", options->folder, "The folder (default: .)")->type_name("");
    command->add_option("-o,--out", options->out, "The pack (default: the folder's name and .pack)")
        ->type_name("FILE");
    command->callback([options] { pack(*options); });
}

} // namespace karat::cli
