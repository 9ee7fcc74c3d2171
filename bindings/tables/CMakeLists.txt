# Link it together with karat::c or karat::c_static.
karat_generate(${KARAT_GENERATED}/tables.cpp tables)
add_library(karat_tables STATIC ${KARAT_GENERATED}/tables.cpp)
karat_configure_target(karat_tables)
target_include_directories(karat_tables PUBLIC ..)
target_link_libraries(karat_tables PUBLIC karat_c_header)
