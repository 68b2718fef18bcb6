// The way in to a classroom's screens, as `ui/app/screens.hpp` is to the others.
#pragma once

#include "ui/app/app.hpp"
#include "ui/classwork/assignment.hpp"

namespace bastide::ui {

/// An empty text begins a new lesson. Without a name on `Shelf::lessons`, it gets one at its first change.
ScreenPtr editor_screen(std::string_view lesson_text, std::optional<std::string> paper_name);
/// A new lesson whose first step shows the game's present moment.
ScreenPtr editor_screen(const Game& position);

ScreenPtr hand_out_screen(Assignment assignment);
/// Opens it for a pupil, over the present screen.
void start_work(App& app, Assignment assignment);
ScreenPtr print_screen(std::vector<Assignment> assignments);
/// The teaching positions that come with the game.
std::vector<Assignment> ready_positions();
/// Over the present screen, from its start or at a question, counted from 0.
void present(App& app, Assignment assignment, std::optional<std::size_t> question = std::nullopt);

/// Remembers it, so that its codes are known when they come back.
void note_handed_out(App& app, const Assignment& assignment);
ScreenPtr hand_ins_screen();
ScreenPtr class_screen(const Assignment& assignment);
/// Says whether the file held codes, sound or not.
bool take_hand_ins(App& app, const FileText& file);

}  // namespace bastide::ui
