#include <fmt/core.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "shell/bench/frame_bench.hpp"

namespace bastide::cli {
namespace {

std::string frame_times_line(std::string_view name, const shell::FrameTimes& times) {
    return fmt::format("{:<14}{:>7.1f} ms{:>17.1f} ms{:>9.1f} ms\n", name, times.median * 1000,
                       times.percentile_99 * 1000, times.longest * 1000);
}

void print_frame_report(const shell::FrameReport& report) {
    print(fmt::format("{:.0f}x{:.0f}, {} renderer, {} frames of panning and zooming\n", report.window.width,
                      report.window.height, report.renderer, report.frames));
    print(fmt::format("{} tiles, {} figures, an outline of {} segments, {} shapes in all\n", report.table.tiles,
                      report.figures, report.table.outlined, report.table.shapes));
    print(fmt::format("\n{:<14}{:>10}{:>20}{:>12}\n", "", "median", "99th percentile", "longest") +
          frame_times_line("Full table", report.full) + frame_times_line("Bare tiles", report.bare));
    print(fmt::format("{:<14}{:>7.2f}{:>20.2f}\n", "Ratio", report.full.median / report.bare.median,
                      report.full.percentile_99 / report.bare.percentile_99));
    print(fmt::format("\nFirst frame   {:>7.0f} ms\nFully painted {:>7.0f} ms\n", report.first_frame * 1000,
                      report.fully_painted * 1000));
    if (report.peak_bytes)
        print(fmt::format("Peak memory   {:>7.0f} MB, with tiles of up to {:.0f} px\n",
                          static_cast<double>(*report.peak_bytes) / 1e6, report.closest_tile_pixels));
    else
        print("Peak memory is not measured on this system\n");
}

}  // namespace

void add_bench_frames(CLI::App& bench) {
    CLI::App* command = bench.add_subcommand("frames", "Time the frames of a full table, in a 1920x1080 window");
    const auto tours = std::make_shared<int>(3);
    command->add_option("--tours", *tours, "How many times to pan and zoom round the table (3)")
        ->type_name("N")
        ->check(CLI::Range(1, 100));
    command->callback([tours] {
        const auto report = shell::measure_frames({1920, 1080}, *tours);
        if (!report) throw CommandFailed(report.error());
        print_frame_report(*report);
    });
}

}  // namespace bastide::cli
