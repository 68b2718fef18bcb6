#include <catch2/catch.hpp>

#include "ui/support/driver.hpp"

namespace bastide::ui::test {

Game game_of(std::size_t players, const Rules& rules, std::initializer_list<const char*> moves,
             std::initializer_list<const char*> deck) {
    constexpr std::array names{"Ada", "Ben", "Cy", "Dee", "Eli", "Flo"};
    Record record{.rules = rules};
    for (std::size_t player = 0; player < players; ++player)
        record.players.push_back({names[player], all_colours[player]});
    for (const char* text : moves) {
        record.moves.push_back(*read_move(text));
        if (record.moves.back().draws()) record.deck.push_back(record.moves.back().tile);
    }
    for (const char* id : deck) record.deck.push_back(find_design(id).value());
    const auto game = Game::open(record);
    REQUIRE(game);
    return *game;
}

Game on_terms(const Game& game, Terms terms) {
    Record record = game.record();
    record.terms = std::move(terms);
    return *Game::open(std::move(record));
}

Game random_game(std::vector<Player> players, const Rules& rules, std::uint32_t seed, std::size_t moves) {
    Game game = *Game::open({.players = std::move(players), .rules = rules, .seed = seed});
    Dice dice(seed);
    while (game.step() != Step::over && (game.now() < moves || game.step() != Step::tile)) {
        const std::vector<Move> legal = game.legal_moves();
        game.play(legal[dice.below(legal.size())]);
    }
    return game;
}

Rules everything() {
    return {.expansions = {Expansion::river_2, Expansion::abbot, Expansion::inns_cathedrals,
                           Expansion::traders_builders, Expansion::princess_dragon}};
}

Rules every_box(Edition edition) {
    Rules rules{.edition = edition};
    for (Expansion expansion : all_expansions) rules.expansions.add(expansion);
    return rules;
}

std::vector<Player> six_long_names() {
    return {{"Maximiliana Featherstone", Colour::red},  {"Éléonore de Châteauneuf", Colour::blue},
            {"Владимир Александрович", Colour::yellow}, {"Wolfgang Amadeus Wimmer", Colour::green},
            {"Αικατερίνη Παπαδοπούλου", Colour::black}, {"Bartholomew Cumberbatch", Colour::pink}};
}

}  // namespace bastide::ui::test
