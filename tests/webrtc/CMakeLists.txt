if(NOT KARAT_WITH_WEBRTC AND NOT EMSCRIPTEN)
  return()
endif()

add_executable(webrtc_probe probe/probe.cpp)
karat_configure_target(webrtc_probe)
target_include_directories(webrtc_probe PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(webrtc_probe PRIVATE -O0)

if(EMSCRIPTEN)
  target_link_libraries(webrtc_probe PRIVATE karat_network_browser_webrtc karat_wasm)
  target_link_options(webrtc_probe PRIVATE -O1 --no-entry -sENVIRONMENT=web -sMODULARIZE -sSINGLE_FILE
    -sEXPORT_NAME=createProbe -sEXPORTED_FUNCTIONS=_probe_command -sEXPORTED_RUNTIME_METHODS=ccall)
else()
  target_link_libraries(webrtc_probe PRIVATE karat_network_webrtc)
  karat_test(webrtc karat_network_webrtc karat_network_peers)
endif()
