// A refusal on the table: its reason in words, and the offending edge, cell or figure pointed out.
#pragma once

#include "bastide/refusal.hpp"
#include "ui/board/card.hpp"

namespace bastide::ui {

struct Complaint {
    std::string text;
    Cell about;
    std::optional<Refusal> refusal;
    std::optional<art::TilePicture> tile;  ///< Shown where it would not go.
    std::optional<Spotlight> feature;      ///< The one that is taken.
};

Complaint complaint_of(const Refusal& refusal, const Tableau& tableau);

void point_out(Page& page, const Grid& grid, const Tableau& tableau, const Complaint& complaint);
/// What `point_out` draws, so that the words can keep clear of it.
std::vector<Obstacle> obstacles_of(const Grid& grid, const Complaint& complaint);

}  // namespace bastide::ui
