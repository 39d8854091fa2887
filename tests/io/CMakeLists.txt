tileway_add_test(io
  SOURCES
    legend_test.cpp
    moving_ai_test.cpp
    text_grid_test.cpp
  LIBRARIES tileway::io)
