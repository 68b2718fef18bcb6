#include "import/jcz_deal.hpp"

#include <algorithm>
#include <bit>

#include "import/tile_tables.hpp"
#include "rules/turn.hpp"

namespace bastide::foreign {
namespace {

DesignId drawn_by(double random, const State& state) {
    std::vector<std::tuple<bool, std::string_view, DesignId>> pack;
    for (DesignId design : state.bag.drawable())
        pack.emplace_back(design_of(design).symbol == Symbol::dragon, jcz_id_of(design), design);
    std::ranges::sort(pack);
    const auto place = static_cast<std::size_t>(random * static_cast<double>(pack.size()));
    return std::get<DesignId>(pack[std::min(place, pack.size() - 1)]);
}

// One step of Java's generator, from the low bits of the number itself.
double random_after(double random) {
    constexpr std::uint64_t low_bits = (std::uint64_t{1} << 48) - 1;
    return static_cast<double>((25214903917 * (std::bit_cast<std::uint64_t>(random) & low_bits) + 11) & low_bits) *
           0x1p-48;
}

}  // namespace

JczDeal::JczDeal(const Entry& root, const Rules& rules) {
    renew(root.find("initialRandom"));
    const auto annotations = root.find("gameAnnotations");
    if (!annotations) return;
    for (const Entry& id : annotations->items("drawOrder"))
        first_draws_.push_back(from_jcz_id(trimmed(id.as_written()), rules));
    if (const auto draws = annotations->find("endTurn")) draws_in_all_ = draws->number(0, max_record_bytes);
}

std::uint32_t JczDeal::seed() const { return static_cast<std::uint32_t>(random_.value_or(0) * 0x1p32); }

void JczDeal::renew(const std::optional<Entry>& random) {
    random_.reset();
    if (!random) return;
    const auto number = nlohmann::json::parse(random->as_written(), nullptr, false);
    if (!number.is_number() || number.get<double>() < 0 || number.get<double>() >= 1) random->fail();
    random_ = number.get<double>();
}

JczDeal::Draws JczDeal::ahead(State state, std::optional<DesignId> placed) const {
    Draws draws;
    std::optional<double> random = random_;
    while (state.turn.step == Step::tile) {
        Move move = Move::end();
        if (!draws_in_all_ || state.draws < *draws_in_all_) {
            std::optional<DesignId> tile;
            if (state.draws < first_draws_.size()) {
                tile = first_draws_[state.draws];
            } else if (random) {
                tile = drawn_by(*random, state);
                random = random_after(*random);
            }
            if (!tile || tile == placed || refusal_of(state, Move::discard(*tile))) {
                draws.in_hand = tile;
                return draws;
            }
            move = Move::discard(*tile);
        }
        play(state, move);
        draws.moves.push_back(move);
    }
    draws.is_last = true;
    return draws;
}

}  // namespace bastide::foreign
