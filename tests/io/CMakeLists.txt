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

tileway_add_fuzzer(io_fuzzer SOURCES fuzzer.cpp LIBRARIES tileway::io)

find_package(pugixml REQUIRED)
tileway_add_test(drawing SOURCES drawing_test.cpp LIBRARIES tileway::io PNG::PNG pugixml::pugixml)
