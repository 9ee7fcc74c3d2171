karat_test(physics_box2d karat_physics_box2d)

add_test(NAME Box2D.TakesNoTrigonometryFromLibm
  COMMAND ${CMAKE_NM} --undefined-only $<TARGET_FILE:karat_physics_box2d>)
set_tests_properties(Box2D.TakesNoTrigonometryFromLibm PROPERTIES
  PASS_REGULAR_EXPRESSION "karat4math3sin"
  FAIL_REGULAR_EXPRESSION " U _*(a?(sin|cos|tan)|sincos|atan2|hypot|exp|log|pow)f?\n")
