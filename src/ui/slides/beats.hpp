// The runs of beats that decks have in common. Each goes on from the last beat that a slide has.
#pragma once

#include "ui/slides/slide.hpp"

namespace bastide::ui {

/// A new beat with the table, the stars and the scores of the last, and nothing explained.
Beat& add_beat(Slide& slide);
/// A beat for each line, and with `asks_first` one before them that only points the feature out.
void add_card(Slide& slide, Spotlight card, bool asks_first);
/// On a beat of its own, beside the sums of a lone card. A long one takes several, and one that only repeats
/// the card takes none.
void add_remark(Slide& slide, const std::string& text);

/// A card for each award of the moves between two moments, with the points paid at its last line. The final scoring
/// is among them only if it was asked for by `end`. Gives the awards.
std::vector<Award> add_awards(Slide& slide, const Game& game, std::size_t from, std::size_t to);
/// Each award of a game that is over at this moment, and then the result.
Slide final_scoring_slide(const Game& game, std::size_t moment);

Slide cover_slide(std::string words, std::string remark, std::span<const Player> players, const State& state);

}  // namespace bastide::ui
