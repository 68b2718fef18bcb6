#include "ui/expansions/guide.hpp"

namespace bastide::ui {
namespace {

Passages inns_passages(const Rules& /*rules*/) {
    return {{.heading = say("Inns"),
             .text = say("A road with one or more inns scores 2 a tile when it is finished, and nothing at all if it "
                         "is unfinished at the end."),
             .scene = "W 0,0 270; IC16 1,0 0; A 1,1 180; red meeple road E 0,0",
             .shows_sum = true},
            {.heading = say("Cathedrals"),
             .text = say("A city with one or more cathedrals scores 3 a tile and 3 a coat of arms when it is "
                         "finished, and nothing at all if it is unfinished at the end."),
             .scene = "E 0,0 90; IC1 1,0 0; E 2,0 270; E 1,-1 180; E 1,1 0; blue meeple city E 0,0",
             .shows_sum = true},
            {say("The big meeple"),
             say("Each player has one. It is placed like any other meeple, and counts as two in deciding who leads. It "
                 "does not double the points."),
             {art::FigurePicture{Colour::pink, FigureKind::big_meeple}}}};
}

}  // namespace

Guide inns_cathedrals_guide() {
    return {
        .picture = tile_picture("IC1"),
        .blurb = sentence("All or nothing, a big meeple, and a sixth player."),
        .passages = inns_passages,
        .scoring = {{sentence("Road with an inn"), sentence("2 a tile"), sentence("Nothing")},
                    {sentence("City with a cathedral"), sentence("3 a tile, 3 a coat of arms"), sentence("Nothing")}}};
}

}  // namespace bastide::ui
