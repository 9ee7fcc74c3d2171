add_library(bench_skip_draws MODULE skip_draws.cpp)
karat_configure_target(bench_skip_draws)
set_target_properties(bench_skip_draws PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_link_libraries(bench_skip_draws PRIVATE ${CMAKE_DL_LIBS})
# It is loaded into the system's own programs, which must keep their own C++ library.
target_link_options(bench_skip_draws PRIVATE -nostdlib++)
