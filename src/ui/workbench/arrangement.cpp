#include "ui/workbench/arrangement.hpp"

#include "rules/setup.hpp"

namespace bastide::ui::workbench {

Result<Arrangement, RecordError> Arrangement::of(const Record& record) {
    if (!record.position) return RecordError{.fault = Fault::missing_key, .key = "position"};
    auto game = Game::open(record);
    if (!game) return game.error();
    // The format has limits of its own, which only its reader knows.
    if (const auto read_back = read_game(write_game(*game)); !read_back) return read_back.error();
    const auto state = from_position(record.rules, record.players.size(), *record.position);
    if (!state) return RecordError{.fault = Fault::illegal, .key = "position", .refusal = state.error()};
    return Arrangement(std::move(*game), *state);
}

}  // namespace bastide::ui::workbench
