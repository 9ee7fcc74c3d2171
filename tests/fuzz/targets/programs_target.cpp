// The small formats that pass between programs. The input's first line says which.
#include "app/run_controls.hpp"
#include "export/elf_file.hpp"
#include "fuzz/targets/input.hpp"
#include "fuzz/targets/seeds.hpp"
#include "fuzz/targets/stage.hpp"
#include "glsl/carrier.hpp"
#include "remote/framing.hpp"

#include <elf.h>

#include <cstdlib>
#include <deque>

namespace karat::embedded {
std::span<const std::byte> fuzz_sample_frag(); // NOLINT(readability-redundant-declaration)
}

namespace karat::fuzz {

namespace {

template <typename... Records>
std::string records_as_input(const Records&... records) {
    return (as_input(std::as_bytes(std::span(&records, 1))) + ...);
}

/// A library that needs "libc", and has "main".
std::string elf_sample() {
    const std::string names("\0libc\0main\0", 11);
    const std::string contents =
        records_as_input(Elf64_Dyn{DT_NEEDED, {1}}, Elf64_Sym{.st_name = 6, .st_shndx = 1}) + names;
    const auto section = [](Elf64_Word type, std::size_t offset, std::size_t size) {
        return Elf64_Shdr{
            .sh_type = type, .sh_offset = sizeof(Elf64_Ehdr) + offset, .sh_size = size};
    };
    const Elf64_Ehdr header{.e_shoff = sizeof(Elf64_Ehdr) + contents.size(), .e_shnum = 4};
    return records_as_input(header) + contents +
           records_as_input(section(SHT_STRTAB, contents.size() - names.size(), names.size()),
                            section(SHT_DYNAMIC, 0, sizeof(Elf64_Dyn)),
                            section(SHT_DYNSYM, sizeof(Elf64_Dyn), sizeof(Elf64_Sym)),
                            section(SHT_SYMTAB, sizeof(Elf64_Dyn), sizeof(Elf64_Sym)));
}

bool read_elf(const std::string& path) {
    const cli::ElfFile file(path);
    const bool has_table = file.has_symbol_table();
    const bool links = file.linked_names().contains("libc");
    return file.exported_symbols().contains("main") && links && has_table;
}

bool read_carrier(std::string_view module) {
    const glsl::Words words = glsl::words_of(as_data(module));
    if (!glsl::is_whole(words)) {
        return false;
    }
    if (glsl::carried_text(words).empty()) {
        const glsl::Words carrier = glsl::with_carried_text(words, "text");
        expect(glsl::is_whole(carrier) && glsl::carried_text(carrier) == "text",
               "a module loses the text that it is given");
    }
    return true;
}

/// The parts are the pieces in which the bytes come.
bool read_playtest(std::string_view input) {
    std::string received;
    bool is_broken = false;
    bool has_error = false;
    for (const std::string_view piece : split(input)) {
        received += piece;
        for (std::string before = received;
             const auto message = remote::take_framed(received, is_broken); before = received) {
            expect(remote::framed(*message) + received == before, "a message is misread");
            has_error |= attempt([&] {
                remote::read_error(Document::from_json(message->json, "the error").root());
            });
        }
    }
    return has_error;
}

/// Sets each line's NAME=VALUE as KARAT_NAME for as long as it lasts, unless that is set already.
class Variables {
public:
    explicit Variables(std::string_view input) {
        for (const std::string_view line : split(input, "\n")) {
            const NamedPart variable(line.substr(0, line.find('\0')), '=');
            const std::string name = "KARAT_" + std::string(variable.name);
            if (std::getenv(name.c_str()) == nullptr) {
                names_.push_back(name);
                // setenv would keep every value for good.
                putenv(entries_.emplace_back(name + '=' + std::string(variable.contents)).data());
            }
        }
    }
    Variables(const Variables&) = delete;
    Variables& operator=(const Variables&) = delete;
    ~Variables() {
        for (const std::string& name : names_) {
            unsetenv(name.c_str());
        }
    }

private:
    std::vector<std::string> names_;
    std::deque<std::string> entries_;
};

class Programs final : public Target {
public:
    bool run(std::string_view input) override {
        bool is_accepted = false;
        return attempt([&] { is_accepted = read(NamedPart(input)); }) && is_accepted;
    }

    Inputs samples() override {
        const glsl::Words plain = glsl::words_of(embedded::fuzz_sample_frag());
        const glsl::Words carrier = glsl::with_carried_text(plain, "#version 300 es");
        const std::string variables =
            "variables\nHEADLESS=1\nWINDOW=sdl3\nRENDERER=gl\nAUDIO=null\nFRAMES=3\nSEED=7\n"
            "WORKERS=2\nCHECK_REWIND=4\nHISTORY=8\nFRAME_TICKS=0,1,3\nASSETS=a";
        return {"elf\n" + elf_sample(), "spirv\n" + as_input(std::as_bytes(std::span(plain))),
                "spirv\n" + as_input(std::as_bytes(std::span(carrier))),
                "playtest\n" + remote::framed({"ok", "{}", "a picture"}) + std::string(separator) +
                    remote::framed(remote::error_message({.message = "no", .line = 3})),
                variables};
    }

private:
    bool read(const NamedPart& part) {
        if (part.name == "elf") {
            return read_elf(folder_.write("library.so", part.contents));
        }
        if (part.name == "variables") {
            const Variables variables(part.contents);
            std::ignore = RunControls::from_environment().apply({});
            return true;
        }
        return part.name == "spirv" ? read_carrier(part.contents) : read_playtest(part.contents);
    }

    TemporaryFolder folder_;
};

} // namespace

std::unique_ptr<Target> make_programs() {
    return std::make_unique<Programs>();
}

} // namespace karat::fuzz
