# Builds and runs consumer/ in a temporary folder, getting Tileway in the given WAY.
set(temp "$ENV{TMPDIR}")
if(NOT temp)
  set(temp /tmp)
endif()
string(RANDOM LENGTH 12 suffix)
set(work "${temp}/tileway-${WAY}-${suffix}")

function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE failed)
  if(failed)
    file(REMOVE_RECURSE "${work}")
    message(FATAL_ERROR "Failed: ${ARGN}")
  endif()
endfunction()

file(COPY "${CMAKE_CURRENT_LIST_DIR}/consumer" DESTINATION "${work}")
set(options -DWAY=${WAY} -DCMAKE_UNITY_BUILD=ON)

# The engine must build where none of the other libraries is installed.
if(NOT WAY STREQUAL "find_package_io")
  foreach(package IN ITEMS CLI11 fmt nlohmann_json yaml-cpp PNG pugixml ZLIB zstd GTest benchmark)
    list(APPEND options -DCMAKE_DISABLE_FIND_PACKAGE_${package}=ON)
  endforeach()
endif()

if(WAY MATCHES "^find_package")
  run(${CMAKE_COMMAND} --install "${BUILD}" --prefix "${work}/prefix")
  list(APPEND options "-DCMAKE_PREFIX_PATH=${work}/prefix")
elseif(WAY STREQUAL "fetch_content")
  # A repository of the files as they are now, committed or not.
  file(COPY "${SOURCE}/CMakeLists.txt" "${SOURCE}/cmake" "${SOURCE}/include" "${SOURCE}/src"
    DESTINATION "${work}/origin")
  set(git git -C "${work}/origin" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false)
  run(${git} init --quiet --initial-branch=main)
  run(${git} add --all)
  run(${git} commit --quiet --message=Tileway)
  list(APPEND options "-DTILEWAY_URL=file://${work}/origin" "-DCMAKE_CXX_FLAGS=-fno-exceptions -fno-rtti")
else()
  list(APPEND options "-DTILEWAY_FOLDER=${SOURCE}")
endif()

run(${CMAKE_COMMAND} -S "${work}/consumer" -B "${work}/build" -G "${GENERATOR}" --no-warn-unused-cli
  "-DCMAKE_CXX_COMPILER=${COMPILER}" ${options})
run(${CMAKE_COMMAND} --build "${work}/build")
run("${work}/build/consumer")
file(REMOVE_RECURSE "${work}")
