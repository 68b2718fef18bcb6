// The chapters on the base game and the controls.
#include "ui/help/chapters.hpp"

#include "rules/spelling.hpp"
#include "ui/kit/theme.hpp"
#include "ui/words/names.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

Passage unplaceable_passage(const Rules& rules) {
    return {say("A tile that fits nowhere"),
            rules.unplaceable == Unplaceable::discard
                ? say("Everyone sees it, it is discarded, and the same player draws again.")
                : say("Everyone sees it, it goes back in the bag, and the same player draws again. No tile like it is "
                      "drawn until another has been placed."),
            {tile_picture("C")}};
}

Passage two_tile_city_passage(const Rules& rules) {
    return {.heading = say("The smallest city"),
            .text = rules.edition == Edition::third
                        ? say("A city of two tiles scores like any other.")
                        : say("In this edition a finished city of only two tiles scores just 1 a tile."),
            .scene = "E 0,0 90; E 1,0 270; yellow meeple city E 0,0",
            .shows_sum = true};
}

std::string farmers_pay_text(Edition edition) {
    switch (edition) {
        case Edition::first:
            return say(
                "Take each finished city in turn, and count the farmers of all the fields round it together. "
                "Whoever has the most gets 4. Unfinished cities pay nothing.");
        case Edition::second:
            return say(
                "Whoever has the most farmers in a field gets 3 for each finished city that it borders. A city "
                "pays each player only once, even through two fields. Unfinished cities pay nothing.");
        case Edition::third: break;
    }
    return say(
        "Whoever has the most farmers in a field gets 3 for each finished city that it borders. A city pays "
        "every field that it touches, even two of the same player’s. Unfinished cities pay nothing.");
}

Chapter scoring_chapter(const Rules& rules) {
    std::vector<TableRow> table{
        {sentence("Feature"), sentence("When it is finished"), sentence("At the end of the game")},
        {sentence("Road"), sentence("1 a tile"), sentence("1 a tile")},
        {sentence("City"), sentence("2 a tile, 2 a coat of arms"), sentence("1 a tile, 1 a coat of arms")}};
    if (rules.edition != Edition::third)
        table.push_back({sentence("City of two tiles"), sentence("1 a tile"), sentence("As any city")});
    table.push_back({sentence("Monastery"), "9", sentence("1, and 1 a tile round it")});
    if (rules.farmers)
        table.push_back({sentence("Field"), sentence("Never finished"),
                         rules.edition == Edition::first ? sentence("4 a finished city, paid once")
                                                         : sentence("3 a finished city beside it")});
    for (Expansion expansion : all_expansions)
        if (rules.has(expansion)) std::ranges::copy(guide_to(expansion).scoring, std::back_inserter(table));
    return {
        "scoring",
        say("Scoring"),
        std::move(table),
        {{.heading = say("Who gets the points"),
          .text = rules.solo
                      ? say("The colour with the most meeples in a feature leads there, and colours that tie all lead. "
                            "A finished feature pays its leaders in full, but only if one of them is last.")
                      : say("The player with the most meeples in a feature gets them all, whoever placed the last "
                            "tile. If players tie, each gets the full points."),
          .scene = "E 0,0 90; G 1,0 0; E 2,0 270; red meeple city E 0,0; blue meeple city W 2,0",
          .shows_sum = true},
         {.heading = say("The end"),
          .text = rules.solo
                      ? say("The game ends when the tiles run out, when a colour lacks a meeple that it must place, or "
                            "when you choose to stop. Every feature that still holds a meeple is then scored. Your "
                            "result is the lowest total.")
                      : say("The game ends when the tiles run out, or when the players agree to stop. Every feature "
                            "that still holds a meeple is then scored. The highest total wins, and a tie is shared."),
          .scene = "E 0,0 90; F 1,0 0; red meeple city E 0,0",
          .shows_sum = true}}};
}

// What the word covers, once a game has more than one kind of piece.
std::string about_other_pieces(const Rules& rules) {
    const bool has_others =
        rules.has(Expansion::abbot) || rules.has(Expansion::inns_cathedrals) || rules.has(Expansion::traders_builders);
    return has_others ? ' ' + say("An abbot or a big meeple counts as a meeple; a builder or a pig does not.") : "";
}

Chapter turn_chapter(const Rules& rules) {
    return {
        "turn",
        say("A turn"),
        {},
        {{.heading = say("First, place a tile"),
          .text = rules.solo
                      ? say("The three colours take turns. Draw a tile and place it beside those on the table, so that "
                            "every side that touches matches: city to city, road to road, field to field. If it fits "
                            "anywhere, you must place it.")
                      : say("The youngest starts. Draw a tile and place it beside those on the table, so that every "
                            "side that touches matches: city to city, road to road, field to field. If it fits "
                            "anywhere, you must place it."),
          .scene = "A 0,0 270; D 1,0 0; V 2,0 0; E 1,-1 180"},
         {.heading = rules.solo ? say("Then, a meeple if you can") : say("Then, a meeple if you wish"),
          .text =
              rules.solo
                  ? say("Each colour has four. One must go on the tile that you have just placed, if it has a road, "
                        "city or monastery where no meeple stands yet, even one that this very tile has finished.")
                  : say("You have seven. One may go on the tile that you have just placed, but only in a feature where "
                        "no meeple stands yet, not even your own. It may be one that this very tile has finished.") +
                        about_other_pieces(rules),
          .scene = "A 0,0 270; D 1,0 0; V 2,0 0; E 1,-1 180; red meeple city S 1,-1"},
         {say("Last, score"),
          rules.solo
              ? say("Whatever the tile finished is scored at once, but pays only if one of its leaders is last. All "
                    "the meeples in it go home, ready for a later tile.")
              : say("Whatever the tile finished is scored at once, whoever holds it. Everyone in it goes home, ready "
                    "for a later tile."),
          {art::FigurePicture{Colour::red}, art::FigurePicture{Colour::blue}}},
         unplaceable_passage(rules)}};
}

Chapter features_chapter(const Rules& rules) {
    return {
        "features",
        say("Features"),
        {},
        {{.heading = say("Roads"),
          .text = say("A road is finished when both ends stop, at a crossing, a city or a monastery, or when it "
                      "closes into a ring. A meeple on it is a traveller; older rulebooks say thief or highwayman."),
          .scene = "W 0,0 270; U 1,0 0; A 2,0 90; red meeple road E 1,0",
          .shows_sum = true},
         {.heading = say("Cities"),
          .text = say("A city is finished when its wall is closed and it has no gap. A tile counts once, even if "
                      "the city crosses it twice. A meeple in it is a knight. Older rulebooks call a coat of arms "
                      "a pennant."),
          .scene = "E 0,0 90; F 1,0 0; E 2,0 270; blue meeple city E 0,0",
          .shows_sum = true},
         two_tile_city_passage(rules),
         {.heading = say("Monasteries"),
          .text = say("A monastery is finished when all eight spaces round it hold tiles. A meeple in it is a "
                      "monk. Older rulebooks call it a cloister."),
          .scene = "V 0,0 270; U 1,0 0; V 2,0 0; U 0,1 90; B 1,1 0; U 2,1 90; V 0,2 180; U 1,2 0; V 2,2 90;"
                   "yellow meeple monastery 1,1",
          .shows_sum = true}}};
}

Chapter farmers_chapter(const Rules& rules) {
    return {"farmers",
            say("Farmers"),
            {},
            {{.heading = say("Fields"),
              .text = rules.has_river()
                          ? say("A field is all the grass that joins up. Roads, cities and the river divide one field "
                                "from the next; tiles that meet only at a corner do not join them.")
                          : say("A field is all the grass that joins up. Roads and cities divide one field from the "
                                "next; tiles that meet only at a corner do not join them."),
              .scene = "U 0,0 0; D 1,0 0; V 2,0 0; blue meeple field NNW 0,0; yellow meeple field SSE 1,0"},
             {say("A farmer stays"),
              say("A meeple that lies down in a field is a farmer. A field is never finished, so a farmer scores "
                  "only at the end of the game, and is one meeple fewer for you until then."),
              {art::FigurePicture{Colour::green, FigureKind::meeple, art::Pose::lying}}},
             {.heading = say("What farmers earn"),
              .text = farmers_pay_text(rules.edition),
              .scene = "E 0,0 180; E 1,0 180; N 2,0 180; D 0,1 0; D 1,1 0; D 2,1 0; red meeple field ENE 1,1",
              .shows_sum = true}}};
}

Chapter solo_chapter() {
    const art::FigurePicture red{Colour::red};
    return {
        "solo",
        say("Solo"),
        {},
        {{say("Three colours, one result"),
          say("You play three colours in turn, with four meeples each and no farmers. They start with 1, 2 and 3 "
              "points. Your result is the lowest of the three totals, so all three must get on."),
          {red, art::FigurePicture{Colour::blue}, art::FigurePicture{Colour::yellow}}},
         {.heading = say("Only the last can score"),
          .text = say("A colour is last if no other has fewer points. A finished feature pays only if one of its "
                      "leaders is last, and then it pays all its leaders. So one colour can carry another along."),
          .scene = "E 0,0 90; G 1,0 0; E 2,0 270; red meeple city E 0,0; blue meeple city W 2,0"},
         {.heading = say("You choose the order"),
          .text = say(
              "If one tile finishes several features, you score them one by one, and who is last is judged "
              "afresh for each. With Red on 5, Blue on 6 and Yellow on 9, score Red’s road of 3 first: then Blue is "
              "last, and Blue’s city pays too."),
          .scene = "A 0,1 270; D 1,1 0; A 2,1 90; E 1,0 180; red meeple road E 0,1; blue meeple city S 1,0"},
         {say("A meeple must be placed"),
          say("If the tile has a free road, city or monastery, a meeple goes there. If the colour has none left, "
              "that turn is the game’s last."),
          {red}},
         {say("Bastide’s own rulings"),
          say("Solo is the publisher’s variant. We have seen only part of its rules, so these are ours. The meeples of "
              "a feature that "
              "pays nothing go home all the same. The last turn is played out and scored, but a meeple that comes "
              "home in it is too late. The final scoring pays every leader, last or not. Its three stacks "
              "of tiles are one bag."),
          {art::BadgePicture::tile_back}}}};
}

Chapter kinds_chapter() {
    return {
        "kinds",
        say("Kinds of game"),
        {},
        {{name_of(GameKind::match),
          say("A match has no aids, and a turn that has ended stands. With a clock, whoever runs out of time loses, "
              "whatever the score. The clock stops while the game is paused or closed."),
          {art::IconPicture{art::Icon::clock, palette::title}}},
         {say("Short games and teams"),
          say("A short game ends once so many tiles have been laid. In teams, each plays their own colour, and "
              "partners add their scores."),
          {art::FigurePicture{Colour::red}, art::FigurePicture{Colour::yellow}}},
         {name_of(GameKind::beside_the_box),
          say("You play with cardboard tiles. Pick each tile as it is drawn, and lay it on the screen as you did on "
              "your table. By keyboard, type its sides clockwise: C for city, R for road, F for field, W for water."),
          {art::BadgePicture::tile_back}}}};
}

Chapter controls_chapter() {
    std::vector<TableRow> rows{
        {sentence("To do this"), sentence("Keyboard"), sentence("Mouse or finger")},
        {sentence("Go through the legal choices"), sentence("Tab, Shift+Tab"), sentence("Point at a marked space")},
        {sentence("Place the tile"), sentence("Enter"), sentence("Click a marked space")},
        {sentence("Rotate the tile"), sentence("R, Shift+R"), sentence("Its button, or a right-click")},
        {sentence("Choose a piece by its number"), sentence("1 to 9"), sentence("Click the piece")},
        {sentence("Put a meeple on the tile"), sentence("Tab"), sentence("Click a spot")},
        {sentence("End the turn"), sentence("Enter"), sentence("The button by the tile")},
        {sentence("Take the tile back; the menu"), sentence("Esc"), sentence("Undo; Menu")},
        {sentence("Undo, redo"), sentence("Ctrl+Z, Ctrl+Y"), sentence("The panel’s arrows")},
        {sentence("Move the view"), sentence("Arrow keys"), sentence("Drag")},
        {sentence("Zoom; show the whole board"), sentence("+ and −; Home"), sentence("The wheel, or a pinch")},
        {sentence("Explain each feature"), sentence("E, Shift+E"), sentence("Point at it, or click it")},
        {sentence("Explain a score"), sentence("W"), sentence("Click the score")},
        {sentence("The odds of each empty space"), sentence("O, Shift+O"), sentence("Point at it")},
        {sentence("Mark the fields, or not"), sentence("F"), sentence("In the settings")},
        {sentence("Name the spaces, or not"), sentence("N"), sentence("In the settings")},
        {sentence("The log, the bag, a hint"), sentence("L, B, H"), sentence("The panel’s buttons")},
        {sentence("Pause a timed match"), sentence("K"), sentence("The panel’s button")},
        {sentence("Presentation mode"), sentence("P"), sentence("In the menu")},
        {sentence("Reveal or hide a step in it"), sentence("Page Down, Page Up"), sentence("A presenter’s clicker")},
        {sentence("Pen, arrow, spotlight, wipe"), sentence("D, A, Q, Z"), sentence("The buttons at the edge")},
        {sentence("Mute; full screen"), sentence("M; F11"), sentence("In the settings")},
        {sentence("Open a file; save a copy"), sentence("Ctrl+O; Ctrl+S"), sentence("Saved games; the menu")},
        {sentence("This help"), sentence("F1"), sentence("Help")},
    };
    return {"controls", say("Controls"), std::move(rows)};
}

}  // namespace

std::vector<Chapter> help_chapters(const Rules& rules) {
    std::vector<Chapter> chapters{scoring_chapter(rules), turn_chapter(rules), features_chapter(rules)};
    if (rules.solo) chapters.insert(chapters.begin(), solo_chapter());
    if (rules.farmers) chapters.push_back(farmers_chapter(rules));
    for (Expansion expansion : all_expansions)
        if (const std::string name = name_of(expansion, rules); !name.empty())
            chapters.push_back(
                {std::string(spelling::expansions[index(expansion)]), name, {}, guide_to(expansion).passages(rules)});
    if (!rules.solo) chapters.push_back(kinds_chapter());
    chapters.push_back(controls_chapter());
    return chapters;
}

}  // namespace bastide::ui
