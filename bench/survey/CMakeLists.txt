# `./dev bench survey` builds and runs these.
if(TARGET tileway_c)
  add_executable(survey EXCLUDE_FROM_ALL c_runner.cpp cpp_runner.cpp jobs.cpp main.cpp)
  target_link_libraries(survey PRIVATE tileway::tileway tileway::c benchmark::benchmark)
  target_include_directories(survey PRIVATE ${PROJECT_SOURCE_DIR}/bench)
  tileway_warnings(survey)

  # A program of its own, so that it has no library to load.
  add_executable(survey_textbook EXCLUDE_FROM_ALL textbook_command.cpp)
  target_link_libraries(survey_textbook PRIVATE tileway::tileway)
  target_include_directories(survey_textbook PRIVATE ${PROJECT_SOURCE_DIR}/bench)
  tileway_warnings(survey_textbook)
endif()
