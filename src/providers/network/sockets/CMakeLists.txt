if(NOT KARAT_WITH_SOCKETS)
  return()
endif()

# A game opens this plugin for its first socket, so one that has none needs none of its libraries.
file(GLOB sources CONFIGURE_DEPENDS plugin/*.cpp)
add_library(karat_sockets_plugin MODULE ${sources})
karat_configure_target(karat_sockets_plugin)
target_include_directories(karat_sockets_plugin PRIVATE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(karat_sockets_plugin PRIVATE
  karat_enet beast::headers OpenSSL::SSL Threads::Threads)
# Its time goes to system calls, and Beast takes far longer to compile at -O3.
target_compile_options(karat_sockets_plugin PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_options(karat_sockets_plugin PRIVATE LINKER:-Bsymbolic)
set_target_properties(karat_sockets_plugin PROPERTIES
  OUTPUT_NAME karat-sockets
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)

add_library(sockets::plugin_folder INTERFACE IMPORTED GLOBAL)
target_link_options(sockets::plugin_folder INTERFACE LINKER:-rpath,${PROJECT_BINARY_DIR}/lib)

karat_module(network_sockets PUBLIC karat_transport PRIVATE sockets::plugin_folder ${CMAKE_DL_LIBS})
target_compile_definitions(karat_network_sockets PRIVATE
  KARAT_SOCKETS_PLUGIN="$<TARGET_FILE_NAME:karat_sockets_plugin>")
add_dependencies(karat_network_sockets karat_sockets_plugin)
