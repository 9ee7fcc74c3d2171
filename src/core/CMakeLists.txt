karat_module(core PRIVATE spdlog::spdlog glm::glm-header-only xxhash::headers)
if(WIN32)
  target_link_libraries(karat_core INTERFACE karat_windows)
endif()
if(KARAT_WITH_THREADS)
  target_link_libraries(karat_core PRIVATE Taskflow::Taskflow)
endif()
# The system's headers define macros with common names.
set_source_files_properties(system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
