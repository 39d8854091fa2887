# Links a program with tileway::io, and with the static library of each of its dependencies that has one. The C
# library stays shared, since its licence asks more of a program that contains it.
function(tileway_link_io_statically target)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a .so)
  # By its file, which leaves out the shared libraries that the target brings.
  add_dependencies(${target} tileway_io)
  target_link_libraries(${target} PRIVATE $<TARGET_FILE:tileway_io> tileway::tileway)
  foreach(name IN ITEMS yaml-cpp pugixml png zstd z stdc++)
    find_library(TILEWAY_LIBRARY_${name} ${name} PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} REQUIRED)
    target_link_libraries(${target} PRIVATE ${TILEWAY_LIBRARY_${name}})
  endforeach()
  target_link_options(${target} PRIVATE -static-libgcc LINKER:--as-needed,--gc-sections)
endfunction()
