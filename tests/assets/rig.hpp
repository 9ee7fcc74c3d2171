// What the tests of assets share. They need no game: a made-up kind of file stands for real ones.
#pragma once

#include "assets/registry.hpp"

#include <karat/files.hpp>

#include <gtest/gtest.h>

#include <filesystem>

namespace karat::test {

/// An empty folder for the running test.
inline std::string fresh_folder() {
    const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
    std::string folder =
        testing::TempDir() + "karat été/" + test.test_suite_name() + " " + test.name();
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
    return folder;
}

/// Reads {"value": 1, "bytes": 100, "needs": ["other.sum"]}. Its total includes what it needs.
struct Sum final : AssetData {
    static constexpr std::string_view kind = "sum";

    bool activate(Activation& activation) override {
        const std::int64_t sent = std::min(bytes_left, activation.upload_budget);
        bytes_left -= sent;
        activation.upload_budget -= sent;
        total = value;
        for (const Asset asset : needs) {
            total += activation.registry.get<Sum>(asset).total;
        }
        return bytes_left == 0;
    }

    static Loader loader() {
        const auto parse = [](LoadContext& context) {
            const Node root = context.document().root();
            auto sum = std::make_unique<Sum>();
            sum->value = root["value"].int32();
            sum->bytes_left = root["bytes"].int32_or(0);
            for (const Node path : root["needs"].children()) {
                sum->needs.push_back(context.depend(path.text(), kind));
            }
            return sum;
        };
        return {.kind = "sum",
                .suffixes = {".sum", ".json"},
                .parse = parse,
                .recognises = [](Node root) { return root.has("value"); },
                .fallback = [] { return std::make_unique<Sum>(); }};
    }

    std::int32_t value = -1000;
    std::int32_t total = 0;
    std::int64_t bytes_left = 0;
    std::vector<Asset> needs;
};

struct Library {
    explicit Library(const AssetRegistry::Options& options = {.background = false},
                     std::int32_t workers = 0)
        : jobs(workers), registry(world, jobs, log, options) {
        log.set_listener([this](LogLevel level, std::string_view text) {
            if (level == LogLevel::Error) {
                errors.emplace_back(text);
            }
        });
        registry.files.mount(folder);
        registry.add_loader(Sum::loader());
    }

    void write(std::string_view path, std::string_view text) const {
        write_text_file(join_path(folder, path), text);
    }
    std::int32_t total(Asset asset) { return registry.get<Sum>(asset).total; }

    std::string folder = fresh_folder();
    std::vector<std::string> errors;
    Log log{"test"};
    World world;
    Jobs jobs;
    AssetRegistry registry;
    Assets assets{registry};
};

} // namespace karat::test
