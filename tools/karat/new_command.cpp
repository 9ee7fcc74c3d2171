// karat new: writes a starter game.
#include "commands.hpp"
#include "core/as_text.hpp"
#include "core/fail.hpp"
#include "core/path.hpp"
#include "installation.hpp"
#include "templates.hpp"

#include <karat/files.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <memory>
#include <set>

namespace karat::cli {

namespace {

struct NewOptions {
    std::string folder;
    std::string language = "lua";
};

std::set<std::string> languages() {
    std::set<std::string> names;
    for (const TemplateFile& file : template_files()) {
        names.emplace(file.language);
    }
    return names;
}

/// The folder's name, without the characters that could end a string in some language.
std::string game_name(const std::filesystem::path& folder) {
    const std::filesystem::path whole = (std::filesystem::absolute(folder) / "").lexically_normal();
    std::string name = portable_path(whole.parent_path().filename());
    std::erase_if(name, [](unsigned char letter) { return letter < ' ' || letter == '"'; });
    return name;
}

std::string fill_in(const TemplateFile& file, std::string_view name) {
    return replaced(
        std::string(as_text(file.bytes)),
        {{"@KARAT_PREFIX@", karat_folder()}, {"@KARAT_DATA@", data_folder()}, {"@NAME@", name}});
}

void make_game(const NewOptions& options) {
    std::vector<TemplateFile> files = template_files();
    std::erase_if(files, [&](const auto& file) { return file.language != options.language; });

    for (const TemplateFile& file : files) {
        const std::string path = join_path(options.folder, file.path);
        if (std::filesystem::exists(std::filesystem::symlink_status(native_path(path)))) {
            fail(ErrorCode::InvalidState,
                 fmt::format("'{}' already exists, so nothing was written", path),
                 "choose another folder");
        }
    }
    const std::string name = game_name(native_path(options.folder));
    for (const TemplateFile& file : files) {
        write_text_file(join_path(options.folder, file.path), fill_in(file, name));
    }
    fmt::print("Made a {} game. {} says how to run it.\n", options.language,
               join_path(options.folder, "README.md"));
}

} // namespace

void add_new_command(CLI::App& app) {
    const auto options = std::make_shared<NewOptions>();
    CLI::App* command = app.add_subcommand("new", "Make a starter game");
    command->add_option("DIR", options->folder, "The game's folder, which is made if it is missing")
        ->type_name("")
        ->required()
        ->check([](const std::string& folder) { return folder.empty() ? "it is empty" : ""; });
    command->add_option("--lang", options->language, "The game's language")
        ->type_name("NAME")
        ->check(CLI::IsMember(languages()))
        ->capture_default_str();
    command->callback([options] { make_game(*options); });
}

} // namespace karat::cli
