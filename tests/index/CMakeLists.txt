tileway_add_test(index SOURCES
  answers_test.cpp
  baked_test.cpp
  building_test.cpp
  LIBRARIES oracles
)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(baked_fuzzer baked_fuzzer.cpp)
  target_link_options(baked_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(baked_fuzzer OBJECT baked_fuzzer.cpp) # so that it keeps compiling
endif()
target_link_libraries(baked_fuzzer PRIVATE tileway::tileway)
target_include_directories(baked_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
tileway_warnings(baked_fuzzer)
