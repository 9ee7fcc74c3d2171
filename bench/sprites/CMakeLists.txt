karat_bench(sprites karat_app)

if(TARGET karat_lua)
  add_library(bench_thread_clock MODULE lua/thread_clock.cpp)
  karat_configure_target(bench_thread_clock)
  set_target_properties(bench_thread_clock PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  target_include_directories(bench_thread_clock PRIVATE ..)
  target_include_directories(bench_thread_clock SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
endif()
