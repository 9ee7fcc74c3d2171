# In dependency order: a module may use only those above it.
foreach(module core ecs image text window input render providers app)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${module}/CMakeLists.txt)
    add_subdirectory(${module})
  endif()
endforeach()
