if(NOT TARGET tileway::io)
  return()
endif()

foreach(package IN ITEMS nlohmann_json PNG pugixml ZLIB zstd)
  find_package(${package} REQUIRED)
endforeach()
tileway_add_benchmark(io
  SOURCES io_bench.cpp
  LIBRARIES tileway::io nlohmann_json::nlohmann_json PNG::PNG pugixml::pugixml ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
