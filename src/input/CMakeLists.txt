karat_module(input PUBLIC karat_window PRIVATE karat_unicode nlohmann_json::nlohmann_json)
