#include "import/retelling.hpp"

#include <limits>

namespace bastide::foreign {
namespace {

Game opened(Record record) {
    auto game = Game::open(std::move(record));
    if (!game) throw Stopped{{.error = game.error()}};
    return std::move(*game);
}

}  // namespace

Retelling::Retelling(Record setup) : game_(opened(std::move(setup))) {}

void Retelling::play(Move move) {
    if (const auto refusal = game_.play(move)) {
        if (move.draws()) game_ = with_next_draw(game_, move.tile);
        stop({.error = {.fault = Fault::illegal, .text = write_move(move), .refusal = refusal}});
    }
    if (move.kind == MoveKind::place) last_placement_ = game_.now() - 1;
}

void Retelling::expect_turn_of(Seat player, Hindrance otherwise) const {
    if (step() != Step::over && player != game_.to_move()) stop({.hindrance = otherwise, .seat = game_.to_move()});
}

void Retelling::stop_at(std::size_t moment, Trouble trouble) const {
    trouble.error.move = moment + 1;
    trouble.error.before = game_.up_to(moment).record();
    throw Stopped{std::move(trouble)};
}

Game with_next_draw(const Game& game, DesignId design) {
    Record record = game.record();
    record.deck.clear();
    for (Move move : record.moves)
        if (move.draws()) record.deck.push_back(move.tile);
    record.deck.push_back(design);
    return opened(std::move(record));
}

Cell cell_at(const Entry& x, const Entry& y) {
    using Limits = std::numeric_limits<std::int16_t>;
    return {static_cast<std::int16_t>(x.number(Limits::min(), Limits::max())),
            static_cast<std::int16_t>(y.number(Limits::min(), Limits::max()))};
}

}  // namespace bastide::foreign
