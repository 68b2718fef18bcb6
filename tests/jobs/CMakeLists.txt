bastide_tests(jobs bastide_jobs Threads::Threads)
