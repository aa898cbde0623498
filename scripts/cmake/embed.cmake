# Puts the data files under src/ and the rules' pages into the binary; src/data/embedded.hpp reads them.
# A TOML or JSON file that does not parse fails the build.
function(reportlint_embed result)
  set(root ${PROJECT_SOURCE_DIR})
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${root}
    ${root}/src/*.toml ${root}/src/*.json ${root}/src/*.css ${root}/src/*.js ${root}/src/*.html ${root}/src/*.md
    ${root}/src/*.txt ${root}/docs/rules/*.md)
  list(TRANSFORM names PREPEND ${root}/ OUTPUT_VARIABLE paths)

  add_executable(embed_files scripts/cmake/embed_files.cpp)
  target_link_libraries(embed_files PRIVATE reportlint_values)

  set(output ${PROJECT_BINARY_DIR}/embedded_files.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND embed_files ${output} ${names}
    DEPENDS embed_files ${paths}
    WORKING_DIRECTORY ${root}
    COMMENT "Embedding data files" VERBATIM)
  set(${result} ${output} PARENT_SCOPE)
endfunction()
