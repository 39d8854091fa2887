tileway_add_benchmark(survey SOURCES survey_bench.cpp)
