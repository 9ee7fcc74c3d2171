if(TARGET karat_serve)
  karat_test(lobby karat_serve karat_transports)
endif()
