// The one place where rules are chosen: for a new game, a position or a quiz.
#pragma once

#include "bastide/rules.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

struct RulesOffer {
    bool only_scoring = false;   ///< Leaves out what changes no score.
    bool needs_farmers = false;  ///< They show as on, and cannot be switched.
    bool brief = false;          ///< Three low cards to a row, each with its blurb as a tip.
};

/// A card for each choice; put it in `scrolling` if room may be short. The cards change `rules`, which must outlive
/// any dialog that they open, and never to rules that `players` are too many for. Their ids are "farmers", "river",
/// "edition", "unplaceable" and the other expansions' words in a record.
View rules_editor(Rules& rules, std::size_t players, RulesOffer offer = {});

/// A row of buttons that each make several choices at once.
View rule_presets(Rules& rules, std::size_t players);

}  // namespace bastide::ui
