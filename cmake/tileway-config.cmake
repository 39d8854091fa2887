# find_package(tileway) gives tileway::tileway. With COMPONENTS io it gives tileway::io too.
include(CMakeFindDependencyMacro)
include("${CMAKE_CURRENT_LIST_DIR}/tileway-targets.cmake")

foreach(_tileway_component IN LISTS tileway_FIND_COMPONENTS)
  if(_tileway_component STREQUAL "io" AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/tileway_io-targets.cmake")
    find_dependency(yaml-cpp)
    include("${CMAKE_CURRENT_LIST_DIR}/tileway_io-targets.cmake")
    set(tileway_io_FOUND TRUE)
  elseif(tileway_FIND_REQUIRED_${_tileway_component})
    set(tileway_FOUND FALSE)
    set(tileway_NOT_FOUND_MESSAGE "This installation of Tileway has no component ${_tileway_component}")
  endif()
endforeach()
