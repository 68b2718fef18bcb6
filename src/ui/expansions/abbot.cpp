#include "ui/expansions/guide.hpp"

namespace bastide::ui {
namespace {

Passages abbot_passages(const Rules& /*rules*/) {
    return {{say("The abbot"),
             say("Each player has one. In place of another meeple, he may go on a monastery or a garden of the tile "
                 "just placed."),
             {art::FigurePicture{Colour::blue, FigureKind::abbot}}},
            {say("Gardens"),
             say("A garden is finished and scored like a monastery. Only an abbot may stand in one."),
             {tile_picture("Ug")}},
            {.heading = say("Recalling him"),
             .text = say("In place of placing a meeple, you may bring your abbot home from an unfinished monastery or "
                         "garden. He scores at once: 1, and 1 for each tile round him."),
             .scene = "U 0,0 0; Ug 1,0 0; V 2,0 0; blue abbot garden 1,0",
             .shows_sum = true}};
}

std::vector<Tool> abbot_tools(const State& state, DesignId /*in_hand*/) {
    if (state.in_supply(state.turn.owner, FigureKind::abbot) > 0) return {};
    return {Tool::recall};
}

}  // namespace

Guide abbot_guide() {
    return {.picture = art::FigurePicture{Colour::blue, FigureKind::abbot},
            .blurb = sentence("Gardens, and an abbot who can come home early."),
            .passages = abbot_passages,
            .scoring = {{sentence("Garden"), "9", sentence("1, and 1 a tile round it")}},
            .tools = abbot_tools};
}

}  // namespace bastide::ui
