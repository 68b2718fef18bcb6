#include "ui/progress/learner_button.hpp"

#include "ui/app/screens.hpp"
#include "ui/people/regular_picker.hpp"
#include "ui/progress/learner.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {

std::string learner_words(const std::string& name) { return name.empty() ? say("Guest") : name_of(Player{name}); }

std::string learner_words(const App& app) { return learner_words(learner_name(app)); }

View learner_button(const App& app) {
    const std::string name = learner_name(app);
    const Control control{.id = "learner",
                          .press = [](App& to) { to.push(learners_screen()); },
                          .tip = say("Each person has their own progress"),
                          .item = {.name = say("Who is learning?") + ' ' + learner_words(name)}};
    return button(control,
                  row({icon(art::Icon::person, 20, palette::title),
                       short_name_view({name.empty() ? say("Guest") : name}, type::body, palette::title),
                       icon(art::Icon::down, 16, palette::quiet)})
                      .padded(13, 0),
                  {.radius = 17})
        .wide(190)
        .high(button_height);
}

}  // namespace bastide::ui
