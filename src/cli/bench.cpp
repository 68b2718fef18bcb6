#include "cli/commands.hpp"

namespace bastide::cli {

void add_bench(CLI::App& program) {
    CLI::App* bench = program.add_subcommand("bench", "Measure how fast the program is on this machine");
    bench->require_subcommand(0, 1);
    add_bench_engine(*bench);
    add_bench_frames(*bench);
}

}  // namespace bastide::cli
