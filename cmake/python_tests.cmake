# bastide_python_tests(NAME module...) makes the test NAME, which runs unittest modules of the current folder
# against the real program.
function(bastide_python_tests name)
  find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${ARGN}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "BASTIDE=$<TARGET_FILE:bastide>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests")
endfunction()
