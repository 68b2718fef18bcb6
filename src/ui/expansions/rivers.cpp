#include "ui/expansions/guide.hpp"

namespace bastide::ui {
namespace {

Passages river_passages(const Rules& rules) {
    const bool forks = rules.has(Expansion::river_2);
    Passages passages{
        {.heading = say("The river comes first"),
         .text = forks ? say("The game starts from the spring. The fork is drawn first, the volcano lake last, and the "
                             "other river tiles between them. Meeples go on them as usual, never on the water.")
                       : say("The game starts from the spring. The river tiles are drawn before all others, the lake "
                             "last. Meeples go on them as usual, never on the water."),
         .scene = forks ? "RB1 0,0 0; RB2 1,0 0; RB12 2,0 0; RB3 1,-1 270" : "RA1 0,0 0; RA4 1,0 0; RA10 2,0 0"},
        {say("Three rules for a river tile"),
         say("1. It joins exactly one open end of the river.\n"
             "2. It leaves room: the space in front of each open end touches no other tile, nor another such space.\n"
             "3. It makes no U-turn: it does not bend the same way as the tile before it.\n"
             "A river tile that fits nowhere is discarded."),
         {tile_picture(forks ? "RB11" : "RA8")}},
        {say("Why leave room?"),
         say("River II’s own sheet only forbids loops and linking the arms. Rule 2 is Bastide’s way of keeping to "
             "that, for either river: it makes sure that every arm can end in its lake."),
         {tile_picture(forks ? "RB3" : "RA10")}}};
    if (forks && rules.has(Expansion::river))
        passages.insert(passages.begin() + 1,
                        {say("Two rivers as one"),
                         say("The River’s spring and lake stay in the box, and its other ten tiles are mixed with "
                             "those of River II. That makes one river of 22 tiles. The lake at a city ends one arm, "
                             "and the volcano lake the other."),
                         {tile_picture("RA4"), tile_picture("RB2")}});
    if (forks)
        passages.push_back({say("The volcano lake"),
                            rules.has(Expansion::princess_dragon)
                                ? say("It brings the dragon. Whoever places it puts nothing on it, and takes a whole "
                                      "new turn at once.")
                                : say("Whoever places it puts nothing on it, and takes a whole new turn at once."),
                            {tile_picture("RB12")}});
    return passages;
}

}  // namespace

Guide river_guide() {
    return {tile_picture("RA4"), sentence("Twelve river tiles come first, from spring to lake."), river_passages};
}

Guide river_2_guide() {
    return {tile_picture("RB2"), sentence("A river that forks, and ends at a volcano."), river_passages};
}

}  // namespace bastide::ui
