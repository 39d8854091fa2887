# Every ```cpp block of the README and of docs/ becomes a test; docs/contributing.md gives the rules.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set(script ${CMAKE_CURRENT_SOURCE_DIR}/extract_snippets.cmake)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/snippets.cpp)
add_custom_command(OUTPUT ${generated}
  COMMAND ${CMAKE_COMMAND} "-DPAGES=${pages}" -DOUTPUT=${generated} -P ${script}
  DEPENDS ${pages} ${script}
  VERBATIM)

tileway_add_test(docs SOURCES ${generated} LIBRARIES tileway::io)
# The file exists only after a build, and clang-tidy runs without one.
set_target_properties(docs_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_test(NAME docs.pages
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_pages.cmake)
