// A game made through the C API, with one valid object or handle of every type.
#pragma once

#include <karat.h>

#include <gtest/gtest.h>

#include <array>
#include <string>
#include <string_view>

namespace karat::test {

/// Passes if this thread has an error with this code and phrase. It clears the error.
inline testing::AssertionResult failed_with(int code, std::string_view phrase = {}) {
    if (karat_last_error() == nullptr) {
        return testing::AssertionFailure() << "there is no error";
    }
    const int found = karat_last_error()->code;
    const std::string text = karat_last_error_text();
    karat_clear_error();
    if (found != code || text.find(phrase) == std::string::npos) {
        return testing::AssertionFailure() << "the error is: " << text;
    }
    return testing::AssertionSuccess();
}

inline karat_GameConfig quiet_config() {
    karat_GameConfig config = karat_game_config_default();
    config.window = KARAT_WINDOW_KIND_HEADLESS;
    config.renderer = KARAT_RENDERER_KIND_NULL;
    config.run_controls = false;
    config.workers = 2;
    static const std::string user_folder = testing::TempDir() + "karat-c-api-user";
    config.user_folder = user_folder.c_str();
    return config;
}

class CGame {
public:
    CGame() {
        karat_log_set_level(karat_game_log(game), KARAT_LOG_LEVEL_OFF);
        karat_log_set_level(karat_game_engine_log(game), KARAT_LOG_LEVEL_OFF);
    }
    CGame(const CGame&) = delete;
    CGame& operator=(const CGame&) = delete;
    ~CGame() {
        karat_game_destroy(game);
        karat_clear_error();
    }

    karat_Entity spawn_camera() {
        const std::array<karat_ComponentData, 2> parts{
            {{transform, {}}, {karat_world_find_component(world, "Camera2D"), {}}}};
        return karat_world_spawn(world, parts.data(), parts.size());
    }
    [[nodiscard]] karat_Query transforms() const {
        const karat_QueryTerm term{transform, KARAT_TERM_KIND_WRITE};
        return karat_world_make_query(world, &term, 1);
    }
    void add_system(void (*call)(void*, double), void* user) const {
        const karat_SystemDef def = karat_system_def_default();
        karat_schedule_add_system(karat_game_schedule(game), &def, {call, user, nullptr});
    }

    karat_GameConfig config = quiet_config();
    karat_Game game = karat_game_create(&config);
    karat_World world = karat_game_world(game);
    karat_ComponentId transform = karat_world_find_component(world, "Transform2D");
};

} // namespace karat::test
