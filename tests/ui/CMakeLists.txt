bastide_tests(ui bastide_ui bastide_paint bastide_test_support)
# The longest suite starts first, so that the others run beside it.
set_tests_properties(ui PROPERTIES COST 100)

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_test(NAME catalogues COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/po/catalogues.py check)
