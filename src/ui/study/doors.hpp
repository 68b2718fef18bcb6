// Buttons that lead somewhere, and say in a second line what waits there.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/progress/learner.hpp"

namespace bastide::ui {

struct Door {
    std::string id;
    art::Icon icon = art::Icon::book;
    std::string label;
    std::string note;
    Action press;
    bool is_done = false;
};
View door_view(const Door& door, Tone tone = Tone::plain);

Door practice_door(const Learner& learner);
Door daily_door(const Learner& learner);
/// "1040", or "1040?" while it is provisional.
std::string rating_words(int rating, bool is_provisional);

}  // namespace bastide::ui
