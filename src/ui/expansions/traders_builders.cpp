#include "ui/expansions/guide.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui {
namespace {

Passages traders_passages(const Rules& rules) {
    Passages passages{
        {say("Goods"),
         say("Whoever places the tile that finishes a city takes its wine, grain and cloth, with or without a knight "
             "there. At the end, the most of each kind earns 10; all who tie get the 10."),
         {art::BadgePicture::wine, art::BadgePicture::grain, art::BadgePicture::cloth}},
        {say("The builder"),
         say("In place of a meeple, put him on the tile just placed, in an unfinished road or city that holds a meeple "
             "of yours. Whenever you extend it, you play a second tile, but never a third. He counts for nothing in "
             "deciding who leads, and goes home with your last meeple there."),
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

std::vector<Token> goods_tokens(const State& state, Seat seat) {
    const auto token = [&](art::BadgePicture badge, Good good) {
        return Token{badge, state.goods[seat][index(good)], name_of(good)};
    };
    return {token(art::BadgePicture::wine, Good::wine), token(art::BadgePicture::grain, Good::grain),
            token(art::BadgePicture::cloth, Good::cloth)};
}

}  // namespace

Guide traders_builders_guide() {
    return {.picture = tile_picture("TB13"),
            .blurb = sentence("Goods to collect, a builder’s second tile, and a pig."),
            .passages = traders_passages,
            .scoring = {{sentence("Goods"), sentence("Taken on finishing a city"),
                         sentence("10 for the most of each kind")}},
            .tokens = goods_tokens};
}

}  // namespace bastide::ui
