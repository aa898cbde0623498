cmake_minimum_required(VERSION 3.22)
project(reportlint VERSION 0.1.0 DESCRIPTION "Linter and patcher for rendered reports" LANGUAGES CXX)

option(REPORTLINT_TESTS "Build the tests" ON)
option(REPORTLINT_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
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
  add_compile_options(-Werror)
endif()

include(scripts/cmake/dependencies.cmake)
include(scripts/cmake/embed.cmake)
include(scripts/cmake/review_page.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/cli/main\\.cpp$")
reportlint_embed(embedded_source)
add_library(reportlint_library STATIC ${library_sources} ${embedded_source})
set_target_properties(reportlint_library PROPERTIES OUTPUT_NAME reportlint)
target_include_directories(reportlint_library PUBLIC include src)
target_link_libraries(reportlint_library PUBLIC reportlint_dependencies)
target_compile_definitions(reportlint_library PRIVATE REPORTLINT_VERSION="${PROJECT_VERSION}")

add_executable(reportlint src/cli/main.cpp)
target_link_libraries(reportlint PRIVATE reportlint_library)

if(REPORTLINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
