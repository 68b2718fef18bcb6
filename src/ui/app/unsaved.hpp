#pragma once

#include <vector>

#include "ui/kit/screen.hpp"

namespace bastide::ui {

/// The games and positions whose latest save has not succeeded. It tries each again now and then, and once more when
/// its screen closes or the program is to end. If that fails too, it asks. So no way out needs a guard of its own.
class Unsaved {
public:
    struct Entry {
        GameKey key;
        std::string text;
        std::optional<std::string> failure;
        int unanswered = 0;
        bool had_last_try = false;
    };

    const std::vector<Entry>& entries() const { return entries_; }
    const Entry* find(const GameKey& key) const;

    void note_asked(const GameKey& key, const std::string& text);
    void note_answer(App& app, const GameSaved& saved);
    void try_again(App& app) const;
    /// The player has put it elsewhere, or lets it go.
    void forget(const GameKey& key);

    /// Asks for `Quit` once nothing would be lost.
    void quit() { quitting_ = true; }
    /// The player chose to go back to a game, and not to leave it.
    void stay();
    void note_question_closed() { asking_ = false; }

    /// After every input.
    void settle(App& app);
    /// Warns once on each screen that is shown while saving fails.
    void remind(App& app, const Screen& shown);

private:
    std::vector<Entry> entries_;
    const Screen* reminded_ = nullptr;
    Seconds next_try_ = 0;
    bool quitting_ = false;
    bool asking_ = false;
};

}  // namespace bastide::ui
