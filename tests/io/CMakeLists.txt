find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

tileway_add_test(io
  SOURCES
    ldtk_test.cpp
    legend_test.cpp
    moving_ai_test.cpp
    picture_test.cpp
    rules_file_test.cpp
    text_grid_test.cpp
    tiled_test.cpp
  LIBRARIES tileway::io PNG::PNG ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(io_fuzzer fuzzer.cpp)
  target_link_options(io_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(io_fuzzer OBJECT EXCLUDE_FROM_ALL fuzzer.cpp) # for the linter
endif()
target_link_libraries(io_fuzzer PRIVATE tileway::io)
target_include_directories(io_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(io_fuzzer PRIVATE TILEWAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

find_package(pugixml REQUIRED)
tileway_add_test(drawing SOURCES drawing_test.cpp LIBRARIES tileway::io PNG::PNG pugixml::pugixml)
