# What this provider shares with the browser's.
add_subdirectory(peers)

if(NOT KARAT_WITH_WEBRTC)
  return()
endif()

include(${PROJECT_SOURCE_DIR}/cmake/WebRtc.cmake)

# All that needs libnice, GLib, OpenSSL or usrsctp is in this plugin, which a game opens on first use.
file(GLOB sources CONFIGURE_DEPENDS plugin/*.cpp)
add_library(karat_webrtc_plugin MODULE ${sources})
karat_configure_target(karat_webrtc_plugin)
target_include_directories(karat_webrtc_plugin PRIVATE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(karat_webrtc_plugin PRIVATE karat_libnice karat_usrsctp OpenSSL::SSL)
target_link_options(karat_webrtc_plugin PRIVATE LINKER:-Bsymbolic LINKER:--gc-sections)
set_target_properties(karat_webrtc_plugin PROPERTIES
  OUTPUT_NAME karat-webrtc
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)

add_library(webrtc::plugin_folder INTERFACE IMPORTED GLOBAL)
target_link_options(webrtc::plugin_folder INTERFACE LINKER:-rpath,${PROJECT_BINARY_DIR}/lib)

karat_module(network_webrtc PUBLIC karat_core
  PRIVATE karat_network_peers webrtc::plugin_folder ${CMAKE_DL_LIBS})
target_compile_definitions(karat_network_webrtc PRIVATE
  KARAT_WEBRTC_PLUGIN="$<TARGET_FILE_NAME:karat_webrtc_plugin>")
add_dependencies(karat_network_webrtc karat_webrtc_plugin)
