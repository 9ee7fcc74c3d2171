karat_test(unicode karat_unicode)
target_compile_definitions(test_unicode PRIVATE KARAT_UCD="${ucd_SOURCE_DIR}")
