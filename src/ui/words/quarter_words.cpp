#include "ui/words/quarter_words.hpp"

#include "ui/words/say.hpp"

namespace bastide::ui {

const QuarterWords& words_for(Quarter quarter) {
    static constexpr auto words = one_for_each<Quarter, QuarterWords>({
        {sentence("Castle"), sentence("{figure} to the castle"), sentence("The Count to the castle"),
         sentence("{name} sends a meeple to the castle."), sentence("{name} sends the big meeple to the castle."),
         sentence("{name} moves the Count to the castle."), sentence("{name} deploys a meeple from the castle.")},
        {sentence("Blacksmith"), sentence("{figure} to the blacksmith"), sentence("The Count to the blacksmith"),
         sentence("{name} sends a meeple to the blacksmith."),
         sentence("{name} sends the big meeple to the blacksmith."),
         sentence("{name} moves the Count to the blacksmith."),
         sentence("{name} deploys a meeple from the blacksmith.")},
        {sentence("Cathedral"), sentence("{figure} to the cathedral"), sentence("The Count to the cathedral"),
         sentence("{name} sends a meeple to the cathedral."), sentence("{name} sends the big meeple to the cathedral."),
         sentence("{name} moves the Count to the cathedral."), sentence("{name} deploys a meeple from the cathedral.")},
        {sentence("Market"), sentence("{figure} to the market"), sentence("The Count to the market"),
         sentence("{name} sends a meeple to the market."), sentence("{name} sends the big meeple to the market."),
         sentence("{name} moves the Count to the market."), sentence("{name} deploys a meeple from the market.")},
    });
    return words[index(quarter)];
}

}  // namespace bastide::ui
