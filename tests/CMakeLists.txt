find_package(GTest REQUIRED)
find_package(Threads REQUIRED)
include(GoogleTest)
# clang-tidy looks for it beside the unity files.
configure_file(.clang-tidy .clang-tidy COPYONLY)

# tileway_add_test(AREA SOURCES file... [LIBRARIES target...])
# Builds AREA_tests, whose cases ctest lists as AREA.Suite.Case. Sources can include from tests/ and src/.
# An area's files may be compiled as one, so their file-local names must differ.
function(tileway_add_test area)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  set(target ${area}_tests)
  add_executable(${target} ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE
    tileway::tileway ${arg_LIBRARIES} GTest::gmock GTest::gtest_main Threads::Threads)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${target} PRIVATE TILEWAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  tileway_warnings(${target})
  if(oracles IN_LIST arg_LIBRARIES OR area STREQUAL "quest") # these search a great deal themselves
    tileway_optimise(${target} 1)
  else()
    tileway_optimise(${target} 0)
  endif()
  gtest_discover_tests(${target} TEST_PREFIX ${area}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

string(REGEX MATCH fuzzer-no-link TILEWAY_FUZZING "${CMAKE_CXX_FLAGS}")

# tileway_add_fuzzer(NAME SOURCES file... LIBRARIES target...)
# A program in the fuzz preset. In the others it is there for the linter.
function(tileway_add_fuzzer target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  if(TILEWAY_FUZZING)
    add_executable(${target} ${arg_SOURCES})
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${arg_SOURCES})
  endif()
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${target} PRIVATE TILEWAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  tileway_warnings(${target})
endfunction()

# The plain solvers that answers are checked against. Most of a test's time goes here, so they are optimised
# in full, and the address sanitizer leaves them alone.
add_library(oracles STATIC engine/model.cpp engine/scene.cpp engine/unit.cpp engine/verdict.cpp)
target_link_libraries(oracles PUBLIC tileway::tileway GTest::gtest)
target_include_directories(oracles PUBLIC ${PROJECT_SOURCE_DIR}/tests)
tileway_warnings(oracles)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  target_compile_options(oracles PRIVATE -O2 -fno-sanitize=address,undefined,float-cast-overflow,fuzzer-no-link)
endif()

tileway_add_subdirectories()
