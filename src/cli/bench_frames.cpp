#include "cli/bench.hpp"
#include "cli/terminal.hpp"
#include "shell/desktop/bench/frame_bench.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

std::string in_milliseconds(ui::Seconds time, int places) { return rounded(time * 1000, places) + " ms"; }

void print_what_was_timed(const shell::FrameReport& report) {
    print_table({{ui::say("Window"), rounded(report.window.width) + "x" + rounded(report.window.height)},
                 {ui::say("Renderer"), report.renderer},
                 {ui::say("Frames of panning and zooming"), std::to_string(report.frames)},
                 {ui::say("Tiles on the table"), std::to_string(report.table.tiles)},
                 {ui::say("Pieces on the table"), std::to_string(report.figures)},
                 {ui::say("Segments outlined"), std::to_string(report.table.outlined)},
                 {ui::say("Shapes in all"), std::to_string(report.table.shapes)},
                 {ui::say("Largest tile, in pixels"), rounded(report.closest_tile_pixels)}});
}

Row frame_times_row(std::string name, const shell::FrameTimes& times) {
    return {std::move(name), in_milliseconds(times.median, 1), in_milliseconds(times.percentile_99, 1),
            in_milliseconds(times.longest, 1)};
}

void print_frame_times(const shell::FrameTimes& full, const shell::FrameTimes& bare, const shell::FrameTimes& panning) {
    print_table(
        {{"", ui::say("median"), ui::say("99th percentile"), ui::say("longest")},
         frame_times_row(ui::say("Full table"), full),
         frame_times_row(ui::say("Bare tiles"), bare),
         {ui::say("Ratio"), rounded(full.median / bare.median, 2), rounded(full.percentile_99 / bare.percentile_99, 2)},
         frame_times_row(ui::say("Full table, panning only"), panning)});
}

void print_start_and_memory(const shell::FrameReport& report) {
    const auto peak = report.peak_bytes;
    print_table({{ui::say("First frame"), in_milliseconds(report.first_frame, 0)},
                 {ui::say("Fully painted"), in_milliseconds(report.fully_painted, 0)},
                 {ui::say("Peak memory"),
                  peak ? rounded(static_cast<double>(*peak) / 1e6) + " MB" : ui::say("not measured on this system")}});
}

}  // namespace

void bench_frames(int tours, int height) {
    const auto high = static_cast<float>(height);
    const auto report = shell::measure_frames({high * 16 / 9, high}, tours);
    if (!report) throw CommandFailed(report.error());
    print_what_was_timed(*report);
    print("\n");
    print_frame_times(report->full, report->bare, report->panning);
    print("\n");
    print_start_and_memory(*report);
}

}  // namespace bastide::cli
