// The summary at the end of every round.
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/progress/round.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

ScreenPtr round_end_screen(std::shared_ptr<const Round> round) {
    return question_screen(
        Question{round->plan().title,
                 say("{number} of {all}", {{"number", round->count(Grade::right)}, {"all", round->trials().size()}})});
}

}  // namespace bastide::ui
