# A consumer built without the sanitizers could not link a library built with them.
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize" OR NOT TILEWAY_INSTALL)
  return()
endif()

foreach(way IN ITEMS find_package find_package_io fetch_content add_subdirectory)
  add_test(NAME package.${way} COMMAND ${CMAKE_COMMAND}
    -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
    -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/build_consumer.cmake)
  set_tests_properties(package.${way} PROPERTIES COST 100)
endforeach()
# Both write the build's install manifest.
set_tests_properties(package.find_package package.find_package_io PROPERTIES RESOURCE_LOCK install)
