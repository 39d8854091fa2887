# The C interface. WebAssembly and the fuzzer link its objects; everyone else links tileway::c.
add_library(tileway_c_objects OBJECT
  baking.cpp
  batches.cpp
  boundary.cpp
  floods.cpp
  indexes.cpp
  maps.cpp
  paths.cpp
  planners.cpp
  quests.cpp
  values.cpp
  worlds.cpp
)
target_link_libraries(tileway_c_objects PUBLIC tileway::tileway)
if(TARGET tileway_io)
  target_sources(tileway_c_objects PRIVATE files.cpp grids.cpp)
  target_link_libraries(tileway_c_objects PUBLIC tileway::io)
endif()
target_include_directories(tileway_c_objects PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(tileway_c_objects PRIVATE TW_BUILDING TILEWAY_VERSION="${PROJECT_VERSION}")
# Its files are small beside the headers that they share.
set_target_properties(tileway_c_objects PROPERTIES UNITY_BUILD ON CXX_VISIBILITY_PRESET hidden)
tileway_warnings(tileway_c_objects)
tileway_position_independent(tileway_c_objects)

if(EMSCRIPTEN)
  return()
endif()

add_library(tileway_c SHARED)
add_library(tileway::c ALIAS tileway_c)
target_link_libraries(tileway_c PRIVATE tileway_c_objects)
target_include_directories(tileway_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(tileway_c PROPERTIES
  EXPORT_NAME c
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR})
if(APPLE)
  target_link_options(tileway_c PRIVATE LINKER:-exported_symbol,_tw_*)
elseif(NOT WIN32)
  target_link_options(tileway_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
