# What python_bench.py takes the package's overhead against.
add_executable(python_baseline EXCLUDE_FROM_ALL baseline.cpp)
target_link_libraries(python_baseline PRIVATE tileway::tileway)
tileway_warnings(python_baseline)
