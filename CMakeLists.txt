cmake_minimum_required(VERSION 3.22)
project(reportlint VERSION 0.1.0 DESCRIPTION "Linter and patcher for rendered reports" LANGUAGES CXX)

option(REPORTLINT_TESTS "Build the tests" ON)
option(REPORTLINT_WERROR "Treat warnings as errors" OFF)
option(REPORTLINT_STATIC "Link the program statically, where the system has the archives" ON)
option(REPORTLINT_SANITIZE "Build with ASan and UBSan, and with clang the fuzzers too" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Designated initialisers leave out the members that keep their defaults.
add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers)
if(REPORTLINT_WERROR)
  # clang 19 blames callers of std::stable_sort for what libstdc++ 12 uses inside it.
  add_compile_options(-Werror $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()

if(REPORTLINT_SANITIZE)
  include(scripts/cmake/sanitize.cmake)
endif()
include(scripts/cmake/dependencies.cmake)
include(scripts/cmake/embed.cmake)
include(scripts/cmake/review_page.cmake)
include(scripts/cmake/static.cmake)

# The tool that embeds the data files needs these before there is a library.
set(value_units "/src/(data/(json|packed|toml|value)|binding/tree_nodes)\\.cpp$")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
set(value_sources ${sources})
list(FILTER value_sources INCLUDE REGEX ${value_units})
list(FILTER sources EXCLUDE REGEX "${value_units}|/src/cli/main\\.cpp$")

add_library(reportlint_values OBJECT ${value_sources})
reportlint_embed(embedded_source)
add_library(reportlint_library STATIC ${sources} ${embedded_source} $<TARGET_OBJECTS:reportlint_values>)
set_target_properties(reportlint_library PROPERTIES OUTPUT_NAME reportlint)
foreach(target reportlint_values reportlint_library)
  target_include_directories(${target} PUBLIC include src)
  target_link_libraries(${target} PUBLIC reportlint_dependencies)
  target_compile_definitions(${target} PRIVATE REPORTLINT_VERSION="${PROJECT_VERSION}")
endforeach()

add_executable(reportlint src/cli/main.cpp)
reportlint_link_program(reportlint)

add_executable(training_examples EXCLUDE_FROM_ALL scripts/training/examples.cpp)
target_link_libraries(training_examples PRIVATE reportlint_library)

include(scripts/cmake/install.cmake)
add_subdirectory(tests/bench)

if(REPORTLINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
