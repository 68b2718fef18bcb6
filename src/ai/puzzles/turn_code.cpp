#include "ai/puzzles/turn_code.hpp"

namespace bastide::ai {
namespace {

constexpr std::string_view coordinate_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int letter_of_origin = 26;
constexpr char no_meeple_sign = '-';

char coordinate_letter(int coordinate) { return coordinate_letters.at(coordinate + letter_of_origin); }
int coordinate_from(char letter) { return static_cast<int>(coordinate_letters.find(letter)) - letter_of_origin; }

}  // namespace

std::string write_turns(std::span<const Choice> turns) {
    const auto digit = [](auto value) { return static_cast<char>('0' + index(value)); };
    std::string code;
    for (const Choice& turn : turns) {
        const Tile tile = turn.move.laid();
        const bool passes = turn.then->kind == MoveKind::pass;
        code += id_of(tile.design);
        code += {coordinate_letter(tile.cell.x), coordinate_letter(tile.cell.y), digit(tile.rotation),
                 passes ? no_meeple_sign : digit(layout_of(tile).find(turn.then->segment).value())};
    }
    return code;
}

std::vector<Choice> read_turns(std::string_view code) {
    std::vector<Choice> turns;
    for (; !code.empty(); code.remove_prefix(turn_code_length)) {
        const Tile tile{find_design(code.substr(0, 1)).value(),
                        shifted({}, coordinate_from(code[1]), coordinate_from(code[2])),
                        all_rotations.at(code[3] - '0')};
        turns.push_back(
            {Move::place(tile), code[4] == no_meeple_sign
                                    ? Move::pass()
                                    : Move::put(FigureKind::meeple, layout_of(tile).segments[code[4] - '0'].name)});
    }
    return turns;
}

}  // namespace bastide::ai
