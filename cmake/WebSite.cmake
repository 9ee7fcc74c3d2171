# Writes the static folder of a C or C++ game, as `karat export web` does but for compiling materials.
#
#   cmake -DPROGRAM=game.js -DINFLATER=unzstd.wasm -DOUT=folder
#         [-DASSETS=folder] [-DTITLE=text] [-DSHIP=ON] -P WebSite.cmake
cmake_minimum_required(VERSION 3.28)

set(page ${CMAKE_CURRENT_LIST_DIR}/../tools/karat/web)
cmake_path(ABSOLUTE_PATH OUT)
cmake_path(REPLACE_EXTENSION PROGRAM LAST_ONLY wasm OUTPUT_VARIABLE WASM)

set(stage ${OUT}/.stage)
file(REMOVE_RECURSE ${stage})
file(MAKE_DIRECTORY ${stage}/assets)
if(ASSETS)
  file(COPY ${ASSETS}/ DESTINATION ${stage}/assets PATTERN .* EXCLUDE)
endif()
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${OUT}/game.pack --format=zip assets
  WORKING_DIRECTORY ${stage} COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE ${stage})
file(COPY_FILE ${PROGRAM} ${OUT}/game.js)
file(COPY_FILE ${INFLATER} ${OUT}/unzstd.wasm)
set(CODE ${OUT}/game.code)
include(${CMAKE_CURRENT_LIST_DIR}/Compress.cmake)
file(SIZE ${WASM} inflated_size)

# An address that changes with its file, so that no cache can mix two versions of a game.
function(address_of name variable)
  file(SHA1 ${OUT}/${name} hash)
  string(SUBSTRING ${hash} 0 16 hash)
  set(${variable} ${name}?v=${hash} PARENT_SCOPE)
endfunction()

set(scripts controls.js storage.js loader.js)
if(SHIP)
  list(REMOVE_ITEM scripts controls.js)
  file(REMOVE ${OUT}/controls.js)
endif()
foreach(script IN LISTS scripts)
  file(COPY_FILE ${page}/${script} ${OUT}/${script})
  address_of(${script} address)
  string(APPEND SCRIPTS "<script src=\"${address}\"></script>")
endforeach()

foreach(name game.js game.code game.pack unzstd.wasm)
  string(REGEX REPLACE ".*\\." "" kind ${name})
  address_of(${name} ${kind}_address)
  file(SIZE ${OUT}/${name} ${kind}_size)
endforeach()
string(CONFIGURE [[{
  "script": "@js_address@",
  "code": {"url": "@code_address@", "size": @code_size@},
  "inflater": {"url": "@wasm_address@", "size": @wasm_size@},
  "inflatedSize": @inflated_size@,
  "pack": {"url": "@pack_address@", "size": @pack_size@},
  "arguments": [],
  "environment": {"KARAT_ASSETS": "/game/assets"}
}]] SETTINGS @ONLY)
string(REPLACE "&" "&amp;" TITLE "${TITLE}")
string(REPLACE "<" "&lt;" TITLE "${TITLE}")
configure_file(${page}/index.html ${OUT}/index.html @ONLY)
