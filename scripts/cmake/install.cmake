# `cmake --install`. The component "program" is what users run; "library" is what programmers link.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS reportlint RUNTIME COMPONENT program)

# The program writes its own manual and completions.
function(reportlint_install_generated kind folder name)
  set(file ${PROJECT_BINARY_DIR}/generated/${kind}/${name})
  install(CODE "
    file(MAKE_DIRECTORY \"${PROJECT_BINARY_DIR}/generated/${kind}\")
    execute_process(COMMAND \"$<TARGET_FILE:reportlint>\" generate ${kind} OUTPUT_FILE \"${file}\"
      COMMAND_ERROR_IS_FATAL ANY)" COMPONENT program)
  install(FILES ${file} DESTINATION ${folder} COMPONENT program)
endfunction()

reportlint_install_generated(man ${CMAKE_INSTALL_MANDIR}/man1 reportlint.1)
reportlint_install_generated(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions reportlint)
reportlint_install_generated(zsh ${CMAKE_INSTALL_DATADIR}/zsh/site-functions _reportlint)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program)
install(FILES src/profile/reportlint.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/reportlint COMPONENT program)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program OPTIONAL)

foreach(component program library)
  install(CODE "execute_process(COMMAND \"${PROJECT_SOURCE_DIR}/scripts/notices\" \"${PROJECT_BINARY_DIR}/third-party\"
    COMMAND_ERROR_IS_FATAL ANY)" COMPONENT ${component})
  install(DIRECTORY ${PROJECT_BINARY_DIR}/third-party DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT ${component})
endforeach()

install(TARGETS reportlint_library ARCHIVE COMPONENT library)
install(DIRECTORY include/reportlint TYPE INCLUDE COMPONENT library)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/reportlint)
set(shared_libraries gumbo cmark-gfm-extensions cmark-gfm ${re2_LIBRARIES} minizip z pugixml yaml-cpp
  ${tomlplusplus_LIBRARIES} fmt icuuc icudata)
configure_package_config_file(scripts/cmake/reportlint-config.cmake.in reportlint-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(reportlint-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/reportlint-config.cmake ${PROJECT_BINARY_DIR}/reportlint-config-version.cmake
  DESTINATION ${package_folder} COMPONENT library)
