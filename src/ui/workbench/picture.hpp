// A position as a picture to hand out: for a PNG, or on A4 pages for a PDF.
#pragma once

#include <span>

#include "bastide/record.hpp"
#include "rules/state.hpp"
#include "ui/scene.hpp"

namespace bastide::ui::workbench {

struct PictureOptions {
    std::string title;
    bool fields = false;           ///< Washed and tagged by their leaders.
    bool explained = false;        ///< With all that the final scoring would pay...
    std::optional<Spot> feature;   ///< ...or with only this feature.
    bool black_and_white = false;  ///< Line art for a photocopier, with a key.
};

Scene picture_of(const TextMeasure& measure, const State& state, std::span<const Player> players,
                 const PictureOptions& options);
std::vector<Scene> printed_pages_of(const TextMeasure& measure, const State& state, std::span<const Player> players,
                                    const PictureOptions& options);

}  // namespace bastide::ui::workbench
