# Settings for a build with Emscripten, whose programs run under Node.

# These must reach every library too.
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)

# Node's own files stand in for Emscripten's, so assets and run controls work as they do natively.
add_link_options(
  -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  "SHELL:--pre-js \"${CMAKE_CURRENT_LIST_DIR}/node_process.js\"")

# Linking at -O0 leaves the compiled code as it is. The optimiser that would run otherwise,
# Binaryen, is too old in the toolchain for this Emscripten.
add_link_options(-O0)

# Makes `target` from the native toolchain's copy of a header-only library. Its files are linked
# into a folder of their own, because the headers beside them are for another platform.
function(karat_borrow_headers target entry)
  set(folder ${PROJECT_BINARY_DIR}/borrowed)
  file(MAKE_DIRECTORY ${folder})
  find_file(KARAT_HEADERS_${entry} ${entry} PATHS ${CMAKE_PREFIX_PATH} PATH_SUFFIXES include
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${KARAT_HEADERS_${entry}} ${folder}/${entry} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${folder})
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

# Makes `target`, such as zstd::libzstd, from the listed files in one folder of a library's source.
# The library's own build is not used.
function(karat_build_files target repository tag folder)
  string(REGEX REPLACE "::.*" "" name ${target})
  string(TOLOWER ${name} name)
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  set(root ${${name}_SOURCE_DIR}/${folder})
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE files)
  add_library(${name}_files STATIC ${files})
  target_include_directories(${name}_files SYSTEM PUBLIC ${root})
  add_library(${target} ALIAS ${name}_files)
endfunction()
