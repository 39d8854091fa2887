include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tileway)

install(DIRECTORY include/tileway TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

# Each library has its own export file, so that using the engine never asks for what tileway::io needs.
foreach(library IN ITEMS tileway tileway_io)
  if(TARGET ${library})
    install(TARGETS ${library} EXPORT ${library}-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${library}-targets NAMESPACE tileway:: DESTINATION ${package_dir})
  endif()
endforeach()
if(TARGET tileway_cli)
  install(TARGETS tileway_cli)
endif()

write_basic_package_version_file(tileway-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/tileway-config.cmake ${PROJECT_BINARY_DIR}/tileway-config-version.cmake
  DESTINATION ${package_dir})
