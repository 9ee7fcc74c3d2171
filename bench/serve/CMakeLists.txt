if(TARGET karat_serve)
  karat_bench(serve karat_serve karat_transports)
endif()
