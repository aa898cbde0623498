# Every third-party library, as one interface target. All are Debian packages.
find_package(PkgConfig REQUIRED)
pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
find_package(ICU REQUIRED COMPONENTS uc data)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)

add_library(reportlint_dependencies INTERFACE)
target_link_libraries(reportlint_dependencies INTERFACE
  PkgConfig::gumbo cmark-gfm-extensions PkgConfig::cmark PkgConfig::re2 PkgConfig::minizip
  PkgConfig::tomlplusplus PkgConfig::yaml ICU::uc ICU::data nlohmann_json::nlohmann_json CLI11::CLI11
  fmt::fmt pugixml::pugixml ZLIB::ZLIB)
