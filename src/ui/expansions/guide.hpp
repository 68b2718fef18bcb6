// All that the interface knows of an expansion but its name, which `ui/words` needs first. Each has a file here.
#pragma once

#include "ui/board/vignette.hpp"
#include "ui/expansions/expansions.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

struct Passage {
    std::string heading;
    std::string text;
    std::vector<art::Picture> pictures;  ///< Side by side, if there is no scene.
    std::string_view scene;              ///< As `vignette` reads it.
    bool shows_sum = false;              ///< The feature of the scene's first figure is summed by the engine.
};
using Passages = std::vector<Passage>;
using TableRow = std::array<const char*, 3>;  ///< Each is for `say`.

struct Guide {
    art::Picture picture;
    const char* blurb = "";
    /// Its chapter of the help. Where two expansions meet, a passage says so only if both are in play.
    Passages (*passages)(const Rules&) = nullptr;
    /// Its rows of the scoring table: what, when finished, at the end. With none, it changes no score.
    std::vector<TableRow> scoring;
    // Its share of `tools_for` (beyond its figures), `tokens_of` and `table_tokens`, if any.
    std::vector<Tool> (*tools)(const State&, DesignId) = nullptr;
    std::vector<Token> (*tokens)(const State&, Seat) = nullptr;
    std::vector<Token> (*table_tokens)(const State&) = nullptr;
};

const Guide& guide_to(Expansion expansion);

Guide river_guide();
Guide river_2_guide();
Guide abbot_guide();
Guide inns_cathedrals_guide();
Guide traders_builders_guide();
Guide princess_dragon_guide();
Guide titles_guide();
Guide cult_guide();
Guide count_guide();

}  // namespace bastide::ui
