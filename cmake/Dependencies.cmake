# Every third-party library, declared once.
include(FetchContent)

if(EMSCRIPTEN)
  include(${CMAKE_CURRENT_LIST_DIR}/Web.cmake)
  karat_borrow_headers(fmt::fmt fmt FMT_HEADER_ONLY)
  karat_borrow_headers(spdlog::spdlog spdlog SPDLOG_FMT_EXTERNAL=)
  karat_borrow_headers(glm::glm-header-only glm)
  karat_borrow_headers(nlohmann_json::nlohmann_json nlohmann)
  karat_borrow_headers(xxhash::headers xxhash.h)
  # It would include this inside an extern "C", which Emscripten's templates cannot be in.
  target_compile_options(xxhash::headers INTERFACE "SHELL:-include emscripten.h")
  karat_borrow_headers(spirv::headers glslang)
  karat_borrow_headers(toml::headers toml++)

  foreach(library ZLIB BZIP2 PNG HARFBUZZ BROTLI)
    set(FT_DISABLE_${library} ON CACHE BOOL "")
  endforeach()
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5) # This FreeType asks for a CMake that is no longer supported.
  FetchContent_Declare(freetype
    GIT_REPOSITORY https://gitlab.freedesktop.org/freetype/freetype.git
    GIT_TAG VER-2-12-1
    SYSTEM EXCLUDE_FROM_ALL)
  FetchContent_MakeAvailable(freetype)
  add_library(Freetype::Freetype ALIAS freetype)
  # Only what TrueType and OpenType need.
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
]])
  target_compile_definitions(freetype PRIVATE
    FT_CONFIG_MODULES_H="${PROJECT_BINARY_DIR}/freetype_modules.h")
  set_property(GLOBAL APPEND PROPERTY KARAT_WEB_LIBRARIES freetype)

  # Of zlib and zstd, only what decompresses.
  karat_build_files(pugixml::pugixml https://github.com/zeux/pugixml.git v1.14 src pugixml.cpp)
  target_compile_definitions(pugixml_files PUBLIC PUGIXML_NO_XPATH)
  karat_build_files(ZLIB::ZLIB https://github.com/madler/zlib.git v1.3.1 .
    adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
  # FreeType's own copy of zlib would clash with that one.
  set_source_files_properties(${freetype_SOURCE_DIR}/src/gzip/ftgzip.c TARGET_DIRECTORY freetype
    PROPERTIES COMPILE_DEFINITIONS FT_CONFIG_OPTION_SYSTEM_ZLIB
               INCLUDE_DIRECTORIES "$<TARGET_PROPERTY:ZLIB::ZLIB,INTERFACE_INCLUDE_DIRECTORIES>")
  target_link_libraries(freetype PRIVATE $<BUILD_LOCAL_INTERFACE:ZLIB::ZLIB>)
  karat_build_files(zstd::libzstd https://github.com/facebook/zstd.git v1.5.7 lib
    common/entropy_common.c common/error_private.c common/fse_decompress.c common/xxhash.c
    common/zstd_common.c decompress/huf_decompress.c decompress/zstd_ddict.c
    decompress/zstd_decompress.c decompress/zstd_decompress_block.c)

  # The release has tables that the repository lacks.
  FetchContent_Declare(fribidi SOURCE_SUBDIR none
    URL https://github.com/fribidi/fribidi/releases/download/v1.0.8/fribidi-1.0.8.tar.bz2)
  karat_build_files(fribidi::fribidi https://github.com/fribidi/fribidi.git v1.0.8 lib
    fribidi-bidi.c fribidi-bidi-types.c fribidi-brackets.c fribidi-mirroring.c fribidi-run.c)
  target_compile_definitions(fribidi_files PUBLIC DONT_HAVE_FRIBIDI_CONFIG_H
    PRIVATE STDC_HEADERS HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE)

  karat_build_files(ogg::ogg https://github.com/xiph/ogg.git v1.3.5 . src/bitwise.c src/framing.c)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/ogg/ogg/config_types.h CONTENT [[
#include <stdint.h>
typedef int16_t ogg_int16_t;
typedef uint16_t ogg_uint16_t;
typedef int32_t ogg_int32_t;
typedef uint32_t ogg_uint32_t;
typedef int64_t ogg_int64_t;
typedef uint64_t ogg_uint64_t;
]])
  set(vorbis_files bitrate block codebook envelope floor0 floor1 info lpc lsp mapping0 mdct psy
    registry res0 sharedbook smallft synthesis vorbisfile window)
  list(TRANSFORM vorbis_files REPLACE ".+" "lib/\\0.c")
  karat_build_files(vorbis::file https://github.com/xiph/vorbis.git v1.3.7 . ${vorbis_files})
  FetchContent_GetProperties(ogg)
  FetchContent_GetProperties(vorbis)
  target_include_directories(ogg_files SYSTEM PUBLIC ${ogg_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/ogg)
  target_include_directories(vorbis_files SYSTEM PUBLIC ${vorbis_SOURCE_DIR}/include)
  target_compile_definitions(vorbis_files PRIVATE HAVE_ALLOCA_H)
  target_link_libraries(vorbis_files PUBLIC ogg::ogg)
else()
  find_package(fmt CONFIG REQUIRED)
  find_package(spdlog CONFIG REQUIRED)
  find_package(glm CONFIG REQUIRED)
  find_package(nlohmann_json CONFIG REQUIRED)
  find_package(Freetype REQUIRED)
  find_package(pugixml CONFIG REQUIRED)
  find_package(ZLIB REQUIRED)
  find_package(zstd CONFIG REQUIRED)

  find_library(FRIBIDI_LIBRARY fribidi REQUIRED)
  find_path(FRIBIDI_INCLUDE_DIR fribidi.h PATH_SUFFIXES fribidi REQUIRED)
  add_library(fribidi::fribidi INTERFACE IMPORTED)
  target_include_directories(fribidi::fribidi INTERFACE ${FRIBIDI_INCLUDE_DIR})
  target_link_libraries(fribidi::fribidi INTERFACE ${FRIBIDI_LIBRARY})

  # Its CMake config needs one for Ogg, which conda-forge leaves out.
  find_library(VORBIS_LIBRARY vorbis REQUIRED)
  find_library(VORBISFILE_LIBRARY vorbisfile REQUIRED)
  find_path(VORBIS_INCLUDE_DIR vorbis/vorbisfile.h REQUIRED)
  add_library(vorbis::file INTERFACE IMPORTED)
  target_include_directories(vorbis::file INTERFACE ${VORBIS_INCLUDE_DIR})
  target_link_libraries(vorbis::file INTERFACE ${VORBISFILE_LIBRARY} ${VORBIS_LIBRARY})

  find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
  add_library(xxhash::headers INTERFACE IMPORTED)
  target_include_directories(xxhash::headers INTERFACE ${XXHASH_INCLUDE_DIR})

  find_path(SPIRV_INCLUDE_DIR glslang/SPIRV/spirv.hpp11 REQUIRED)
  add_library(spirv::headers INTERFACE IMPORTED)
  target_include_directories(spirv::headers INTERFACE ${SPIRV_INCLUDE_DIR})

  # Only the headers, as on the web: one source file uses them.
  find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
  add_library(toml::headers INTERFACE IMPORTED)
  target_include_directories(toml::headers INTERFACE ${TOML_INCLUDE_DIR})
endif()

if(KARAT_BUILD_TESTS AND EMSCRIPTEN)
  set(gtest_disable_pthreads ON CACHE BOOL "")
  FetchContent_Declare(googletest
    GIT_REPOSITORY https://github.com/google/googletest.git
    GIT_TAG v1.16.0
    SYSTEM EXCLUDE_FROM_ALL)
  FetchContent_MakeAvailable(googletest)
  foreach(library gtest gtest_main gmock)
    target_compile_options(${library} PRIVATE -O0)
  endforeach()
elseif(KARAT_BUILD_TESTS)
  find_package(GTest CONFIG REQUIRED)
endif()

if(KARAT_WITH_PACKS)
  find_package(libzip CONFIG REQUIRED)
endif()

if(KARAT_WITH_THREADS)
  find_package(Taskflow CONFIG REQUIRED)
endif()

if(KARAT_WITH_JOLT)
  find_package(Jolt CONFIG REQUIRED)
  # Its config defines a profiler and a debug renderer that the library was built without.
  set_property(TARGET Jolt::Jolt PROPERTY INTERFACE_COMPILE_DEFINITIONS
    JPH_SHARED_LIBRARY JPH_CROSS_PLATFORM_DETERMINISTIC JPH_OBJECT_STREAM JPH_NO_DEBUG)
  set_property(TARGET Jolt::Jolt APPEND PROPERTY INTERFACE_COMPILE_OPTIONS -fno-rtti)
endif()

if(KARAT_WITH_SDL3)
  find_package(SDL3 CONFIG REQUIRED)
endif()

if(KARAT_WITH_GLFW)
  find_package(glfw3 3.4 CONFIG REQUIRED)
endif()

if(KARAT_WITH_SHADERC)
  # Not linked: a game opens it by this name when it first needs it. It brings SPIRV-Tools along.
  if(APPLE)
    set(SHADERC_NAME libshaderc.1.dylib)
  else()
    set(SHADERC_NAME libshaderc.so.1)
  endif()
  find_path(SHADERC_INCLUDE_DIR shaderc/shaderc.h REQUIRED)
  add_library(shaderc::headers INTERFACE IMPORTED)
  target_include_directories(shaderc::headers INTERFACE ${SHADERC_INCLUDE_DIR})
endif()

if(KARAT_WITH_WGPU)
  # wgpu-native ships no CMake config.
  find_library(WGPU_LIBRARY wgpu_native REQUIRED)
  find_path(WGPU_INCLUDE_DIR wgpu.h PATH_SUFFIXES webgpu REQUIRED)
  add_library(wgpu::native INTERFACE IMPORTED)
  target_include_directories(wgpu::native INTERFACE ${WGPU_INCLUDE_DIR})
  target_link_libraries(wgpu::native INTERFACE ${WGPU_LIBRARY})
endif()

if(KARAT_WITH_VULKAN)
  # Only the headers: the loader is opened at run time, so that a game starts without it.
  find_path(VULKAN_INCLUDE_DIR vulkan/vulkan_core.h REQUIRED)
  find_path(VMA_INCLUDE_DIR vk_mem_alloc.h PATH_SUFFIXES vma REQUIRED)
  add_library(vulkan::headers INTERFACE IMPORTED)
  target_include_directories(vulkan::headers INTERFACE ${VULKAN_INCLUDE_DIR} ${VMA_INCLUDE_DIR})
  target_compile_definitions(vulkan::headers INTERFACE
    VK_NO_PROTOTYPES VMA_STATS_STRING_ENABLED=0 VMA_VULKAN_VERSION=1001000)

  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/vma.cpp
    CONTENT "#define VMA_IMPLEMENTATION\n#include <vk_mem_alloc.h>\n")
  add_library(karat_vma STATIC ${PROJECT_BINARY_DIR}/vma.cpp)
  set_property(GLOBAL APPEND PROPERTY KARAT_MODULES karat_vma)
  set_target_properties(karat_vma PROPERTIES CXX_STANDARD 20 CXX_VISIBILITY_PRESET hidden)
  target_link_libraries(karat_vma PRIVATE vulkan::headers)
endif()

# From source everywhere, because conda-forge's brings GLib and ICU. Only OpenType shaping is kept.
FetchContent_Declare(harfbuzz
  GIT_REPOSITORY https://github.com/harfbuzz/harfbuzz.git GIT_TAG 10.2.0 SOURCE_SUBDIR none)
FetchContent_MakeAvailable(harfbuzz)
add_library(karat_harfbuzz STATIC ${harfbuzz_SOURCE_DIR}/src/harfbuzz.cc)
set_property(GLOBAL APPEND PROPERTY KARAT_MODULES karat_harfbuzz) # So that libkarat.a holds it.
target_include_directories(karat_harfbuzz SYSTEM PUBLIC ${harfbuzz_SOURCE_DIR}/src)
set_target_properties(karat_harfbuzz PROPERTIES CXX_VISIBILITY_PRESET hidden)
set(unused AAT ATEXIT BITMAP BORING_EXPANSION BUFFER_MESSAGE BUFFER_SERIALIZE BUFFER_VERIFY CFF
  COLOR DRAW FACE_COLLECT_UNICODES GETENV HINTING LAYOUT_COLLECT_GLYPHS LAYOUT_FEATURE_PARAMS
  LAYOUT_RARELY_USED LAYOUT_UNUSED MATH META MMAP NAME OT_FONT_GLYPH_NAMES PAINT SETLOCALE
  STYLE SUBSET_LAYOUT VERTICAL)
list(TRANSFORM unused PREPEND HB_NO_)
target_compile_definitions(karat_harfbuzz PRIVATE HB_DISABLE_DEPRECATED ${unused})
if(NOT MSVC)
  # -O3 takes far longer to compile. Emscripten cannot turn exceptions off for one library.
  target_compile_options(karat_harfbuzz PRIVATE
    "$<$<NOT:$<PLATFORM_ID:Emscripten>>:-Os;-fno-exceptions>" -fno-rtti -w)
endif()

# From source everywhere, for its allocator and its trigonometry. Its provider compiles it.
FetchContent_Declare(box2d
  GIT_REPOSITORY https://github.com/erincatto/box2d.git GIT_TAG v2.4.1 SOURCE_SUBDIR none)
FetchContent_MakeAvailable(box2d)

# From source everywhere, so that no game has a library to ship for it.
FetchContent_Declare(lz4
  GIT_REPOSITORY https://github.com/lz4/lz4.git GIT_TAG v1.10.0 SOURCE_SUBDIR none)
FetchContent_MakeAvailable(lz4)
add_library(karat_lz4 STATIC ${lz4_SOURCE_DIR}/lib/lz4.c)
set_property(GLOBAL APPEND PROPERTY KARAT_MODULES karat_lz4)
target_include_directories(karat_lz4 SYSTEM PUBLIC ${lz4_SOURCE_DIR}/lib)
target_compile_definitions(karat_lz4 PRIVATE LZ4LIB_VISIBILITY=)
set_target_properties(karat_lz4 PROPERTIES C_VISIBILITY_PRESET hidden)

# stb has no release tags. ./dev points FETCHCONTENT_SOURCE_DIR_STB at Debian's source package.
FetchContent_Declare(stb
  GIT_REPOSITORY https://github.com/nothings/stb.git
  GIT_TAG 5c205738c191bcb0abc65c4febfa9bd25ff35234)
FetchContent_MakeAvailable(stb)
add_library(stb::headers INTERFACE IMPORTED)
target_include_directories(stb::headers INTERFACE ${stb_SOURCE_DIR})

# The Unicode Character Database. The rules in src/unicode are those of this version.
FetchContent_Declare(ucd URL https://www.unicode.org/Public/15.0.0/ucd/UCD.zip)
FetchContent_MakeAvailable(ucd)

include(${CMAKE_CURRENT_LIST_DIR}/ImGui.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Miniaudio.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/ModelLibraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Sockets.cmake)
