# The two back ends of the TypeScript SDK. tools/dev/typescript_package.py builds the rest.

if(EMSCRIPTEN)
  # The engine's libraries are the whole program, but CMake wants a source.
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_executable(karat-typescript EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_libraries(karat-typescript PRIVATE
    karat_frames karat::c karat::browser karat::without_debugger)
  set(bridge ${CMAKE_CURRENT_SOURCE_DIR}/native/page.js)
  target_link_options(karat-typescript PRIVATE
    --no-entry --js-library=${bridge} -sEXPORTED_FUNCTIONS=_karat_frames_call,_malloc,_free)
  set_target_properties(karat-typescript PROPERTIES LINK_DEPENDS ${bridge})
  set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/karat-typescript)
  add_custom_command(TARGET karat-typescript POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DWASM=${program}.wasm -DCODE=${program}.code
            -P ${PROJECT_SOURCE_DIR}/cmake/Compress.cmake
    VERBATIM)
  add_dependencies(karat-typescript unzstd)
  return()
endif()

# ./dev installs Node beside the native toolchain, but only when something needs it.
set(KARAT_NODE_HEADERS $ENV{CONDA_PREFIX}/../node/include/node CACHE PATH "Holds node_api.h")

add_library(karat_node_addon MODULE EXCLUDE_FROM_ALL native/addon.cpp native/closures.cpp)
karat_configure_target(karat_node_addon)
target_include_directories(karat_node_addon SYSTEM PRIVATE ${KARAT_NODE_HEADERS})
target_compile_definitions(karat_node_addon PRIVATE NAPI_VERSION=8)
target_link_libraries(karat_node_addon PRIVATE karat_frames karat::c)
# The engine has threads and thread-local data, so it must outlive a worker that loaded it.
target_link_options(karat_node_addon PRIVATE LINKER:--exclude-libs,ALL LINKER:-z,nodelete)
set_target_properties(karat_node_addon PROPERTIES
  CXX_VISIBILITY_PRESET hidden
  PREFIX ""
  OUTPUT_NAME karat
  SUFFIX .node
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
