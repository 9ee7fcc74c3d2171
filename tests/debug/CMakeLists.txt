karat_test(debug karat_app nlohmann_json::nlohmann_json)

# The rules of rules.hpp as a program, for play-tests to launch, with and without the debugger.
add_library(sample_game_objects OBJECT game/main.cpp)
karat_configure_target(sample_game_objects)
target_include_directories(sample_game_objects PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(sample_game_objects PRIVATE -O0)
target_link_libraries(sample_game_objects PUBLIC karat_app)
add_executable(sample_game)
karat_link_checks(sample_game)
target_link_libraries(sample_game PRIVATE sample_game_objects)
add_executable(shipped_game)
karat_link_checks(shipped_game)
target_link_libraries(shipped_game PRIVATE sample_game_objects karat::without_debugger)

target_compile_definitions(test_debug PRIVATE
  SAMPLE_GAME="$<TARGET_FILE_DIR:test_debug>/sample_game"
  SHIPPED_GAME="$<TARGET_FILE_DIR:test_debug>/shipped_game")
add_dependencies(test_debug sample_game shipped_game)
