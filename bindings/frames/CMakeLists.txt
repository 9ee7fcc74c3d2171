# Link it together with karat::c, and define the two functions that frames.h leaves to the host.
karat_generate(${KARAT_GENERATED}/frames.cpp frames)
add_library(karat_frames STATIC EXCLUDE_FROM_ALL ${KARAT_GENERATED}/frames.cpp)
karat_configure_target(karat_frames)
target_include_directories(karat_frames PUBLIC ..)
target_link_libraries(karat_frames PUBLIC karat_c_header)
