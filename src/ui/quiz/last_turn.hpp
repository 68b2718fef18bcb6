// The last turn of a question whose answer depends on it: playing it, and telling of it before and after the answer.
#pragma once

#include "record/deal.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/quiz/question.hpp"

namespace bastide::ui {

/// Places the tile, which the record's position lacks, and plays on to the end. No figure is put on it; a princess is
/// used against a rival, the dragon walks by the dice, and all who may leave the City join the first figure.
std::optional<Game> with_last_turn(Record record, Tile tile, Dice& dice);

bool has_move(const QuizQuestion& question, MoveKind kind);
/// All the events of its last turn together, but for the awards.
Events last_turn_events(const QuizQuestion& question);

/// What the players decide in it, and never what comes of that. Without a last turn, that there is nothing to decide.
std::string story_of(const QuizQuestion& question);
/// What must be known that does not lie on the table, or is hard to read there: goods, titles and the City's quarters.
std::vector<std::string> holdings_of(const State& state, std::span<const Player> players);
inline std::vector<std::string> holdings_of(const QuizQuestion& question) {
    return holdings_of(question.state(), question.players());
}
/// What the story points to: the tile, the dragon's path and the princess's knight. It goes under the figures.
void draw_story(Page& page, const Grid& grid, const QuizQuestion& question);

/// What came of it besides points, with a cross for each meeple that was lost. None if nothing did.
std::optional<Spotlight> last_turn_spotlight(const QuizQuestion& question);

}  // namespace bastide::ui
