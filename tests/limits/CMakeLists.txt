# The sanitizers reserve more address space than these tests allow.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND TARGET tileway_c AND NOT CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  tileway_add_test(limits SOURCES limits_test.cpp soak_test.cpp LIBRARIES tileway::io tileway::c oracles)
endif()
