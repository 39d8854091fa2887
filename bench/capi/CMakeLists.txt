if(TARGET tileway_c)
  tileway_add_benchmark(capi SOURCES capi_bench.cpp LIBRARIES tileway::c)
endif()
