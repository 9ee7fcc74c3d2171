# The two ends of tests/web/test_websocket.py. Neither links the engine.
if(EMSCRIPTEN)
  add_executable(websocket_browser_probe EXCLUDE_FROM_ALL browser_probe.cpp)
  target_link_libraries(websocket_browser_probe PRIVATE karat_wasm)
  target_link_options(websocket_browser_probe PRIVATE
    -O1 --no-entry -sSINGLE_FILE -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createProbe
    -sEXPORTED_FUNCTIONS=_probe_connect,_probe_send,_probe_close,_probe_flush,_probe_poll
    -sEXPORTED_RUNTIME_METHODS=ccall)
else()
  # Only for the linter.
  add_library(websocket_browser_probe OBJECT EXCLUDE_FROM_ALL browser_probe.cpp)

  add_executable(websocket_server_probe EXCLUDE_FROM_ALL server_probe.cpp)
  karat_configure_target(websocket_server_probe)
  target_include_directories(websocket_server_probe PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(websocket_server_probe PRIVATE karat_network_sockets)
endif()
karat_configure_target(websocket_browser_probe)
target_include_directories(websocket_browser_probe PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(websocket_browser_probe PRIVATE karat_network_browser_websocket fmt::fmt)
