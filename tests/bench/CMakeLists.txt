# The programs of scripts/bench. The baseline is compiled and linked as reportlint is.
add_executable(bench_parse_only EXCLUDE_FROM_ALL parse_only.cpp)
reportlint_link_program(bench_parse_only)

add_executable(bench_inputs EXCLUDE_FROM_ALL inputs.cpp)
target_include_directories(bench_inputs PRIVATE ..)
target_link_libraries(bench_inputs PRIVATE fmt::fmt)

add_executable(bench_stopwatch EXCLUDE_FROM_ALL stopwatch.cpp)
