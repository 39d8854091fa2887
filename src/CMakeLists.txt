add_library(tileway
  core/geometry.cpp
  core/result.cpp
)
add_library(tileway::tileway ALIAS tileway)
target_compile_features(tileway PUBLIC cxx_std_20)
target_include_directories(tileway
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
# Fused multiply-adds round differently, and paths would then differ between platforms.
target_compile_options(tileway PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
tileway_warnings(tileway)
