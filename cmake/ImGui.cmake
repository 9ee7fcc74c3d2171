# Dear ImGui, for the debugger's overlay. FETCHCONTENT_SOURCE_DIR_IMGUI may name a checkout of
# v1.90.1-docking instead, and the panels then dock.
FetchContent_Declare(imgui
  GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.90.1 SOURCE_SUBDIR none)
FetchContent_MakeAvailable(imgui)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/imgui_all.cpp CONTENT [[
#include <imgui.cpp>
#include <imgui_draw.cpp>
#include <imgui_tables.cpp>
#include <imgui_widgets.cpp>
#include <misc/cpp/imgui_stdlib.cpp>
#include <misc/freetype/imgui_freetype.cpp>
thread_local ImGuiContext* current_karat_imgui = nullptr;
]])
add_library(karat_imgui STATIC ${PROJECT_BINARY_DIR}/imgui_all.cpp)
set_property(GLOBAL APPEND PROPERTY KARAT_MODULES karat_imgui)
target_include_directories(karat_imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${PROJECT_BINARY_DIR}/imgui)
target_compile_definitions(karat_imgui PUBLIC IMGUI_USER_CONFIG=<karat_imgui_config.h>)
target_link_libraries(karat_imgui PRIVATE Freetype::Freetype)
set_target_properties(karat_imgui PROPERTIES CXX_STANDARD 20 CXX_VISIBILITY_PRESET hidden)
if(NOT MSVC)
  target_compile_options(karat_imgui PRIVATE -Os -w)
endif()

# Hidden symbols still clash in a static library, so every name is changed too. A game can then
# link an ImGui of its own, of any version.
set(names ImGui ImGuiFreeType ImStb)
foreach(file imgui.h imgui_internal.h imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
  file(READ ${imgui_SOURCE_DIR}/${file} text)
  string(REGEX MATCHALL "\n(struct|struct IMGUI_API|enum) +Im[A-Za-z0-9_]+" types "${text}")
  string(REGEX MATCHALL "\n(IMGUI_API|inline)[^\n(:;]*[ *&]Im[A-Z][A-Za-z0-9]*\\(" functions "${text}")
  string(REGEX REPLACE "\n[^;]*[ *&](Im[A-Za-z0-9_]+)\\(?" "\\1" found "${types};${functions}")
  list(APPEND names ${found})
endforeach()
list(REMOVE_DUPLICATES names)
list(TRANSFORM names REPLACE ".+" "#define \\0 Karat\\0")
list(JOIN names "\n" renames)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/imgui/karat_imgui_config.h CONTENT [[
#pragma once
@renames@
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS
#define IMGUI_ENABLE_FREETYPE
#define IMGUI_DEFINE_MATH_OPERATORS
#define ImDrawIdx unsigned int
// Games on two threads each have their own. A name that starts with karat_ would be exported.
struct ImGuiContext;
extern thread_local ImGuiContext* current_karat_imgui;
#define GImGui current_karat_imgui
]] @ONLY)
