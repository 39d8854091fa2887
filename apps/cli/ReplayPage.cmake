# Joins the page that --html writes from the playground's sources, and leaves its bytes in replay_page.inc.
# The modules become one script by losing their imports and exports, so the build needs no bundler.

# Appends a module to `script`, after those that it imports, unless it is among `modules` already.
function(tileway_append_module module)
  if(module IN_LIST modules)
    return()
  endif()
  list(APPEND modules ${module})
  file(READ ${module} text)
  cmake_path(GET module PARENT_PATH folder)
  string(REGEX MATCHALL "\nimport [^;]*" imports "\n${text}")
  foreach(import IN LISTS imports)
    string(REGEX REPLACE ".* from \"(.*)\"" "\\1" imported "${import}")
    cmake_path(ABSOLUTE_PATH imported BASE_DIRECTORY ${folder} NORMALIZE)
    tileway_append_module(${imported})
  endforeach()
  string(REGEX REPLACE "\nimport [^;]*;" "" text "\n${text}")
  string(REPLACE "\nexport " "\n" text "${text}")
  set(script "${script}${text}" PARENT_SCOPE)
  set(modules ${modules} PARENT_SCOPE)
endfunction()

function(tileway_write_replay_page output)
  set(root ${PROJECT_SOURCE_DIR}/apps/playground/src)
  set(modules "")
  set(script "")
  tileway_append_module(${root}/replay/main.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    ${modules} ${root}/view/view.css ${root}/replay/page.html)

  file(READ ${root}/view/view.css style)
  file(READ ${root}/replay/page.html page)
  string(REPLACE "/* STYLE */" "${style}" page "${page}")
  string(REPLACE "/* SCRIPT */" "${script}" page "${page}")

  # As characters, since some compilers limit the length of a string literal.
  string(HEX "${page}" digits)
  string(REGEX REPLACE "(..)" "'\\\\x\\1',\n" characters "${digits}")
  file(CONFIGURE OUTPUT ${output} CONTENT "${characters}" @ONLY)
endfunction()

tileway_write_replay_page(${CMAKE_CURRENT_BINARY_DIR}/replay_page.inc)
