// The chapters on the expansions. Where two meet, a passage says so only if both are in play.
#include "rules/spelling.hpp"
#include "ui/board/vignette.hpp"
#include "ui/help/chapters.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::vector<Passage> river_passages(const Rules& rules) {
    const bool forks = rules.has(Expansion::river_2);
    std::vector<Passage> passages{
        {.heading = say("The river comes first"),
         .text = forks ? say("The game starts from the spring. The fork is drawn first, the volcano lake last, and "
                             "the other river tiles between them. Followers go on them as usual, never on the water.")
                       : say("The game starts from the spring. The river tiles are drawn before all others, the lake "
                             "last. Followers go on them as usual, never on the water."),
         .scene = forks ? "RB1 0,0 0; RB2 1,0 0; RB12 2,0 0; RB3 1,-1 270" : "RA1 0,0 0; RA4 1,0 0; RA10 2,0 0"},
        {say("Three rules for a river tile"),
         say("1. It joins exactly one open end of the river.\n"
             "2. It leaves room: the space in front of each open end touches no other tile, nor another such space.\n"
             "3. It makes no U-turn: it does not bend the same way as the tile before it.\n"
             "A river tile that fits nowhere leaves the game."),
         {tile_picture(forks ? "RB11" : "RA8")}},
        {say("Why leave room?"),
         say("River II’s own sheet only forbids loops and linking the arms. Rule 2 is Bastide’s way of keeping to "
             "that, for either river: it makes sure that every arm can end in its lake."),
         {tile_picture(forks ? "RB3" : "RA10")}}};
    if (forks)
        passages.push_back({say("The volcano lake"),
                            rules.has(Expansion::princess_dragon)
                                ? say("It brings the dragon. Whoever places it puts no figure down, and takes a whole "
                                      "new turn at once.")
                                : say("Whoever places it puts no figure down, and takes a whole new turn at once."),
                            {tile_picture("RB12")}});
    return passages;
}

std::vector<Passage> abbot_passages() {
    return {{say("The abbot"),
             say("Each player has one. In place of a meeple, he may go on a monastery or a garden of the tile just "
                 "placed."),
             {art::FigurePicture{Colour::blue, FigureKind::abbot}}},
            {say("Gardens"),
             say("A garden is finished and scored like a monastery. Only an abbot may stand in one."),
             {tile_picture("Ug")}},
            {.heading = say("Recalling him"),
             .text = say("In place of putting a figure down, you may bring your abbot home from an unfinished "
                         "monastery or garden. He scores at once: 1, and 1 for each tile round him."),
             .scene = "U 0,0 0; Ug 1,0 0; V 2,0 0; blue abbot garden 1,0",
             .shows_sum = true}};
}

std::vector<Passage> inns_passages() {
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
             say("Each player has one. It is placed like any meeple, and counts as two in deciding who leads. It does "
                 "not double the points."),
             {art::FigurePicture{Colour::pink, FigureKind::big_meeple}}}};
}

std::vector<Passage> traders_passages(const Rules& rules) {
    std::vector<Passage> passages{
        {say("Goods"),
         say("Whoever places the tile that finishes a city takes its wine, grain and cloth, with or without a knight "
             "there. At the end, the most of each kind earns 10; all who tie get the 10."),
         {art::BadgePicture::wine, art::BadgePicture::grain, art::BadgePicture::cloth}},
        {say("The builder"),
         say("In place of a meeple, put him on the tile just placed, in an unfinished road or city that holds a "
             "follower of yours. Whenever you extend it, you play a second tile, but never a third. He counts for "
             "nothing in deciding who leads, and goes home with your last follower there."),
         {art::FigurePicture{Colour::yellow, FigureKind::builder}}}};
    if (!rules.farmers) return passages;
    passages.push_back(
        {say("The pig"),
         rules.edition == Edition::first
             ? say("In place of a meeple, put it on the tile just placed, in a field that holds a farmer of yours. "
                   "Each city beside that field that pays you, pays you 1 more.")
             : say("In place of a meeple, put it on the tile just placed, in a field that holds a farmer of yours. "
                   "If you lead there at the end, each of its cities pays you 1 more."),
         {art::FigurePicture{Colour::green, FigureKind::pig}}});
    if (rules.has(Expansion::river_2))
        passages.push_back({say("The pigsty"),
                            say("Those who are paid for its field get 1 more a city, on top of any pig."),
                            {tile_picture("RB10")}});
    return passages;
}

std::vector<Passage> dragon_passages() {
    return {{say("Volcanoes"),
             say("The dragon flies to a volcano as soon as it is placed, and no figure is put down in that turn. No "
                 "dragon tile is drawn until the first volcano is on the table."),
             {tile_picture("PD1")}},
            {say("The dragon’s walk"),
             say("After a dragon tile and its figure move, but before scoring, the dragon takes six steps. The "
                 "players choose one each, in turn. It goes across a side, never to a tile that it has been on in "
                 "this walk, and stops early at a dead end. Every figure that it meets goes home unscored, and none "
                 "may be put on its tile."),
             {art::BadgePicture::dragon, art::NeutralPicture::dragon}},
            {say("The fairy"),
             say("In place of putting a figure down, move her beside any follower of yours. The dragon never enters "
                 "her tile. That follower earns you 1 as each of your turns begins, and 3 when its feature is "
                 "scored, even if you do not lead there."),
             {art::NeutralPicture::fairy}},
            {say("Portals"),
             say("With a portal tile, your follower may go on any tile of the table, in a feature that is empty and "
                 "unfinished."),
             {tile_picture("PD8")}},
            {say("The princess"),
             say("In place of putting a figure down, you may send home one knight, of any colour, from the city that "
                 "she joins."),
             {tile_picture("PD11")}}};
}

std::vector<Passage> passages_on(Expansion expansion, const Rules& rules) {
    switch (expansion) {
        case Expansion::abbot: return abbot_passages();
        case Expansion::inns_cathedrals: return inns_passages();
        case Expansion::traders_builders: return traders_passages(rules);
        case Expansion::princess_dragon: return dragon_passages();
        case Expansion::river:
        case Expansion::river_2: break;
    }
    return river_passages(rules);
}

}  // namespace

Chapter expansion_chapter(Expansion expansion, const Rules& rules) {
    return {std::string(spelling::expansions[index(expansion)]), name_of(expansion), {}, passages_on(expansion, rules)};
}

}  // namespace bastide::ui
