#include "ui/authoring/table_lines.hpp"

#include "record/notation.hpp"
#include "rules/setup.hpp"
#include "ui/authoring/footing.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui::authoring {
namespace {

using Values = std::vector<std::string>;
using ValuesByKey = std::array<std::pair<std::string_view, Values>, table_keys.size()>;

std::string colour_word(const Player& player) { return std::string(spelling::colours[index(player.colour)]); }

Values rule_words(const Rules& rules) {
    Values words;
    if (rules.edition != Rules{}.edition) words.push_back("edition " + std::to_string(index(rules.edition)));
    if (rules.farmers) words.emplace_back("farmers");
    if (rules.solo) words.emplace_back("solo");
    for (Expansion expansion : all_expansions)
        if (rules.has(expansion)) words.emplace_back(spelling::expansions[index(expansion)]);
    return words;
}

Values player_words(const Record& record) {
    Values words;
    std::ranges::transform(record.players, std::back_inserter(words), colour_word);
    return words == (record.rules.solo ? Values{"red", "blue", "yellow"} : Values{"red", "blue"}) ? Values{} : words;
}

Values point_words(const Record& record) {
    const Scores usual = record.rules.solo ? new_game(record.rules, solo_seats).scores : Scores{};
    Values words;
    for (std::size_t number = 0; number < record.players.size(); ++number)
        if (const int points = record.position->scores[number]; points != usual[number])
            words.push_back(colour_word(record.players[number]) + ' ' + std::to_string(points));
    return words;
}

Values title_words(const Record& record) {
    Values words;
    for (Title title : all_titles)
        if (const auto [holder, size] = record.position->titles[index(title)]; holder && has_titles(record.rules))
            words.push_back(std::string(spelling::titles[index(title)]) + ' ' +
                            colour_word(record.players[index(*holder)]) + (size > 0 ? ' ' + std::to_string(size) : ""));
    return words;
}

ValuesByKey values_of(const Record& record) {
    const Position& position = *record.position;
    Values tiles, figures, waiting, count, turn, bag;
    for (Tile tile : position.tiles)
        if (!design_of(tile.design).is_carcassonne) tiles.push_back(write_tile(tile));
    for (Figure figure : position.figures) figures.push_back(write_figure(figure, position.tiles, record.players));
    for (Waiting follower : position.waiting) waiting.push_back(write_waiting(follower, record.players));
    if (record.rules.has(Expansion::count) && position.count != Position{}.count)
        count.emplace_back(spelling::quarters[index(position.count)]);
    if (position.to_move != Seat{}) turn.push_back(colour_word(record.players[index(position.to_move)]));
    if (position.bag)
        for (DesignId design : bag_in_order(record)) bag.emplace_back(id_of(design));
    return {{{"rules", in_lines(rule_words(record.rules), ", ")},
             {"players", in_lines(player_words(record), ", ")},
             {"tiles", in_lines(tiles)},
             {"figures", in_lines(figures)},
             {"points", in_lines(point_words(record))},
             {"titles", in_lines(title_words(record))},
             {"waiting", in_lines(waiting)},
             {"count", count},
             {"turn", turn},
             {"bag", in_lines(bag, " ")}}};
}

}  // namespace

void write_table(Stanza& table, const Record& position, const Record* was) {
    if (table.empty()) table = stanza_headed("table");
    if (!table.place("table")) table.insert(table.head(), "table", "");
    const ValuesByKey values = values_of(position);
    const std::optional<ValuesByKey> before = was != nullptr ? std::optional(values_of(*was)) : std::nullopt;
    // A line that only said the usual, such as "turn: red", may say something else among other players or rules.
    const bool is_recast =
        was != nullptr && (was->rules != position.rules || !has_same_colours(was->players, position.players));
    for (std::size_t key = 0; key < values.size(); ++key)
        if (!before || (*before)[key] != values[key] ||
            (is_recast && values[key].first != "tiles" && values[key].first != "figures"))
            table.set(values[key].first, values[key].second);
}

bool is_written_alike(const Record& one, const Record& other) { return values_of(one) == values_of(other); }

std::optional<std::string> written_spot(Spot spot, const Board& board) {
    const Board::LaidTile* tile = board.at(spot.cell);
    if (tile == nullptr || index(spot.segment) >= layout_of(*tile).segments.size()) return std::nullopt;
    const SegmentName name = layout_of(*tile)[spot.segment].name;
    if (name.kind == SegmentKind::river) return std::nullopt;
    return written_segment(name) + ' ' + write_cell(spot.cell);
}

}  // namespace bastide::ui::authoring
