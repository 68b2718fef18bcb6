// Codes in any text, what a code holds, and a class's file.
#include "fuzz.hpp"
#include "ui/classwork/assignment_file.hpp"
#include "ui/classwork/code.hpp"
#include "ui/classwork/code_search.hpp"
#include "ui/classwork/code_symbols.hpp"
#include "ui/marking/class_book.hpp"
#include "ui/marking/class_table.hpp"

namespace bastide::fuzz {
namespace {

const ui::Assignment& marked_work() {
    static const ui::Assignment work = *ui::read_assignment(R"(bastide-assignment 1
bastide-lesson 1
title: A small city
table
tiles: D 0,0 0
task: Close the city, and put a knight in it.
solution: place E 0,-1 180; meeple city S
done: That is {red} points.
ask: Where is your knight now?
answer: Back in my hand
wrong: In the box | No meeple ever leaves the game.
done: He can go out again.
)");
    return work;
}

// Chance would seldom get past the check, so any symbols are given one.
std::string sound_code_of(std::string symbols) {
    if (symbols.size() % 2 == 1) symbols += '0';
    ui::CodeCheck check;
    check.add(symbols);
    return symbols + check.ending();
}

}  // namespace

void try_input(std::string_view input) {
    const std::vector<std::string> tags{ui::tag_for(fingerprint_of(marked_work()))};
    for (const ui::FoundCode& code : ui::find_codes(input, tags, 100)) {
        expect(code.symbols.empty() || ui::is_sound_code(code.symbols), "a code is sound or mistyped");
        expect(is_plain(code.typed) && is_plain(code.nearby), "what is shown of a code is plain text");
    }

    std::string_view rest = input;
    std::vector<std::string> codes;
    while (!rest.empty() && codes.size() < 8) {
        codes.push_back(sound_code_of(tags[0] + ui::symbols_in(take_until(rest, '\n').substr(0, 16))));
        if (const auto hand_in = hand_in_from(marked_work(), codes.back()))
            expect(is_plain(hand_in->name) && hand_in_from(marked_work(), code_of(marked_work(), *hand_in)).has_value(),
                   "what a code holds can be handed in");
    }
    const ui::ClassTable table = class_table_of(marked_work(), codes);
    expect(lines_in(csv_of(marked_work(), table)).size() == table.pupils.size() + 1, "a pupil is one line of CSV");

    if (const auto record = ui::read_class(input)) {
        const auto again = ui::read_class(write_class(*record));
        expect(again && again->codes == record->codes, "written again, a class has the same codes");
    }
}

}  // namespace bastide::fuzz
