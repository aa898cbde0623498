# ASan and UBSan for every target. With clang the same objects also serve the fuzzers, so one tree does both.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  list(APPEND sanitizers -fsanitize=fuzzer-no-link)
endif()
add_compile_options(${sanitizers} -fno-omit-frame-pointer)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(${sanitizers})
