# The libraries of the UDP, TCP and WebSocket transports. Only their plugin links them.
if(NOT KARAT_WITH_SOCKETS)
  return()
endif()

find_package(OpenSSL 3 REQUIRED)
find_package(Threads REQUIRED)

# Asio and Beast are only headers.
find_path(BOOST_INCLUDE_DIR boost/beast.hpp REQUIRED)
add_library(beast::headers INTERFACE IMPORTED)
target_include_directories(beast::headers INTERFACE ${BOOST_INCLUDE_DIR})

# From source, because conda-forge lacks it.
FetchContent_Declare(enet
  GIT_REPOSITORY https://github.com/lsalzman/enet.git GIT_TAG v1.3.18 SOURCE_SUBDIR none)
FetchContent_MakeAvailable(enet)
set(enet_files callbacks.c host.c list.c packet.c peer.c protocol.c unix.c)
list(TRANSFORM enet_files PREPEND ${enet_SOURCE_DIR}/)
add_library(karat_enet STATIC ${enet_files})
target_include_directories(karat_enet SYSTEM PUBLIC ${enet_SOURCE_DIR}/include)
target_compile_definitions(karat_enet PRIVATE HAS_FCNTL HAS_GETADDRINFO HAS_GETNAMEINFO
  HAS_INET_NTOP HAS_INET_PTON HAS_MSGHDR_FLAGS HAS_POLL HAS_SOCKLEN_T)
# It finds a field's offset through a null pointer.
target_compile_options(karat_enet PRIVATE -w -fno-sanitize=undefined)
set_target_properties(karat_enet PROPERTIES C_VISIBILITY_PRESET hidden)
