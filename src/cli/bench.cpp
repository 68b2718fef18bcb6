#include "cli/bench.hpp"

#include <memory>

#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {

void add_bench(CLI::App& program) {
    CLI::App& bench = *program.add_subcommand("bench", ui::say("Measure how fast the program is on this machine"));
    bench.add_subcommand("engine", ui::say("Time the rules and the computer players; the default"));
    CLI::App& frames =
        *bench.add_subcommand("frames", ui::say("Time the frames of a full table, in a 1920x1080 window"));

    const auto tours = std::make_shared<int>(3);
    add_number_flag(
        frames,
        {"--tours", "N", ui::say("How many times to pan and zoom round the table ({usual})", {{"usual", *tours}})},
        {1, 100}, [tours](std::uint32_t number) { *tours = static_cast<int>(number); });
    const auto height = std::make_shared<int>(1080);
    add_number_flag(frames, {"--height", "N", ui::say("Use a 16:9 window that is N pixels high, such as 2160")},
                    {720, 4320}, [height](std::uint32_t number) { *height = static_cast<int>(number); });
    bench.callback([&frames, tours, height] { frames.parsed() ? bench_frames(*tours, *height) : bench_engine(); });
}

}  // namespace bastide::cli
