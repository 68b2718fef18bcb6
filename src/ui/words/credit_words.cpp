#include "ui/words/credit_words.hpp"

#include "record/credit.hpp"
#include "record/text.hpp"
#include "rules/state.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// Screens have room for a name and no more, so a long one gives way to the words round it.
std::string name_within(const char* label, const Player& player) {
    const std::size_t room = max_name_length - code_points(say(label, {{"name", ""}})).value_or(0);
    std::string name = name_of(player);
    if (code_points(name) > room) name = std::string(trimmed(cut_to(name, room - 1))) + "…";
    return say(label, {{"name", name}});
}

}  // namespace

std::vector<Player> credited_players(const Game& game) {
    std::vector<Player> players = game.players();
    for (std::size_t number = 0; Player & player : players) {
        const Credit credit = credit_for(game, seat(number++));
        if (credit.computer == 0) continue;
        if (credit.person > 0)
            player.name = name_within(sentence("{name} + computer"), player);
        else if (!player.computer || !is_named_for_colour(player))
            player.name = name_within(sentence("{name} (computer)"), player);
    }
    return players;
}

Game credited(Game game) {
    for (std::size_t number = 0; const Player& player : credited_players(game)) game.set_player(seat(number++), player);
    return game;
}

bool is_shared(const Game& game, Seat seat) {
    const Credit credit = credit_for(game, seat);
    return credit.person > 0 && credit.computer > 0;
}

std::string computers_share(const Game& game, Seat seat) {
    const Credit credit = credit_for(game, seat);
    return say("Computer: {some} of {all} moves",
               {{"some", credit.computer}, {"all", credit.person + credit.computer}});
}

std::string maker_words(const Game& game, std::size_t moment) {
    if (computer_decided(game, moment)) return say("The computer made this move.");
    return say("{name} made this move.", {{"name", name_of(game.player(game.state(moment).turn.to_move))}});
}

}  // namespace bastide::ui
