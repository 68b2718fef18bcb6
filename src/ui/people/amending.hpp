// Renaming, merging and removing regulars. Each ends in a notice that can undo it.
#pragma once

#include "ui/people/standings.hpp"

namespace bastide::ui {

/// Is told the name that the person goes by afterwards.
using Renamed = std::function<void(const std::string&)>;

/// Gives all their names to this one, whoever has it, with `news` as the notice.
void call_by(App& app, const Regular& regular, const std::string& name, std::string news);
/// To take another regular's name is to be merged with them, which it asks about.
void ask_to_rename(App& app, const std::shared_ptr<const Standings>& standings, const Regular& regular,
                   const Renamed& renamed);
/// Offers only those who have never sat at a table with them.
void ask_to_merge(App& app, const Standings& standings, const Regular& regular, const Renamed& renamed);
/// Makes one of the other names that they have played under a person of its own again.
void ask_to_separate(App& app, const Regular& regular);
std::vector<std::string> other_names_of(const Regular& regular);

void remove_regular(App& app, const Regular& regular);
void ask_to_bring_back(App& app, const Standings& standings);

}  // namespace bastide::ui
