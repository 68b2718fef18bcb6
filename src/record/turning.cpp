#include "record/turning.hpp"

#include "rules/setup.hpp"
#include "rules/spelling.hpp"

namespace bastide {
namespace {

std::size_t wrapped_round(int number, std::size_t count) {
    const int whole = static_cast<int>(count);
    return static_cast<std::size_t>((number % whole + whole) % whole);
}

Rotation rotation_by(int quarter_turns) { return all_rotations[wrapped_round(quarter_turns, all_rotations.size())]; }

SegmentName turned_name(SegmentName name, int quarter_turns) {
    if (name.port == SegmentName::centre) return name;
    const std::size_t ports_a_side = name.kind == SegmentKind::field ? 2 : 1;
    name.port = (name.port + ports_a_side * index(rotation_by(quarter_turns))) % (ports_a_side * all_sides.size());
    return name;
}

std::string english_name(Colour colour) {
    std::string name(spelling::colours[index(colour)]);
    name.front() += 'A' - 'a';
    return name;
}

}  // namespace

Cell turned(Cell cell, int quarter_turns) {
    for (std::size_t left = index(rotation_by(quarter_turns)); left > 0; --left) cell = shifted({}, -cell.y, cell.x);
    return cell;
}

Tile turned(Tile tile, int quarter_turns) {
    return {tile.design, turned(tile.cell, quarter_turns), rotated(tile.rotation, rotation_by(quarter_turns))};
}

Position turned(Position position, int quarter_turns) {
    for (Tile& tile : position.tiles) tile = turned(tile, quarter_turns);
    for (Figure& figure : position.figures) figure.spot.cell = turned(figure.spot.cell, quarter_turns);
    if (position.dragon) position.dragon = turned(*position.dragon, quarter_turns);
    if (position.fairy) position.fairy = turned(*position.fairy, quarter_turns);
    return position;
}

Move turned(const Move& move, int quarter_turns) {
    if (move.kind == MoveKind::place) return Move::place(turned(move.laid(), quarter_turns));
    // The defaults of the members that a kind does not use are their own turns.
    Move result = move;
    result.cell = turned(move.cell, quarter_turns);
    result.segment = turned_name(move.segment, quarter_turns);
    return result;
}

Colour recoloured(Colour colour, int colour_shift) {
    return all_colours[(index(colour) + wrapped_round(colour_shift, all_colours.size())) % all_colours.size()];
}

Game disguised(const Game& game, int quarter_turns, int colour_shift,
               const std::function<std::string(Colour)>& name_for) {
    Record record = game.record();
    const auto call = [&](Colour colour) { return name_for ? name_for(colour) : english_name(colour); };
    for (Player& player : record.players) {
        const bool goes_by_colour = player.name == english_name(player.colour) || player.name == call(player.colour);
        player.colour = recoloured(player.colour, colour_shift);
        if (goes_by_colour) player.name = call(player.colour);
    }
    if (can_be_turned(record.rules) && rotation_by(quarter_turns) != Rotation::r0) {
        if (!record.position) record.position = position_of(new_game(record.rules, record.players.size()));
        record.position = turned(*record.position, quarter_turns);
        for (Move& move : record.moves) move = turned(move, quarter_turns);
        for (Move& move : record.redo) move = turned(move, quarter_turns);
    }
    return *Game::open(std::move(record));
}

}  // namespace bastide
