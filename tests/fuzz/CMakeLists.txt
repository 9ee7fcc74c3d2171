if(KARAT_BUILD_FUZZER)
  # Options that the preset turns off would have brought these.
  add_subdirectory(${PROJECT_SOURCE_DIR}/src/serve serve)
  add_subdirectory(${PROJECT_SOURCE_DIR}/src/providers/network/webrtc/peers peers)
  block()
    set(KARAT_WITH_SOCKETS ON)
    include(${PROJECT_SOURCE_DIR}/cmake/Sockets.cmake)
  endblock()
  # The way to the UDP transport's own code leads through it.
  target_compile_options(karat_enet PRIVATE -fsanitize=fuzzer-no-link)
  # They are not ours, and would take a third of the build's time.
  foreach(library karat_harfbuzz karat_imgui karat_miniaudio)
    target_compile_options(${library} PRIVATE -O1 -g0 -fno-sanitize=all)
  endforeach()
elseif(NOT (TARGET karat_serve AND TARGET karat_network_peers AND TARGET karat_tables AND TARGET karat_enet))
  return()
endif()

find_package(hiredis CONFIG REQUIRED)

# The parsers that are in no library, without the sources that have their sockets and processes.
set(command ${PROJECT_SOURCE_DIR}/tools/karat)
set(plugin ${PROJECT_SOURCE_DIR}/src/providers/network/sockets/plugin)
add_library(fuzz_borrowed OBJECT
  ${command}/export/elf_file.cpp ${command}/mcp/documents.cpp ${command}/mcp/games.cpp
  ${command}/mcp/methods.cpp ${command}/mcp/replies.cpp ${command}/mcp/server.cpp
  ${command}/mcp/toolbox.cpp ${plugin}/enet_support.cpp ${plugin}/plugin.cpp ${plugin}/udp_provider.cpp)
karat_configure_target(fuzz_borrowed)
karat_embed(fuzz_borrowed mcp_tools ${command}/mcp/tools.json)
karat_embed(fuzz_borrowed mcp_instructions ${command}/mcp/instructions.txt)
target_compile_definitions(fuzz_borrowed PRIVATE KARAT_VERSION_TEXT="${PROJECT_VERSION}")
target_include_directories(fuzz_borrowed PUBLIC ${command} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fuzz_borrowed PUBLIC karat_app karat_enet fmt::fmt nlohmann_json::nlohmann_json)

file(GLOB sources CONFIGURE_DEPENDS targets/*.cpp)
add_library(fuzz_targets STATIC ${sources} $<TARGET_OBJECTS:karat_c_objects>)
karat_configure_target(fuzz_targets)
karat_embed_shaders(fuzz_targets samples/fuzz_sample.frag)
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_targets PUBLIC
  fuzz_borrowed karat_glsl karat_tables karat_serve karat_network_memory karat_network_peers hiredis::hiredis)
target_link_options(fuzz_targets INTERFACE
  LINKER:--wrap=redisConnectNonBlock,--wrap=redisBufferRead,--wrap=redisBufferWrite)

# The normal build has this only for the linter.
add_library(fuzz_program OBJECT EXCLUDE_FROM_ALL program/main.cpp program/mutator.cpp)
karat_configure_target(fuzz_program)
target_link_libraries(fuzz_program PUBLIC fuzz_targets)

if(KARAT_BUILD_FUZZER)
  add_executable(karat_fuzz)
  target_link_libraries(karat_fuzz PRIVATE fuzz_program)
  target_link_options(karat_fuzz PRIVATE -fsanitize=fuzzer)
  # The coverage that libFuzzer reports and follows is the engine's alone.
  foreach(target fuzz_targets fuzz_program karat_tables)
    target_compile_options(${target} PRIVATE -fno-sanitize=fuzzer-no-link)
  endforeach()
  # FramedLink is all inline, and compiled only here.
  set_source_files_properties(targets/transports_target.cpp PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
else()
  target_compile_options(fuzz_borrowed PRIVATE -O0)
  target_compile_options(fuzz_targets PRIVATE -O0)
  karat_test(fuzz fuzz_targets)
endif()
