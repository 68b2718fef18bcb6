#pragma once

#include <optional>
#include <string>

#include "bastide/result.hpp"
#include "shell/desktop/bench/full_table.hpp"

namespace bastide::shell {

struct FrameTimes {
    ui::Seconds median = 0, percentile_99 = 0, longest = 0;
};

struct FrameReport {
    std::string renderer;
    ui::Size window;
    Census table;
    std::size_t figures = 0;
    int frames = 0;
    ui::Seconds first_frame = 0, fully_painted = 0;
    FrameTimes full, bare;
    FrameTimes panning;  ///< Of the full table, the frames in which it is dragged.
    float closest_tile_pixels = 0;
    std::optional<std::size_t> peak_bytes;  ///< Where the system tells.
};

/// Opens a window, and pans and zooms a full table in it, and then its bare tiles. It saves nothing.
/// The error is a sentence for the terminal.
Result<FrameReport, std::string> measure_frames(ui::Size window, int tours);

}  // namespace bastide::shell
