if(NOT KARAT_WITH_SOCKETS)
  return()
endif()

# A game opens this plugin for its first socket, so one that has none needs none of its libraries.
karat_module(network_sockets PUBLIC karat_transport)
karat_plugin(sockets karat_network_sockets karat_enet beast::headers OpenSSL::SSL Threads::Threads)
# Its time goes to system calls, and Beast takes far longer to compile at -O3.
target_compile_options(karat_sockets_plugin PRIVATE $<$<CONFIG:Release>:-O1>)
