#include "ui/words/title_words.hpp"

namespace bastide::ui {

const TitleWords& words_for(Title title) {
    static constexpr auto words = one_for_each<Title, TitleWords>({
        {sentence("The King"), sentence("King: size to beat"), sentence("{name} holds the King."),
         sentence("As things stand, whoever finishes it takes the King."),
         sentence("Every finished city counts, whoever finished it."),
         plural("{name} takes the King, with a city of {count} tiles."),
         plural("{name} keeps the King, now with a city of {count} tiles."),
         plural("{names} scores {count} for the King.")},
        {sentence("The Robber"), sentence("Robber: size to beat"), sentence("{name} holds the Robber."),
         sentence("As things stand, whoever finishes it takes the Robber."),
         sentence("Every finished road counts, whoever finished it."),
         plural("{name} takes the Robber, with a road of {count} tiles."),
         plural("{name} keeps the Robber, now with a road of {count} tiles."),
         plural("{names} scores {count} for the Robber.")},
    });
    return words[index(title)];
}

}  // namespace bastide::ui
