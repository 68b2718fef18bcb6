// "Who scores how much?" as an ordinary question. What marks it is its answer: "Red {red final}, Blue {blue final}".
#pragma once

#include "ui/authoring/prose.hpp"
#include "ui/words/language.hpp"

namespace bastide::ui::authoring {

/// All that the engine would write for one table. A line that says the same is the engine's, and any other the
/// teacher's.
struct ScoresWording {
    struct Wrong : WrongLine {
        std::size_t cause = 0;  ///< The same slip has the same one at any table.
    };

    Language language = Language::english;
    std::string text;
    std::string answer;
    std::string done;
    std::string shown;
    std::vector<Wrong> wrongs;  ///< All different, the likeliest first. There are enough for any question.
    bool pays_anyone = false;

    const Wrong* wrong_called(const std::string& label) const;
    /// The likeliest that the step does not have yet.
    const Wrong& next_wrong(const Stanza& step) const;
};

/// None unless the table waits for a tile.
std::optional<ScoresWording> scores_wording(const Game& table, Language language);
/// None unless the step is such a question. The language is that of its answer.
std::optional<ScoresWording> scores_wording_of(const Stanza& step, const Game& table);

Stanza scores_step(const ScoresWording& wording);
/// Rewrites what is the engine's. It leaves `show` alone.
void reword_scores(Stanza& step, const ScoresWording& was, const ScoresWording& now);

}  // namespace bastide::ui::authoring
