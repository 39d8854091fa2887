# Links a program with tileway::io, and with the static library of each of its dependencies that has one. The C
# library stays shared, since its licence asks more of a program that contains it.
function(tileway_link_io_statically target)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a .so)
  # By its file, which leaves out the shared libraries that the target brings.
  add_dependencies(${target} tileway_io)
  target_link_libraries(${target} PRIVATE $<TARGET_FILE:tileway_io> tileway::tileway)
  # First beside the copy that find_package() chose, whose headers were compiled against.
  set(beside_yaml-cpp ${yaml-cpp_DIR}/../..)
  set(beside_pugixml ${pugixml_DIR}/../..)
  set(beside_zstd ${zstd_DIR}/../..)
  get_filename_component(beside_png "${PNG_LIBRARY_RELEASE}" DIRECTORY)
  get_filename_component(beside_z "${ZLIB_LIBRARY_RELEASE}" DIRECTORY)
  foreach(name IN ITEMS yaml-cpp pugixml png zstd z stdc++)
    find_library(TILEWAY_LIBRARY_${name} ${name} REQUIRED
      HINTS ${beside_${name}} PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH)
    target_link_libraries(${target} PRIVATE ${TILEWAY_LIBRARY_${name}})
  endforeach()
  target_link_options(${target} PRIVATE -static-libgcc LINKER:--as-needed,--gc-sections)
endfunction()
