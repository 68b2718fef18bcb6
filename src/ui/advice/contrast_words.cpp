// What tells one choice from another, by the compass, since the board shows no coordinates.
#include <array>
#include <cstdlib>

#include "rules/turn.hpp"
#include "ui/advice/advice_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// The way in which two different cells lie furthest apart.
Side bearing_of(Cell cell, Cell from) {
    const int east = cell.x - from.x;
    const int south = cell.y - from.y;
    if (std::abs(east) > std::abs(south)) return east > 0 ? Side::east : Side::west;
    return south > 0 ? Side::south : Side::north;
}

const char* tile_contrast(Tile tile, Tile other) {
    constexpr std::array further{sentence("{figure}, tile further north"), sentence("{figure}, tile further east"),
                                 sentence("{figure}, tile further south"), sentence("{figure}, tile further west")};
    if (tile.cell != other.cell) return further[index(bearing_of(tile.cell, other.cell))];

    // Of two tiles that are half a turn apart, only one can be called turned round.
    const std::size_t quarters = (index(tile.rotation) + 4 - index(other.rotation)) % 4;
    if (quarters == 1) return sentence("{figure}, tile turned to the right");
    if (quarters == 3) return sentence("{figure}, tile turned to the left");
    return tile.rotation > other.rotation ? sentence("{figure}, tile turned round")
                                          : sentence("{figure}, tile this way up");
}

const char* place_on_tile(SegmentName segment) {
    constexpr std::array sides{sentence("{figure}, at the north side"), sentence("{figure}, at the east side"),
                               sentence("{figure}, at the south side"), sentence("{figure}, at the west side")};
    constexpr std::array half_sides{sentence("{figure}, at the west end of the north side"),
                                    sentence("{figure}, at the east end of the north side"),
                                    sentence("{figure}, at the north end of the east side"),
                                    sentence("{figure}, at the south end of the east side"),
                                    sentence("{figure}, at the east end of the south side"),
                                    sentence("{figure}, at the west end of the south side"),
                                    sentence("{figure}, at the south end of the west side"),
                                    sentence("{figure}, at the north end of the west side")};
    if (segment.port == SegmentName::centre) return sentence("{figure}, in the middle of the tile");
    return segment.kind == SegmentKind::field ? half_sides[segment.port] : sides[segment.port];
}

const char* figure_contrast(const State& placed, Move move, Move other) {
    constexpr std::array further{sentence("{figure}, further north"), sentence("{figure}, further east"),
                                 sentence("{figure}, further south"), sentence("{figure}, further west")};
    const Cell cell = spot_of(placed, move)->cell;
    const Cell others = spot_of(placed, other)->cell;
    return cell != others ? further[index(bearing_of(cell, others))] : place_on_tile(move.segment);
}

}  // namespace

std::string label_beside(const State& state, const ai::Choice& choice, const ai::Choice& other) {
    if (choice.move.kind == MoveKind::dragon) {
        constexpr std::array steps{sentence("The dragon goes north"), sentence("The dragon goes east"),
                                   sentence("The dragon goes south"), sentence("The dragon goes west")};
        return say(steps[index(bearing_of(choice.move.cell, *state.dragon))]);
    }
    std::string figure = figure_label(state, choice);
    if (choice.then && choice.move != other.move)
        return say(tile_contrast(choice.move.laid(), other.move.laid()), {{"figure", figure}});
    if (figure != figure_label(state, other)) return figure;
    const State table = choice.then ? ai::before_scoring(state, {choice.move}) : state;
    return say(figure_contrast(table, choice.moves().back(), other.moves().back()), {{"figure", figure}});
}

}  // namespace bastide::ui
