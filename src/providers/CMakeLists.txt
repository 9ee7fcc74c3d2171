# Each <kind>/<name> folder is one provider, and returns early when its option is off.
file(GLOB providers CONFIGURE_DEPENDS */*/CMakeLists.txt)
foreach(provider IN LISTS providers)
  cmake_path(GET provider PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
