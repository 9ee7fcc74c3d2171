# Assembles the package `karat` in python/ of the build folder.
find_package(Python 3.12 REQUIRED COMPONENTS Interpreter Development.SABIModule)
set(package ${PROJECT_BINARY_DIR}/python/karat)

karat_generate(${KARAT_GENERATED}/python_entries.cpp python_entries)
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
Python_add_library(karat_python_native MODULE USE_SABI 3.11 WITH_SOABI
  ${sources} ${KARAT_GENERATED}/python_entries.cpp)
karat_configure_target(karat_python_native)
target_include_directories(karat_python_native PRIVATE native)
target_link_libraries(karat_python_native PRIVATE karat_tables karat::c)
target_link_options(karat_python_native PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(karat_python_native PROPERTIES
  OUTPUT_NAME _native
  LIBRARY_OUTPUT_DIRECTORY ${package}
  CXX_VISIBILITY_PRESET hidden)

file(GLOB written CONFIGURE_DEPENDS karat/*.py karat/*.pyi karat/py.typed)
file(GLOB emitters CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bindings/generator/*.py)
add_custom_command(OUTPUT ${package}/_api.py
  COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_SOURCE_DIR}/bindings
          ${Python_EXECUTABLE} -m generator.python_package
          ${KARAT_GENERATED}/api.json ${CMAKE_CURRENT_SOURCE_DIR}/karat ${package}
  DEPENDS karat_api ${KARAT_GENERATED}/api.json ${emitters} ${written}
  COMMENT "Assembling the Python package"
  VERBATIM)
add_custom_target(karat_python_modules DEPENDS ${package}/_api.py)

add_custom_target(karat_python)
add_dependencies(karat_python karat_python_native karat_python_modules)
