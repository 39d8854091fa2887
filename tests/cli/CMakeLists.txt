if(NOT TARGET tileway_cli OR NOT UNIX)
  return()
endif()

find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
tileway_add_test(cli
  SOURCES
    bad_input_test.cpp
    bake_command_test.cpp
    bench_command_test.cpp
    command_fixture.cpp
    map_formats_test.cpp
    path_command_test.cpp
    quest_command_test.cpp
    replay_test.cpp
    unit_flags_test.cpp
    ${PROJECT_SOURCE_DIR}/apps/cli/path_check.cpp
  LIBRARIES nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_include_directories(cli_tests PRIVATE ${PROJECT_SOURCE_DIR}/apps/cli)
target_compile_definitions(cli_tests PRIVATE TILEWAY_COMMAND="$<TARGET_FILE:tileway_cli>")
add_dependencies(cli_tests tileway_cli)
