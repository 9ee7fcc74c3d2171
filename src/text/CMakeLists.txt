karat_module(text PUBLIC karat_assets karat_image karat_unicode
  PRIVATE Freetype::Freetype fribidi::fribidi karat_harfbuzz pugixml::pugixml)

find_file(KARAT_DEFAULT_FONT Ubuntu-M.ttf PATHS ${CMAKE_PREFIX_PATH} PATH_SUFFIXES fonts
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
karat_embed(karat_text default_font ${KARAT_DEFAULT_FONT})
