#include "ui/app/solo.hpp"

#include "ui/words/names.hpp"

namespace bastide::ui {

Record solo_record(std::uint32_t seed, const Rules& rules) {
    Record record{.rules = rules, .seed = seed};
    for (std::size_t number = 0; number < solo_seats; ++number)
        record.players.push_back({name_of(all_colours[number]), all_colours[number]});
    return record;
}

std::uint32_t daily_seed(LocalTime day) {
    return static_cast<std::uint32_t>((day.year * 100 + day.month) * 100 + day.day);
}

std::optional<LocalTime> day_of_deal(const Game& game) {
    const Record& record = game.record();
    if (record.rules != solo_rules || record.position || !record.deck.empty()) return std::nullopt;
    const LocalTime day{static_cast<int>(record.seed / 10000), static_cast<int>(record.seed / 100 % 100),
                        static_cast<int>(record.seed % 100)};
    if (day.year < 2000 || day.year > 2099 || day.month < 1 || day.month > 12) return std::nullopt;
    const std::array lengths{31, day.year % 4 == 0 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return day.day >= 1 && day.day <= lengths[day.month - 1] ? std::optional(day) : std::nullopt;
}

Game second_try(const Game& game, std::size_t moment) {
    Game again = game.branch_at(game.rules().solo ? game.now() : moment);
    while (again.now() > moment) again.undo();
    return again;
}

}  // namespace bastide::ui
