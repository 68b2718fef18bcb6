#pragma once

#include "ui/kit/layout.hpp"
#include "ui/review/study.hpp"

namespace bastide::ui {

/// The review's sheet beside the board: everyone's luck and play, one player's costliest moves, and what to do about
/// them. Every control has its place from the start, so that none moves as the master's findings come in.
struct ReviewPanel {
    std::shared_ptr<Study> study;
    Seat player{};
    std::optional<std::size_t> slip;           ///< The one that is on show.
    std::optional<ReviewProgressed> progress;  ///< Until the master has done.
    float height = 0;
    float& scroll;
    std::function<void(App&, Seat)> choose;
    std::function<void(App&, std::size_t slip)> pick;

    View view() const;
    float width(const Page& page) const;
};

}  // namespace bastide::ui
