// Who is learning, and the way to change that.
#pragma once

#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// Their name, or "Guest".
std::string learner_words(const std::string& name);
std::string learner_words(const App& app);
/// Its id is "learner". It opens the list of people.
View learner_button(const App& app);

}  // namespace bastide::ui
