#include "ui/expansions/guide.hpp"

namespace bastide::ui {
namespace {

Passages dragon_passages(const Rules& /*rules*/) {
    return {{say("Volcanoes"),
             say("The dragon flies to a volcano as soon as it is placed, and no meeple, builder or pig is placed in "
                 "that turn. No dragon tile is drawn until the first volcano is on the table."),
             {tile_picture("PD1")}},
            {say("The dragon’s walk"),
             say("After a dragon tile and its meeple, if any, but before scoring, the dragon takes six steps. The "
                 "players choose one each, in turn. It goes across a side, never to a tile that it has been on in this "
                 "walk, and stops early at a dead end. Every meeple, builder or pig that it meets goes home unscored, "
                 "and none may be put on its tile."),
             {art::BadgePicture::dragon, art::NeutralPicture::dragon}},
            {say("The fairy"),
             say("In place of placing a meeple, move her beside any meeple of yours. The dragon never enters her tile. "
                 "That meeple earns you 1 as each of your turns begins, and 3 when its feature is scored, even if you "
                 "do not lead there."),
             {art::NeutralPicture::fairy}},
            {say("Portals"),
             say("With a portal tile, your meeple may go on any tile of the table, in a feature that is empty and "
                 "unfinished."),
             {tile_picture("PD8")}},
            {say("The princess"),
             say("In place of placing a meeple, you may send home one knight, of any colour, from the city that she "
                 "joins."),
             {tile_picture("PD11")}}};
}

std::vector<Tool> dragon_tools(const State& /*state*/, DesignId in_hand) {
    std::vector<Tool> tools{Tool::fairy};
    if (design_of(in_hand).symbol == Symbol::portal) tools.push_back(Tool::portal);
    for (const Segment& segment : design_of(in_hand).layouts[0].segments)
        if (segment.marks.has(Mark::princess)) tools.push_back(Tool::princess);
    return tools;
}

}  // namespace

Guide princess_dragon_guide() {
    return {.picture = art::NeutralPicture::dragon,
            .blurb = sentence("A dragon eats meeples; a fairy guards them."),
            .passages = dragon_passages,
            .scoring = {{sentence("Beside the fairy"), sentence("3 more (and 1 each turn)"), sentence("3 more")}},
            .tools = dragon_tools};
}

}  // namespace bastide::ui
