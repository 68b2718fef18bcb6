#include "ui/progress/learner_button.hpp"

#include "ui/progress/learner.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

std::string learner_words(const App& app) {
    const std::string name = learner_name(app);
    return name.empty() ? say("Guest") : name_of(Player{name});
}

View learner_button(const App& app) { return label(learner_words(app)); }

}  // namespace bastide::ui
