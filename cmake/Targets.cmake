# Settings shared by the project's own targets.

if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
  message(FATAL_ERROR "Karat uses vector types that cl.exe lacks. Use Visual Studio's clang-cl, as the preset msvc does.")
elseif(MSVC)
  set(KARAT_NO_CONTRACTION /clang:-ffp-contract=off)
else()
  set(KARAT_NO_CONTRACTION -ffp-contract=off)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  set(KARAT_WARNINGS -w)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # A unity build includes each source, which GCC then takes for a header.
  set(KARAT_WARNINGS -Wall -Wextra -Wno-missing-field-initializers $<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
else()
  set(KARAT_WARNINGS -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
endif()

# What a program or a shared library needs in the presets that check or count.
function(karat_link_checks target)
  get_target_property(type ${target} TYPE)
  # A process has one sanitizer, but each of its libraries writes its own counts.
  if("${CMAKE_BUILD_TYPE} ${type}" MATCHES "^(Sanitize EXECUTABLE|Coverage (EXECUTABLE|SHARED|MODULE))")
    target_link_libraries(${target} PRIVATE karat_checked_build)
  endif()
  if(CMAKE_BUILD_TYPE MATCHES "^(Sanitize|Threads)$" AND type STREQUAL "EXECUTABLE")
    # A sanitizer opens plugins in the program's place, and sees only the older kind of search path.
    target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
  endif()
endfunction()

function(karat_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF C_STANDARD 99 C_EXTENSIONS OFF)
  # Public, because a fused multiply-add in the game's own code would also change its hash.
  target_compile_options(${target} PUBLIC ${KARAT_NO_CONTRACTION})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -fno-math-errno ${KARAT_WARNINGS})
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${KARAT_WARNINGS_AS_ERRORS})
  # Most of a source's time goes to the standard library, so sharing that is several times faster.
  # With relative paths in the joined file, ccache serves other checkouts too.
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${KARAT_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0 UNITY_BUILD_RELOCATABLE ON)
  karat_link_checks(${target})
endfunction()

# Makes the library karat_<name> from the sources in the current folder.
function(karat_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(karat_${name} STATIC ${sources})
  set_property(GLOBAL APPEND PROPERTY KARAT_MODULES karat_${name})
  karat_configure_target(karat_${name})
  if(name IN_LIST KARAT_HOT_MODULES)
    target_compile_options(karat_${name} PRIVATE -Os)
  endif()
  target_include_directories(karat_${name}
    PUBLIC ${PROJECT_SOURCE_DIR}/include
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(karat_${name} PUBLIC ${arg_PUBLIC} PRIVATE fmt::fmt ${arg_PRIVATE})
endfunction()

# As karat_module, with a JavaScript half. A native build has it only for the linter.
function(karat_browser_module name javascript)
  get_property(modules GLOBAL PROPERTY KARAT_MODULES)
  karat_module(${name} ${ARGN})
  if(EMSCRIPTEN)
    karat_link_javascript(${javascript})
  else()
    set_property(TARGET karat_${name} PROPERTY EXCLUDE_FROM_ALL ON)
    set_property(GLOBAL PROPERTY KARAT_MODULES ${modules})
  endif()
endfunction()

# Makes karat_<name>_plugin, which is libkarat-<name>.so, from the sources in the folder "plugin".
# `opener` is the module that opens it, and gets its file name as KARAT_<NAME>_PLUGIN.
function(karat_plugin name opener)
  set(target karat_${name}_plugin)
  file(GLOB sources CONFIGURE_DEPENDS plugin/*.cpp)
  add_library(${target} MODULE ${sources})
  karat_configure_target(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE ${ARGN})
  target_link_options(${target} PRIVATE LINKER:-Bsymbolic)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME karat-${name}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)

  add_library(${name}::plugin_folder INTERFACE IMPORTED GLOBAL)
  target_link_options(${name}::plugin_folder INTERFACE LINKER:-rpath,${PROJECT_BINARY_DIR}/lib)
  target_link_libraries(${opener} PRIVATE ${name}::plugin_folder ${CMAKE_DL_LIBS})
  string(TOUPPER ${name} upper_name)
  target_compile_definitions(${opener} PRIVATE KARAT_${upper_name}_PLUGIN="$<TARGET_FILE_NAME:${target}>")
  add_dependencies(${opener} ${target})
endfunction()

# Links each renderer of this build, and defines KARAT_WITH_<NAME> for it.
function(karat_link_renderers target)
  foreach(renderer IN LISTS KARAT_RENDERERS)
    string(TOUPPER ${renderer} name)
    target_link_libraries(${target} PRIVATE karat_gpu_${renderer})
    target_compile_definitions(${target} PRIVATE KARAT_WITH_${name})
  endforeach()
endfunction()
