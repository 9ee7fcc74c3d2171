# Lets a project outside this one use the web build: it needs only the toolchain.cmake written here.

# What a page inflates its program with: Zstandard's decoder, with no JavaScript.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/unzstd.c CONTENT "#include <zstd.h>\n")
add_executable(unzstd ${PROJECT_BINARY_DIR}/unzstd.c)
set_target_properties(unzstd PROPERTIES SUFFIX .wasm)
target_link_libraries(unzstd PRIVATE zstd::libzstd)
target_link_options(unzstd PRIVATE --no-entry -Wno-version-check -sALLOW_MEMORY_GROWTH
  -sEXPORTED_FUNCTIONS=_malloc,_ZSTD_decompress)
add_dependencies(karat unzstd)

get_property(modules GLOBAL PROPERTY KARAT_MODULES)
get_property(others GLOBAL PROPERTY KARAT_WEB_LIBRARIES)
set(archives karat_c ${modules} ${others})
add_dependencies(karat ${archives} karat_without_3d karat_without_debugger karat_without_net)
list(TRANSFORM archives REPLACE ".+" "$<TARGET_FILE:\\0>")

file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/karat-config.cmake CONTENT "\
add_library(karat::karat INTERFACE IMPORTED)
set_target_properties(karat::karat PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES [[${PROJECT_SOURCE_DIR}/include;${KARAT_GENERATED}/include]]
  INTERFACE_COMPILE_OPTIONS [[-ffp-contract=off;$<TARGET_PROPERTY:karat_browser,INTERFACE_COMPILE_OPTIONS>]]
  INTERFACE_LINK_OPTIONS [[-sDEFAULT_TO_CXX;$<TARGET_PROPERTY:karat_browser,INTERFACE_LINK_OPTIONS>]]
  INTERFACE_LINK_LIBRARIES [[${archives}]])
add_library(karat::c INTERFACE IMPORTED)
target_link_libraries(karat::c INTERFACE karat::karat)
add_library(karat::without_3d OBJECT IMPORTED)
set_target_properties(karat::without_3d PROPERTIES
  IMPORTED_OBJECTS [[$<TARGET_OBJECTS:karat_without_3d>]])
add_library(karat::without_debugger OBJECT IMPORTED)
set_target_properties(karat::without_debugger PROPERTIES
  IMPORTED_OBJECTS [[$<TARGET_OBJECTS:karat_without_debugger>]])
add_library(karat::without_net OBJECT IMPORTED)
set_target_properties(karat::without_net PROPERTIES
  IMPORTED_OBJECTS [[$<TARGET_OBJECTS:karat_without_net>]])
if(CMAKE_CXX_COMPILER_LOADED)
  target_compile_features(karat::karat INTERFACE cxx_std_20)
endif()
include([[${CMAKE_CURRENT_LIST_DIR}/WebGame.cmake]])
")

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/toolchain.cmake @ONLY CONTENT [=[
include([[@CMAKE_TOOLCHAIN_FILE@]])
set(karat_DIR [[@PROJECT_BINARY_DIR@]])
]=])
