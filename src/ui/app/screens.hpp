// The way in to every screen, so that none needs to know another's insides.
#pragma once

#include "bastide/game.hpp"
#include "ui/app/aids.hpp"

namespace bastide::ui {

class Guest;
class Round;
class Session;

ScreenPtr title_screen();
ScreenPtr setup_screen();
/// Filled in with the players, rules and terms of `record`, as for a rematch.
ScreenPtr setup_screen_from(Record record);
ScreenPtr solo_screen();
ScreenPtr library_screen();
ScreenPtr standings_screen();
/// Which aids start on depends on who is playing; with no company, both sets can be changed.
ScreenPtr settings_screen(std::optional<Company> company = std::nullopt);
ScreenPtr help_screen(const Rules& rules);

/// Closes all but the title screen, and opens a game where it belongs: a bare position on the workbench, any other
/// at the table. With a key, it is saved there.
void open_game(App& app, Game game, std::optional<GameKey> key = std::nullopt);
/// A record, a lesson or somebody's progress, with a message if it is none of them.
void open_file(App& app, const FileText& file);
/// Saves a game under a new key, and opens it at the table.
void start_game(App& app, Game game);
void export_game(App& app, const Game& game);
/// Asks what is to become of a game that is being left and can't be saved.
ScreenPtr unsaved_dialog(const Unsaved::Entry& entry);
/// Copies an address that opens the app's document.
void copy_link(App& app);

ScreenPtr table_screen(std::shared_ptr<Session> session, std::shared_ptr<Guest> guest = nullptr);
ScreenPtr menu_screen(std::shared_ptr<Session> session);
/// The final scoring of `state`, a feature at a time, rising from `before`. It closes itself, then does `done`.
ScreenPtr final_scoring_screen(const State& state, std::vector<Player> players, const Scores& before, Action done);
/// The same for a finished game, as a show that plays itself and celebrates the winner.
ScreenPtr finale_screen(const Game& game, Action done);
ScreenPtr result_screen(const std::shared_ptr<Session>& session);
ScreenPtr timeline_screen(Game game);
ScreenPtr review_screen(Game game);

ScreenPtr learn_screen();
/// Over the present screen, by its name in the course: "roads", "strategy-blocking".
void open_lesson(App& app, std::string_view name);
ScreenPtr progress_screen();
/// The list of people, to choose who is learning.
ScreenPtr learners_screen();
ScreenPtr puzzles_screen();
void start_daily_puzzle(App& app);

/// Each shows the round's current exercise, and is null if it can't read the code.
ScreenPtr exercise_screen(const std::shared_ptr<Round>& round);
ScreenPtr question_screen(std::shared_ptr<Round> round);
ScreenPtr puzzle_screen(std::shared_ptr<Round> round);
ScreenPtr own_move_screen(std::shared_ptr<Round> round);
ScreenPtr round_end_screen(std::shared_ptr<const Round> round);

ScreenPtr teach_screen();
ScreenPtr quiz_screen();
/// From the game's present moment, or empty.
ScreenPtr workbench_screen(std::optional<Game> game = std::nullopt, std::optional<GameKey> key = std::nullopt);

}  // namespace bastide::ui
