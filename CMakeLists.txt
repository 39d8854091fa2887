cmake_minimum_required(VERSION 3.22)
project(tileway VERSION 0.1.0 DESCRIPTION "Cheapest paths on tile maps" LANGUAGES CXX)

# Inside another project only the engine is built, and that needs nothing but the standard library.
option(TILEWAY_BUILD_IO "Build tileway::io, which reads map files" ${PROJECT_IS_TOP_LEVEL})
include(CMakeDependentOption)
cmake_dependent_option(TILEWAY_BUILD_CLI "Build the tileway command" ${PROJECT_IS_TOP_LEVEL}
  TILEWAY_BUILD_IO OFF)
cmake_dependent_option(TILEWAY_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL} TILEWAY_BUILD_IO OFF)
cmake_dependent_option(TILEWAY_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL}
  TILEWAY_BUILD_IO OFF)
cmake_dependent_option(TILEWAY_BUILD_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL}
  TILEWAY_BUILD_IO OFF)
option(TILEWAY_INSTALL "Add Tileway's install rules" ${PROJECT_IS_TOP_LEVEL})
option(TILEWAY_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()
if(TILEWAY_BUILD_TESTS)
  enable_testing()
endif()

include(cmake/Targets.cmake)

# Some presets compile each program's files as one, to read heavy headers once. The libraries have no such
# headers, and the static analyser looks only at files that are compiled alone.
add_subdirectory(src)
set_target_properties(tileway PROPERTIES UNITY_BUILD OFF)
if(TILEWAY_BUILD_IO)
  add_subdirectory(src/io)
  set_target_properties(tileway_io PROPERTIES UNITY_BUILD OFF)
endif()
if(TILEWAY_BUILD_CLI)
  add_subdirectory(apps/cli)
endif()
if(TILEWAY_BUILD_TESTS)
  add_subdirectory(tests)
endif()
if(TILEWAY_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(TILEWAY_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(TILEWAY_INSTALL)
  include(cmake/Install.cmake)
endif()
