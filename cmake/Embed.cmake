# Puts files into a library as byte arrays. This file is also the script that writes them.

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${INPUT} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
  file(WRITE ${OUTPUT}
    "#include <cstddef>\n#include <span>\nnamespace karat::embedded {\n"
    "std::span<const std::byte> ${NAME}() {\n"
    "    alignas(8) static const unsigned char bytes[] = {${bytes}};\n"
    "    return std::as_bytes(std::span(bytes));\n}\n}\n")
  return()
endif()

# Defines `std::span<const std::byte> karat::embedded::<name>()` in the target.
function(karat_embed target name file)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${output}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  # Editing a shader or a script should not compile the whole target again.
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Compiles GLSL 450 files to SPIR-V and embeds them: sprite.vert becomes embedded::sprite_vert().
# In a build with OpenGL, each carries its translation.
function(karat_embed_shaders target)
  find_program(KARAT_GLSLC glslc REQUIRED)
  foreach(shader IN LISTS ARGN)
    cmake_path(GET shader FILENAME file_name)
    string(MAKE_C_IDENTIFIER ${file_name} name)
    set(spirv ${CMAKE_CURRENT_BINARY_DIR}/${file_name}.spv)
    add_custom_command(OUTPUT ${spirv}
      COMMAND ${KARAT_GLSLC} -Werror ${CMAKE_CURRENT_SOURCE_DIR}/${shader} -o ${spirv}
              -MD -MF ${spirv}.d
      DEPFILE ${spirv}.d
      DEPENDS ${shader}
      VERBATIM)
    if(KARAT_WITH_GL)
      set(plain ${spirv})
      set(spirv ${CMAKE_CURRENT_BINARY_DIR}/${file_name}.gl.spv)
      add_custom_command(OUTPUT ${spirv}
        COMMAND karat_add_glsl ${plain} ${spirv}
        DEPENDS karat_add_glsl ${plain}
        VERBATIM)
    endif()
    karat_embed(${target} ${name} ${spirv})
  endforeach()
endfunction()
