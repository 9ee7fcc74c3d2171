karat_module(unicode PRIVATE karat_core)

find_package(Python 3.12 REQUIRED COMPONENTS Interpreter)
set(script ${CMAKE_CURRENT_SOURCE_DIR}/make_tables.py)
set(tables ${CMAKE_CURRENT_BINARY_DIR}/tables.cpp)
add_custom_command(OUTPUT ${tables}
  COMMAND ${Python_EXECUTABLE} ${script} ${ucd_SOURCE_DIR} ${tables}
  DEPENDS ${script} ${ucd_SOURCE_DIR}/LineBreak.txt
  VERBATIM)
target_sources(karat_unicode PRIVATE ${tables})
