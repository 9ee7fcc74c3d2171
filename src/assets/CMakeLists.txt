karat_module(assets PUBLIC karat_ecs PRIVATE nlohmann_json::nlohmann_json toml::headers libzip::zip)
