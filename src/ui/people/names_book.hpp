// Who is who. The saved games keep the names that they were played under; renaming, merging and removing people is
// noted among the settings, so it can't harm a game and can always be taken back.
#pragma once

#include "ui/app/app.hpp"

namespace bastide::ui {

/// The same for names that differ only in letter case or spacing.
std::string person_key(std::string_view name);

/// The name that whoever played as `name` goes by now, if they have been given one.
std::optional<std::string> given_name(const App& app, std::string_view name);
std::string present_name(const App& app, std::string_view name);
/// The same game, with its people called as they are now.
Game with_present_names(const App& app, Game game);
/// With none, `name` stands for itself again.
void give_name(App& app, std::string_view name, const std::optional<std::string>& given);

/// Each is for a present name.
bool is_removed(const App& app, std::string_view name);
void set_removed(App& app, std::string_view name, bool removed);

/// All the above as it is stored, to tell when it has changed.
PreferenceValues names_book(const App& app);

}  // namespace bastide::ui
