// What is remembered of finished games: personal bests, and whether it is time to meet the farmers.
#pragma once

#include "ui/app/app.hpp"

namespace bastide::ui {

/// One for each way of setting up the rules; 0 until a game has been finished.
Preference<int> personal_best(const Rules& rules);
/// For the daily deal with this seed.
Preference<int> daily_best(std::uint32_t seed);
bool computer_took_part(const Game& game);
/// One person, dealt the whole bag from the start tile, with no head start and no move by the computer; in solo, also
/// with no turn taken back.
bool counts_for_best(const Game& game);

/// For a game that has just been played to its end. Noting it twice changes nothing.
void note_finished(App& app, const Game& game);

/// After two games without farmers, until their lesson is done or a game with them is finished.
bool offers_farmers(const App& app);
void open_farmers_lesson(App& app);

}  // namespace bastide::ui
