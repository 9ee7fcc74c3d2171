if(KARAT_BUILD_BINDINGS)
  karat_test(c_api karat_tables karat::c)
  target_compile_definitions(test_c_api PRIVATE
    SAMPLE_GAME="$<TARGET_FILE_DIR:test_c_api>/sample_game")
  add_dependencies(test_c_api sample_game)
endif()
