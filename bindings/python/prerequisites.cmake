# For a build by pip: names every library that is missing at once, with the command that installs them.
function(tileway_require_libraries)
  set(missing)
  foreach(library IN ITEMS CLI11 fmt nlohmann_json PNG pugixml yaml-cpp ZLIB zstd)
    find_package(${library} QUIET)
    if(NOT ${library}_FOUND)
      list(APPEND missing ${library})
    endif()
  endforeach()
  find_package(Python QUIET COMPONENTS Interpreter Development.Module)
  if(NOT Python_FOUND)
    list(APPEND missing "Python's headers")
  endif()
  if(missing)
    list(JOIN missing ", " missing)
    message(FATAL_ERROR
      "Building Tileway from source needs libraries that were not found: ${missing}. "
      "Install them and run pip again, or install a wheel, which needs none.\n"
      " Debian, Ubuntu: sudo apt-get install python3-dev libcli11-dev libfmt-dev nlohmann-json3-dev"
      " libpng-dev libpugixml-dev libyaml-cpp-dev zlib1g-dev libzstd-dev\n"
      " conda:          conda install -c conda-forge cli11 fmt nlohmann_json libpng pugixml yaml-cpp zlib zstd\n"
      " Homebrew:       brew install cli11 fmt nlohmann-json libpng pugixml yaml-cpp zstd\n")
  endif()
endfunction()

tileway_require_libraries()
