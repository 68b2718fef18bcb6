// Plays a game at random. The scores go to standard error, and the record, which Bastide can open, to standard output.
#include <bastide/game.hpp>
#include <iostream>
#include <random>

int main() {
    using namespace bastide;
    auto game = Game::open({.players = {{"Ada", Colour::red}, {"Ben", Colour::blue}}, .seed = 7});
    if (!game) return 1;

    std::mt19937 dice(1);
    while (game->step() != Step::over) {
        const std::vector<Move> moves = game->legal_moves();
        if (game->play(moves[dice() % moves.size()])) return 1;  // A refusal, which says why.
    }

    for (std::size_t seat = 0; seat < game->players().size(); ++seat)
        std::cerr << game->players()[seat].name << ": " << game->scores()[seat] << '\n';
    std::cout << write_game(*game);
}
