# libkarat-jni.so. `./dev` installs the JDK beside the native toolchain before it builds this.
set(toolchain "${CMAKE_PREFIX_PATH}")
cmake_path(REPLACE_FILENAME toolchain kotlin OUTPUT_VARIABLE kotlin_toolchain)
set(jni_headers ${kotlin_toolchain}/lib/jvm/include)

add_library(karat_jni MODULE EXCLUDE_FROM_ALL native/jni.cpp)
karat_configure_target(karat_jni)
target_include_directories(karat_jni SYSTEM PRIVATE ${jni_headers} ${jni_headers}/linux)
target_link_libraries(karat_jni PRIVATE karat_frames karat::c)
target_link_options(karat_jni PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(karat_jni PROPERTIES
  OUTPUT_NAME karat-jni
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  CXX_VISIBILITY_PRESET hidden)
