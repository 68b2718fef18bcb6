#include "ui/quiz/miscounts.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

std::string guess_at(Miscount miscount) {
    static constexpr auto guesses = one_for_each<Miscount>({
        sentence("Perhaps you still counted the knight that the princess sends home."),
        sentence("Perhaps you still counted what the dragon eats."),
        sentence("Perhaps you paid the meeple that loses the challenge."),
        sentence("Perhaps you let one side lose the challenge. No one does while both are unfinished."),
        sentence("Perhaps you left out those who come from the City."),
        sentence("Perhaps you let meeples leave the quarter where the Count stands."),
        sentence("Perhaps you left out the goods of the city that has just been finished."),
        sentence("Perhaps you forgot the points for the most goods."),
        sentence("Perhaps you missed that the last tile wins a title."),
        sentence("Perhaps you forgot the points for the titles."),
        sentence("Perhaps you forgot the fairy."),
        sentence("Perhaps you overlooked the inn."),
        sentence("Perhaps you overlooked the cathedral."),
        sentence("Perhaps you counted a big meeple as one."),
        sentence("Perhaps you counted the builder as a meeple."),
        sentence("Perhaps you counted the pig as a farmer."),
        sentence("Perhaps you forgot the pig."),
        sentence("Perhaps you overlooked the pigsty."),
        sentence("Perhaps you gave nothing for the garden. It scores like a monastery."),
        sentence("Perhaps you left out the City of Carcassonne."),
        sentence("Perhaps you took both banks for one field. The river divides them."),
        sentence("Perhaps you gave points to a player who is outnumbered."),
        sentence("Perhaps you split the points of a tie."),
        sentence("Perhaps you gave nothing for a tie."),
        sentence("Perhaps you counted the unfinished city double, as if it were finished."),
        sentence("Perhaps you forgot that a finished city counts double."),
        sentence("Perhaps you forgot to count coats of arms."),
        sentence("Perhaps you gave only 1 for a coat of arms. It is worth as much as a tile."),
        sentence("Perhaps you paid the farmers for unfinished cities too."),
        sentence("Perhaps you counted a tile twice."),
        sentence("Perhaps you counted the finished road double, like a city."),
        sentence("Perhaps you left out the tiles where the road ends. They count too."),
        sentence("Perhaps you counted only the neighbours. The tile in the middle counts too."),
        sentence("Perhaps you left out the neighbours at the corners. They count too."),
        sentence("Perhaps you gave nothing for what is unfinished. It still scores at the end."),
    });
    return say(guesses[index(miscount)]);
}

}  // namespace bastide::ui
