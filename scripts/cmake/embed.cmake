# Puts the data files under src/ and the rules' pages into the binary; src/data/embedded.hpp reads them.
if(CMAKE_SCRIPT_MODE_FILE)
  string(REPLACE "," ";" names "${NAMES}")
  set(code "#include \"data/embedded.hpp\"\n\nnamespace rl {\n\n")
  string(APPEND code "std::span<const EmbeddedFile> embedded_files() {\n")
  string(APPEND code "  using std::string_view_literals::operator\"\"sv;\n")
  string(APPEND code "  static constexpr EmbeddedFile files[] = {\n")
  foreach(name IN LISTS names)
    file(READ "${ROOT}/${name}" content)
    string(REGEX REPLACE "^src/" "" name "${name}")
    string(APPEND code "      {\"${name}\"sv, R\"embedded(${content})embedded\"sv},\n")
  endforeach()
  string(APPEND code "  };\n  return files;\n}\n\n}  // namespace rl\n")
  file(WRITE "${OUTPUT}" "${code}")
  return()
endif()

function(reportlint_embed result)
  set(root ${PROJECT_SOURCE_DIR})
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${root}
    ${root}/src/*.toml ${root}/src/*.json ${root}/src/*.css ${root}/src/*.js ${root}/src/*.html ${root}/src/*.md
    ${root}/docs/rules/*.md)
  list(TRANSFORM names PREPEND ${root}/ OUTPUT_VARIABLE paths)
  string(REPLACE ";" "," joined "${names}")
  set(output ${PROJECT_BINARY_DIR}/embedded_files.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DNAMES=${joined} -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Embedding data files" VERBATIM)
  set(${result} ${output} PARENT_SCOPE)
endfunction()
