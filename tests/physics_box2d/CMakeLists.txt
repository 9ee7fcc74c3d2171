karat_test(physics_box2d karat_physics_box2d karat_box2d_headers)

# These are the functions of the C library whose last bits differ between platforms. Its others,
# such as sqrt and round, have only one right answer.
set(inexact "a?(sin|cos|tan)h?|sincos|atan2|hypot|cbrt|pow|exp(2|10|m1)?|log(2|10|1p)?|erfc?|[lt]gamma")
foreach(module physics_box2d physics_simple physics)
  add_test(NAME Libm.NothingInexactIn/${module}
    COMMAND ${CMAKE_NM} --undefined-only $<TARGET_FILE:karat_${module}>)
  set_tests_properties(Libm.NothingInexactIn/${module} PROPERTIES
    PASS_REGULAR_EXPRESSION " U _*(asan_)?mem(cpy|move)\n"
    FAIL_REGULAR_EXPRESSION " U _*(${inexact})[fl]?(_finite|_stret)?\n")
endforeach()
