#include "ui/progress/subject.hpp"

#include <algorithm>

#include "ui/words/say.hpp"

namespace bastide::ui {

const std::vector<Subject>& all_subjects() {
    static const std::vector<Subject> subjects = [] {
        std::vector<Subject> all(all_scoring_topics.begin(), all_scoring_topics.end());
        all.insert(all.end(), ai::all_themes.begin(), ai::all_themes.end());
        return all;
    }();
    return subjects;
}

std::string name_of(ai::Theme theme) {
    return say(for_this(theme, sentence("Keeping meeples in hand"), sentence("Quick points"),
                        sentence("Counting the tiles left"), sentence("Blocking"), sentence("Trapping a meeple"),
                        sentence("Sneaking into a city"), sentence("Defending a city"), sentence("When to farm"),
                        sentence("Winning a field"), sentence("Placing monasteries"), sentence("The last tiles"),
                        sentence("Playing against several")));
}

std::string name_of(Subject subject) {
    if (const auto* theme = std::get_if<ai::Theme>(&subject)) return name_of(*theme);
    if (std::holds_alternative<OwnGames>(subject)) return say("Your own games");
    return say(for_this(std::get<ScoringTopic>(subject), sentence("Scoring roads"), sentence("Scoring cities"),
                        sentence("Scoring monasteries"), sentence("Scoring fields"), sentence("Scoring expansions")));
}

std::string word_for(Subject subject) {
    if (const auto* theme = std::get_if<ai::Theme>(&subject)) return std::string(ai::word_for(*theme));
    if (std::holds_alternative<OwnGames>(subject)) return "own-games";
    return std::string("scoring-") +
           for_this(std::get<ScoringTopic>(subject), "roads", "cities", "monasteries", "fields", "expansions");
}

std::optional<Subject> subject_called(std::string_view word) {
    if (word == word_for(OwnGames())) return OwnGames();
    const auto found = std::ranges::find_if(all_subjects(), [&](Subject each) { return ui::word_for(each) == word; });
    return found == all_subjects().end() ? std::nullopt : std::optional(*found);
}

}  // namespace bastide::ui
