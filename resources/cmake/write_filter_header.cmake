# The build step of b2scene_add_filter_header. Which file holds the matrix is known only once the scene is read.
cmake_policy(VERSION 3.21)

set(options "")
if(NOT NAMESPACE STREQUAL "")
    list(APPEND options --namespace "${NAMESPACE}")
endif()
if(NOT ENGINE STREQUAL "")
    list(APPEND options --target "${ENGINE}")
endif()
execute_process(COMMAND "${CLI}" export "${SCENE}" -o "${HEADER}" --json ${options}
    OUTPUT_VARIABLE result ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
string(JSON matrix GET "${result}" matrix_file)

set(rule "${STAMP}:" "${matrix}")
if(GENERATOR MATCHES "Makefiles")
    list(APPEND rule "${HEADER}")  # Make has no rule for a byproduct that is deleted
endif()
list(TRANSFORM rule REPLACE "([ #])" "\\\\\\1")
list(JOIN rule " " rule)
file(WRITE "${STAMP}.d" "${rule}\n")
file(TOUCH "${STAMP}")
