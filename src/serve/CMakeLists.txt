find_package(hiredis CONFIG REQUIRED)

# Only the karat command links it, so it is left out of the modules that games and packages get.
get_property(modules GLOBAL PROPERTY KARAT_MODULES)
karat_module(serve PUBLIC karat_lobby karat_transport PRIVATE hiredis::hiredis)
set_property(GLOBAL PROPERTY KARAT_MODULES ${modules})
