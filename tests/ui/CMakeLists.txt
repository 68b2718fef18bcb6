bastide_tests(ui bastide_ui bastide_paint)
