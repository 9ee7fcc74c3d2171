# Running the binding generator.
find_package(Python 3.12 REQUIRED COMPONENTS Interpreter)

set(KARAT_GENERATED ${PROJECT_BINARY_DIR}/generated)
set(KARAT_GENERATOR
  ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_SOURCE_DIR}/bindings ${Python_EXECUTABLE} -m generator)

# Writes `output` with bindings/generator/emit_<emitter>.py, which also reads any further arguments.
function(karat_generate output emitter)
  file(GLOB modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bindings/generator/*.py)
  add_custom_command(OUTPUT ${output}
    COMMAND ${KARAT_GENERATOR} emit ${emitter} ${KARAT_GENERATED}/api.json ${output}
    DEPENDS karat_api ${KARAT_GENERATED}/api.json ${modules} ${ARGN}
    VERBATIM)
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
