karat_module(input PUBLIC karat_window PRIVATE nlohmann_json::nlohmann_json)
