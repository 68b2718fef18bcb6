bastide_tests(art bastide_art Threads::Threads)
