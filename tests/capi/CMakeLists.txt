if(NOT TARGET tileway_c)
  return()
endif()

tileway_add_test(capi SOURCES boundary_test.cpp features_test.cpp sequence.cpp sequence_test.cpp
  LIBRARIES tileway::c oracles)
tileway_add_fuzzer(capi_fuzzer SOURCES fuzzer.cpp LIBRARIES tileway_c_objects oracles)
if(TILEWAY_FUZZING)
  target_sources(capi_fuzzer PRIVATE sequence.cpp)
endif()

# A program built without the sanitizers could not load a library built with them.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND TILEWAY_INSTALL AND NOT CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  add_test(NAME capi.installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${PROJECT_BINARY_DIR}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(capi.installed PROPERTIES RESOURCE_LOCK install)
endif()
