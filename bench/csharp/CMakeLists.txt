# The C++ side of the C# benchmark, which `./dev bench csharp` builds and runs.
add_library(csharp_baseline MODULE EXCLUDE_FROM_ALL baseline.cpp)
target_link_libraries(csharp_baseline PRIVATE tileway::tileway)
target_include_directories(csharp_baseline PRIVATE ${PROJECT_SOURCE_DIR}/bench)
set_target_properties(csharp_baseline PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
# As in the C library, so that the engine's calls of itself are direct.
target_link_options(csharp_baseline PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
tileway_warnings(csharp_baseline)
