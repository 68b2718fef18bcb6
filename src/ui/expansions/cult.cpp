#include "ui/expansions/guide.hpp"

namespace bastide::ui {
namespace {

Passages cult_passages(const Rules& rules) {
    Passages passages{
        {.heading = say("Shrines"),
         .text = say("A shrine is finished and scored like a monastery, and whatever may go to a monastery may go to a "
                     "shrine. A meeple in it is a heretic."),
         .scene = "U 0,0 0; CU5 1,0 90; V 2,0 0; red meeple shrine 1,0",
         .shows_sum = true},
        {.heading = say("The challenge"),
         .text = say("A shrine and a monastery are rivals if they touch, even at a corner. When one is finished with a "
                     "meeple in it and the other is unfinished, the meeple in the other goes home with nothing. That "
                     "holds however late either came, and between two of your own."),
         .scene = "E 0,0 0; E 1,0 0; CU1 0,1 0; B 1,1 0; E 2,1 90; red meeple shrine 0,1; blue meeple monastery 1,1"},
        {say("When no one loses"),
         say("If one tile finishes both, both score. No one loses to an empty building, or in the final scoring."),
         {art::FigurePicture{Colour::red}, art::FigurePicture{Colour::blue}}},
        {say("One rival at most"),
         say("A tile does not fit where it would leave a shrine touching two monasteries, or a monastery touching two "
             "shrines, with or without meeples. Corners count. So these three may not lie as shown."),
         {tile_picture("B"), tile_picture("CU1"), tile_picture("A")}}};
    if (rules.has(Expansion::abbot))
        passages[2].text += ' ' + say("A recall wins no challenge, and gardens play no part.");
    return passages;
}

}  // namespace

Guide cult_guide() {
    return {.picture = tile_picture("CU1"),
            .blurb = sentence("Shrines that race the monasteries near them."),
            .passages = cult_passages,
            .scoring = {{sentence("Shrine"), "9", sentence("1, and 1 a tile round it")}}};
}

}  // namespace bastide::ui
