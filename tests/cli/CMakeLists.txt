bastide_python_tests(cli test_replay test_flags)
bastide_python_tests(games test_games)
