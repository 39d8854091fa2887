include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tileway)

install(DIRECTORY include/tileway TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

# Each library has its own export file, so that using the engine never asks for what tileway::io needs.
foreach(library IN ITEMS tileway tileway_io tileway_c)
  if(TARGET ${library})
    install(TARGETS ${library} EXPORT ${library}-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${library}-targets NAMESPACE tileway:: DESTINATION ${package_dir})
  endif()
endforeach()
if(TARGET tileway_c)
  # Relative to the file itself, so that it holds for any prefix.
  set(pkgconfig_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${pkgconfig_dir} OUTPUT_VARIABLE to_headers)
  configure_file(cmake/tileway.pc.in tileway.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/tileway.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
if(TARGET tileway_cli)
  install(TARGETS tileway_cli)
endif()

write_basic_package_version_file(tileway-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/tileway-config.cmake ${PROJECT_BINARY_DIR}/tileway-config-version.cmake
  DESTINATION ${package_dir})
