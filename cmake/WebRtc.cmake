# libnice and usrsctp, compiled into the WebRTC plugin. Their own builds are not used.

find_package(OpenSSL 3 REQUIRED)
find_package(Threads REQUIRED)
find_program(GLIB_MKENUMS glib-mkenums REQUIRED)
find_path(GLIB_INCLUDE_DIR glib.h PATH_SUFFIXES glib-2.0 REQUIRED)
add_library(glib::gio INTERFACE IMPORTED)
foreach(name gio gobject glib)
  find_library(GLIB_${name}_LIBRARY ${name}-2.0 REQUIRED)
  target_link_libraries(glib::gio INTERFACE ${GLIB_${name}_LIBRARY})
endforeach()
cmake_path(GET GLIB_glib_LIBRARY PARENT_PATH glib_folder)
target_include_directories(glib::gio INTERFACE ${GLIB_INCLUDE_DIR} ${glib_folder}/glib-2.0/include)

FetchContent_Declare(libnice
  GIT_REPOSITORY https://gitlab.freedesktop.org/libnice/libnice.git GIT_TAG 0.1.22 SOURCE_SUBDIR none)
FetchContent_Declare(usrsctp
  GIT_REPOSITORY https://github.com/sctplab/usrsctp.git GIT_TAG 0.9.5.0 SOURCE_SUBDIR none)
FetchContent_MakeAvailable(libnice usrsctp)

block()
  set(root ${libnice_SOURCE_DIR})
  set(generated ${PROJECT_BINARY_DIR}/libnice)
  file(CONFIGURE OUTPUT ${generated}/config.h CONTENT [[
#define PACKAGE_STRING "libnice"
#define NICEAPI_EXPORT
#define HAVE_GETIFADDRS 1
#define HAVE_NETDB_H 1
#define HAVE_OPENSSL 1
#define HAVE_POLL 1
#define HAVE_UNISTD_H 1
#ifdef __linux__
#define HAVE_IFR_IFINDEX 1
#endif
]])
  # Only agent.c includes this, so it holds the definitions too.
  execute_process(COMMAND ${GLIB_MKENUMS}
    --vhead [[
#define NICE_TYPE_@ENUMSHORT@ (@enum_name@_get_type())
static GType @enum_name@_get_type(void) {
  static const G@Type@Value values[] = {]]
    --vprod [[    {@VALUENAME@, "@VALUENAME@", "@valuenick@"},]]
    --vtail [[
    {0, NULL, NULL}};
  static GType type = 0;
  if (!type) type = g_@type@_register_static("@EnumName@", values);
  return type;
}]]
    ${root}/agent/agent.h
    OUTPUT_VARIABLE enums COMMAND_ERROR_IS_FATAL ANY)
  file(CONFIGURE OUTPUT ${generated}/agent-enum-types.h CONTENT "${enums}" @ONLY)

  file(GLOB files ${root}/agent/*.c ${root}/random/random*.c ${root}/socket/*.c ${root}/stun/*.c
    ${root}/stun/usages/*.c)
  add_library(karat_libnice STATIC EXCLUDE_FROM_ALL ${files})
  target_include_directories(karat_libnice SYSTEM PUBLIC ${root}
    PRIVATE ${generated} ${root}/agent ${root}/random ${root}/socket ${root}/stun)
  target_compile_definitions(karat_libnice PRIVATE HAVE_CONFIG_H G_LOG_DOMAIN="libnice"
    GLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_54 GLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_54)
  target_link_libraries(karat_libnice PUBLIC glib::gio OpenSSL::Crypto)

  # Without INET and INET6 it has no sockets of its own.
  set(root ${usrsctp_SOURCE_DIR}/usrsctplib)
  file(GLOB files ${root}/*.c ${root}/netinet/*.c)
  add_library(karat_usrsctp STATIC EXCLUDE_FROM_ALL ${files})
  target_include_directories(karat_usrsctp SYSTEM PUBLIC ${root})
  target_compile_definitions(karat_usrsctp PRIVATE
    __Userspace__ SCTP_SIMPLE_ALLOCATOR SCTP_PROCESS_LEVEL_LOCKS HAVE_STDATOMIC_H HAVE_SYS_QUEUE_H)
  target_link_libraries(karat_usrsctp PUBLIC Threads::Threads)

  foreach(library karat_libnice karat_usrsctp)
    set_target_properties(${library} PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden)
    target_compile_definitions(${library} PRIVATE _GNU_SOURCE)
    # Both read packets through pointers that may be misaligned.
    target_compile_options(${library} PRIVATE -O1 -w -fno-strict-aliasing -fno-sanitize=undefined)
  endforeach()
endblock()
