// Changes to a game that are no part of a turn.
#pragma once

#include "ui/app/session.hpp"

namespace bastide::ui {

/// Rename a player, pass a seat between a person and a computer, or let a player leave.
ScreenPtr players_screen(std::shared_ptr<Session> session);

/// For `end` and `leave`. A tile that still awaits its figure is not final, and is taken back first.
std::optional<Refusal> refusal_between_turns(const Game& game, Move move);
void play_between_turns(App& app, Session& session, Move move);

}  // namespace bastide::ui
