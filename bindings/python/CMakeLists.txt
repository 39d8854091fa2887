find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 2 CONFIG REQUIRED)

nanobind_add_module(tileway_python STABLE_ABI NB_SUPPRESS_WARNINGS
  src/answers.cpp
  src/baked.cpp
  src/batch.cpp
  src/drawing.cpp
  src/errors.cpp
  src/files.cpp
  src/find_path.cpp
  src/grid.cpp
  src/grid_state.cpp
  src/index.cpp
  src/map.cpp
  src/map_sources.cpp
  src/module.cpp
  src/mover.cpp
  src/paths.cpp
  src/places.cpp
  src/planner.cpp
  src/request_queue.cpp
  src/translation.cpp
  src/world.cpp
  src/world_records.cpp
)
set_target_properties(tileway_python PROPERTIES OUTPUT_NAME _core UNITY_BUILD ON)
target_link_libraries(tileway_python PRIVATE tileway::io)
target_compile_definitions(tileway_python PRIVATE TILEWAY_VERSION="${PROJECT_VERSION}")
# Exports the entry point alone, so that no other module's copy of the engine can stand in for this one.
target_link_options(tileway_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
tileway_warnings(tileway_python)

# nanobind's own library is not ours to lint.
get_directory_property(nanobind_library BUILDSYSTEM_TARGETS)
list(REMOVE_ITEM nanobind_library tileway_python)
set_target_properties(${nanobind_library} PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD ON)

if(SKBUILD)
  install(TARGETS tileway_python DESTINATION tileway)
  install(TARGETS tileway_cli DESTINATION ${SKBUILD_SCRIPTS_DIR})
  # The committed stub has the signatures alone. This one takes its place, and gives editors the docstrings.
  if(NOT CMAKE_CROSSCOMPILING)
    set(stub ${CMAKE_CURRENT_BINARY_DIR}/_core.pyi)
    add_custom_command(TARGET tileway_python POST_BUILD VERBATIM BYPRODUCTS ${stub}
      COMMAND ${Python_EXECUTABLE} -m nanobind.stubgen --quiet --include-private --module _core --output-file ${stub}
        --import $<TARGET_FILE_DIR:tileway_python> --pattern-file ${CMAKE_CURRENT_SOURCE_DIR}/stub_patterns.txt)
    install(FILES ${stub} DESTINATION tileway)
  endif()
else()
  # The build tree's python/ is then a folder for PYTHONPATH.
  set(package ${PROJECT_BINARY_DIR}/python/tileway)
  set_target_properties(tileway_python PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package} EXCLUDE_FROM_ALL ON)
  file(MAKE_DIRECTORY ${package})
  file(GLOB files CONFIGURE_DEPENDS tileway/*.py tileway/*.pyi tileway/py.typed)
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    file(CREATE_LINK ${file} ${package}/${name} SYMBOLIC COPY_ON_ERROR)
  endforeach()
endif()
