// The aids that a table can switch on. One person alone and several together each keep their own switches.
#pragma once

#include <span>

#include "ui/app/app.hpp"

namespace bastide::ui {

enum class Aid : std::uint8_t { forecast, fields, bag, odds, preview, log, hints };
inline constexpr std::array all_aids{Aid::forecast, Aid::fields, Aid::bag,  Aid::odds,
                                     Aid::preview,  Aid::log,    Aid::hints};

enum class Company : std::uint8_t { alone, several };
/// Computers are no company, nor are the other seats of a solo game.
Company company_of(const Game& game);
Preference<bool> switch_for(Aid aid, Company company);
/// It has no aids, whatever the switches say.
bool is_match_in_play(const Game& game);

Set<Aid> aids_on(const App& app, Company company);

}  // namespace bastide::ui
