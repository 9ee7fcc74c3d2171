if(KARAT_BUILD_BINDINGS)
  karat_test(c_api karat_tables karat::c)
endif()
