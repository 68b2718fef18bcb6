// The King & the Robber.
#include "ui/expansions/guide.hpp"
#include "ui/words/names.hpp"
#include "ui/words/title_words.hpp"

namespace bastide::ui {
namespace {

Passages titles_passages(const Rules& rules) {
    Passages passages{
        {say("The King"),
         say("Whoever places the tile that finishes the game’s first city takes the King, with or without a knight "
             "there. So does whoever finishes a city of more tiles than any before it. An equal one is not enough, and "
             "coats of arms do not count."),
         {art::TitlePicture{Title::king}}},
        {say("The Robber"),
         say("He changes hands in the same way, for the longest finished road. The panel shows the size to beat for "
             "each."),
         {art::TitlePicture{Title::robber}}},
        {.heading = say("What they earn"),
         .text =
             say("At the end, the King’s holder gets 1 for each finished city on the table, and the Robber’s holder 1 "
                 "for each finished road, whoever finished them. Here that is 2 for the King and 1 for the Robber."),
         .scene = "E 0,0 90; H 1,0 90; E 2,0 270; A 0,1 270; U 1,1 0; A 2,1 90"},
        {say("Two cities that cross"),
         say("On this tile, one city passes over the other and they do not join."),
         {tile_picture("KR5")}}};
    if (rules.farmers)
        passages.back().text += ' ' + say("Its two scraps of grass are one field: that is Bastide’s own ruling.");
    if (rules.has(Expansion::count))
        passages[2].text += ' ' + say("The City of Carcassonne counts as one finished city, but sets no size to beat.");
    return passages;
}

std::vector<Token> titles_held(const State& state, Seat seat) {
    std::vector<Token> tokens;
    for (Title title : all_titles)
        if (state.titles[index(title)].holder == seat)
            tokens.push_back({art::TitlePicture{title}, 1, name_of(title), true});
    return tokens;
}

std::vector<Token> sizes_to_beat(const State& state) {
    std::vector<Token> tokens;
    tokens.reserve(all_titles.size());
    for (Title title : all_titles)
        tokens.push_back({art::TitlePicture{title}, state.titles[index(title)].size, say(words_for(title).to_beat)});
    return tokens;
}

}  // namespace

Guide titles_guide() {
    return {
        .picture = art::TitlePicture{Title::king},
        .blurb = sentence("Prizes for the largest city and the longest road."),
        .passages = titles_passages,
        .scoring = {{sentence("The King"), sentence("Taken with the largest city"), sentence("1 a finished city")},
                    {sentence("The Robber"), sentence("Taken with the longest road"), sentence("1 a finished road")}},
        .tokens = titles_held,
        .table_tokens = sizes_to_beat};
}

}  // namespace bastide::ui
