#include "ui/study/doors.hpp"

#include "ui/app/screens.hpp"
#include "ui/study/practice.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

View door_view(const Door& door, Tone tone) {
    const Rgba ink = ink_on(tone);
    const bool is_plain = tone == Tone::plain;
    const View picture =
        door.is_done ? icon(art::Icon::tick, 22, is_plain ? palette::go : ink) : icon(door.icon, 22, ink);
    const View words =
        column({label(door.label, {Face::serif, 21}, ink).high(25),
                label(door.note, {Face::serif, 16}, is_plain ? palette::quiet : ink).high(20).when(!door.note.empty())},
               0);
    return button({.id = door.id, .press = door.press, .item = {.name = door.label, .description = door.note}},
                  row({picture, View(words).middle().grows()}, 9).padded(11, 0), {.tone = tone})
        .high(56);
}

Door practice_door(const Learner& learner) {
    const Agenda agenda = agenda_of(learner);
    return {"practise", art::Icon::rotate, say("Practise"), agenda_note(agenda), start_practice, agenda.is_done};
}

Door daily_door(const Learner& learner) {
    const int streak = learner.daily_streak();
    const std::string note = streak > 1 ? say_count("{count} day in a row", "{count} days in a row", streak)
                             : learner.has_done_daily() ? say("Done for today")
                                                        : say("A new one each day");
    return {"daily puzzle", art::Icon::clock, say("Daily puzzle"), note, start_daily_puzzle, learner.has_done_daily()};
}

std::string rating_words(int rating, bool is_provisional) {
    return std::to_string(rating) + (is_provisional ? "?" : "");
}

}  // namespace bastide::ui
