#include "ui/expansions/guide.hpp"

namespace bastide::ui {
namespace {

std::string meetings_with_the_city(const Rules& rules) {
    std::string text;
    const auto add = [&](bool in_play, const char* line) {
        if (in_play) text += (text.empty() ? "" : "\n") + say(line);
    };
    add(rules.has(Expansion::abbot),
        sentence("The abbot goes only to the cathedral, and cannot be recalled from there. No one is deployed to a "
                 "garden. A recall’s points do not count for sending."));
    add(rules.has(Expansion::cult), sentence("The cathedral’s meeples go to shrines too."));
    add(rules.has(Expansion::traders_builders),
        sentence("Deploying and sending follow each of a builder’s two tiles."));
    add(rules.has(Expansion::princess_dragon),
        sentence("The dragon never enters the City’s two inner tiles, and no one is deployed on its tile. The fairy’s "
                 "points do not count for sending. By Bastide’s own ruling, no dragon, princess, portal or fairy "
                 "reaches a meeple in a quarter."));
    add(rules.has_river(),
        sentence("The spring lies east of the City and flows away from it. Bastide chose that space."));
    return text;
}

Passages count_passages(const Rules& rules) {
    using art::QuarterPicture;
    Passages passages{
        {.heading = say("The City of Carcassonne"),
         .text = say("The game starts from its twelve tiles. The roads and small cities at its edge are ordinary ones, "
                     "but the City itself is never scored. Inside are four quarters, where meeples wait to join other "
                     "features at the last moment."),
         .scene = "City; red meeple blacksmith; blue meeple cathedral; yellow meeple cathedral"},
        {say("Sending a meeple in"),
         say("If your tile finishes features that pay another player, and none pays you, you may put one meeple from "
             "your hand in any quarter. It may be one that has just come home."),
         {art::FigurePicture{Colour::red}, QuarterPicture{Quarter::castle}}},
        {say("Deploying"),
         say("When a tile finishes a feature, meeples may join it before it is scored, whether it is held or empty: "
             "from the castle to a city, from the blacksmith to a road, from the cathedral to a monastery.\n"
             "Each player in turn moves as many as they like, the tile’s player last. They count like any others, and "
             "go home. There is one round, however many features were finished: that is Bastide’s own ruling."),
         {QuarterPicture{Quarter::castle}, QuarterPicture{Quarter::blacksmith}, QuarterPicture{Quarter::cathedral}}},
        {say("The Count"),
         say("No meeple leaves the quarter where he stands. He starts in the castle, and whoever sends a meeple in may "
             "then move him to another quarter."),
         {art::NeutralPicture::count}},
        {.heading = say("An example"),
         .text = say("Red finishes Blue’s road and gets nothing, so sends a meeple to the castle and moves the Count "
                     "out of it. Later Blue finishes this city, with one knight in it. Red deploys the meeple, and "
                     "both score in full."),
         .scene = "E 0,0 90; G 1,0 0; E 2,0 270; blue meeple city E 0,0; red meeple city W 2,0",
         .shows_sum = true},
        {say("The market"),
         rules.farmers
             ? say("It opens before the final scoring, unless the Count stands there. Starting after the player of the "
                   "last tile, and round and round, each may deploy one meeple to any field. Whoever passes is not "
                   "asked again. To farmers, the City is one finished city. Meeples left in it score nothing.")
             : say("This game leaves the fields out, so the market is closed, even to the Count. Meeples left in the "
                   "City at the end score nothing."),
         {QuarterPicture{Quarter::market}}}};
    if (const std::string text = meetings_with_the_city(rules); !text.empty())
        passages.push_back({say("With the other expansions"), text, {art::BadgePicture::tile_back}});
    return passages;
}

}  // namespace

Guide count_guide() {
    return {.picture = art::NeutralPicture::count,
            .blurb = sentence("Meeples wait in the City to join in late. Its market needs farmers."),
            .passages = count_passages,
            .scoring = {{sentence("Waiting in the City"), sentence("Counts once it is deployed"),
                         sentence("Nothing, if left there")}}};
}

}  // namespace bastide::ui
