# The review page's Content-Security-Policy allows one script, by its SHA-256 in base64.
function(reportlint_hash_review_script)
  set(script ${PROJECT_SOURCE_DIR}/src/output/review/page.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  file(SHA256 ${script} hex)
  set(alphabet "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")
  set(base64 "")
  # Three hexadecimal digits make two characters. The last of the 44 is padding.
  foreach(offset RANGE 0 63 3)
    string(SUBSTRING "${hex}00" ${offset} 3 digits)
    foreach(bits ">> 6" "& 63")
      math(EXPR index "0x${digits} ${bits}")
      string(SUBSTRING ${alphabet} ${index} 1 character)
      string(APPEND base64 ${character})
    endforeach()
  endforeach()
  string(REGEX REPLACE ".$" "=" base64 ${base64})
  set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/output/review/page.cpp
    APPEND PROPERTY COMPILE_DEFINITIONS REVIEW_SCRIPT_HASH="${base64}")
endfunction()

reportlint_hash_review_script()
