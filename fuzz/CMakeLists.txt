# libFuzzer targets: NAME_fuzz is the program, fuzz_NAME a short test, and fuzz_NAME_long a run of ten minutes.
add_library(bastide_fuzz_entry OBJECT entry.cpp)
target_link_libraries(bastide_fuzz_entry PRIVATE bastide_record)
add_custom_target(fuzz_long)

# bastide_fuzzer(NAME LONGEST bytes RUNS count SEEDS folder... USES library...)
function(bastide_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 fuzzer "" "LONGEST;RUNS" "SEEDS;USES")
  add_executable(${name}_fuzz ${name}.cpp)
  target_link_libraries(${name}_fuzz PRIVATE bastide_fuzz_entry ${fuzzer_USES})
  target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)

  set(work ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(MAKE_DIRECTORY ${work}/corpus)
  # The entropic schedule would spend four fifths of the time on its own bookkeeping.
  set(run ${name}_fuzz -max_len=${fuzzer_LONGEST} -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict -timeout=60
    -entropic=0 -len_control=0 -print_funcs=0 -artifact_prefix=${work}/)
  # Given a list of seeds in place of a folder, libFuzzer keeps nothing, so that the test starts afresh each time.
  list(TRANSFORM fuzzer_SEEDS APPEND /* OUTPUT_VARIABLE patterns)
  file(GLOB seeds CONFIGURE_DEPENDS ${patterns})
  list(JOIN seeds "," seeds)
  add_test(NAME fuzz_${name} COMMAND ${run} -seed=1 -runs=${fuzzer_RUNS} -seed_inputs=${seeds})
  add_custom_target(fuzz_${name}_long USES_TERMINAL VERBATIM
    COMMAND ${run} -max_total_time=600 -print_final_stats=1 ${work}/corpus ${fuzzer_SEEDS})
  add_dependencies(fuzz_long fuzz_${name}_long)
endfunction()

# Makes each line of seeds/NAME.txt a file of its own, in the folder `NAME_seeds`.
function(bastide_seed_lines name)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name}/seeds)
  file(STRINGS seeds/${name}.txt lines ENCODING UTF-8)
  foreach(line IN LISTS lines)
    string(MD5 digest "${line}")
    file(CONFIGURE OUTPUT ${folder}/${digest} CONTENT "@line@" @ONLY)
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS seeds/${name}.txt)
  set(${name}_seeds ${folder} PARENT_SCOPE)
endfunction()

bastide_seed_lines(import)
bastide_seed_lines(move)
bastide_seed_lines(settings)
bastide_seed_lines(interface)
set(assets ${PROJECT_SOURCE_DIR}/assets)
set(tests ${PROJECT_SOURCE_DIR}/tests)

bastide_fuzzer(record LONGEST 4096 RUNS 500 USES bastide_ui
  SEEDS ${tests}/record/samples ${assets}/positions ${tests}/games/illegal-expansions ${tests}/games/everything
    ${tests}/games/illegal-count-cult-solo ${tests}/games/solo)
bastide_fuzzer(import LONGEST 8192 RUNS 300 SEEDS ${import_seeds} ${tests}/import/samples USES bastide_ui)
bastide_fuzzer(move LONGEST 100 RUNS 500 SEEDS ${move_seeds} USES bastide_shell)
bastide_fuzzer(lesson LONGEST 4096 RUNS 300 SEEDS ${assets}/lessons USES bastide_ui)
bastide_fuzzer(assignment LONGEST 2048 RUNS 150 SEEDS ${tests}/ui/handout/samples USES bastide_ui)
bastide_fuzzer(hand_in LONGEST 2048 RUNS 150 SEEDS ${tests}/ui/marking/samples USES bastide_ui)
bastide_fuzzer(settings LONGEST 1024 RUNS 1000 SEEDS ${settings_seeds} USES bastide_shell nlohmann_json::nlohmann_json)
bastide_fuzzer(progress LONGEST 2048 RUNS 300 SEEDS ${tests}/record/progress USES bastide_ui)
bastide_fuzzer(interface LONGEST 128 RUNS 40 SEEDS ${interface_seeds} USES bastide_ui)
