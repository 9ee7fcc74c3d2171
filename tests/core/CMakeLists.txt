karat_test(core karat_core)
