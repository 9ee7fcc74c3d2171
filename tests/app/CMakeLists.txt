karat_test(app karat_app karat_gpu_null karat_window_headless karat_input_headless
  nlohmann_json::nlohmann_json)
