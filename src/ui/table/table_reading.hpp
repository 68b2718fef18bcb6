// The table for a screen reader: the choices of a turn as items, and what happens as announcements.
#pragma once

#include "ui/table/table_view.hpp"

namespace bastide::ui {

void read_choices(Page& page, BoardView& board, TurnInput& input, std::span<const Cell> stars, bool with_names);
void add_news(News& news, const Draft& draft, const TableView& view, const std::string& prompt, bool takes_moves);
/// A person has already heard where their own tile and figure go, as they chose them.
void announce_moves(App& app, const Game& game, const TableView& view, std::size_t from, bool were_heard);
void announce_table(App& app, const Draft& draft, const TableView& view, const std::string& prompt, bool with_scores);

}  // namespace bastide::ui
