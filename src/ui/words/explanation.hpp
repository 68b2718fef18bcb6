// Scores in words. The table's cards, the log, lessons, the quiz and `bastide replay` all show these.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "bastide/record.hpp"
#include "rules/survey.hpp"

namespace bastide::ui {

/// "3 tiles × 2 + 1 coat of arms × 2 = 8". The feature matters only if it is a shrine or a garden.
std::string sum_text(const Sum& sum, const Feature& scored = {});

struct Explanation {
    enum class Kind : std::uint8_t {
        fact,      ///< What is open; who leads, and by what strength.
        sum,       ///< `label` ("Once finished", or who is paid), then `text` (the sum before its "="), then `points`.
        surprise,  ///< The rule that people do not expect, when it applies.
    };
    struct Line {
        Kind kind = Kind::fact;
        std::string text;
        std::string label;
        int points = 0;
    };

    std::string title;  ///< "Ada’s city", "A road that no one holds".
    Set<Seat> owners;   ///< Its leaders.
    std::vector<Line> lines;
};

/// Points that were paid. Given all the awards of the same scoring, it also tells of a city that pays two fields.
Explanation explain(const Award& award, std::span<const Player> players, const Rules& rules,
                    std::span<const Award> scoring = {});
/// A feature as it stands on the table.
Explanation explain(const Appraisal& appraisal, std::span<const Player> players, const State& state);

/// One short line for the log: "Ada scores 8 for a city."
std::string headline(const Award& award, std::span<const Player> players);

/// As lines of plain text, for the terminal.
std::vector<std::string> as_text(const Explanation& explanation);

}  // namespace bastide::ui
