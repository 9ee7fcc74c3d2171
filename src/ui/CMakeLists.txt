karat_module(ui PUBLIC karat_render karat_assets karat_flex karat_input karat_text karat_unicode)
karat_embed(karat_ui default_theme ${CMAKE_CURRENT_SOURCE_DIR}/default.theme.toml)
