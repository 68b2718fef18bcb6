// From a game to the text of its record.
#include <cmath>
#include <nlohmann/json.hpp>

#include "bastide/game.hpp"
#include "record/format.hpp"
#include "record/notation.hpp"
#include "record/text.hpp"
#include "rules/spelling.hpp"

namespace bastide {
namespace {

using Written = nlohmann::ordered_json;

template <class Items, class Write>
Written list_of(const Items& items, Write write) {
    Written list = Written::array();
    for (const auto& item : items) list.push_back(write(item));
    return list;
}

bool needs_version_4(const Record& record) {
    const auto is_later = [](std::optional<Level> level) { return level > Level::master; };
    return std::ranges::any_of(record.players, &Player::head_start) ||
           std::ranges::any_of(record.players, is_later, &Player::computer) ||
           std::ranges::any_of(record.made_by, [&](const auto& move) { return is_later(move.second); });
}

bool needs_version_3(const Record& record) {
    const Rules& rules = record.rules;
    if (record.position && (record.position->titles != Titles{} || record.position->count != Position{}.count))
        return true;
    return rules.solo || rules.spare_start_tile || (rules.has(Expansion::river) && rules.has(Expansion::river_2)) ||
           rules.has_titles() || rules.has(Expansion::cult) || rules.has(Expansion::count);
}

void add_unknown_keys(Written& object, const std::string& text, Keys known) {
    const auto unknown = nlohmann::json::parse(text, nullptr, false);
    if (!unknown.is_object()) return;
    // Beside a key that is now left out, one that was welcome would be refused as a near miss of it.
    for (std::string_view name : known) {
        if (object.contains(name)) continue;
        for (const auto& member : unknown.items())
            if (probably_meant(member.key(), {&name, 1})) object[std::string(name)] = nullptr;
    }
    // Appended, because looking each key up would take quadratic time.
    auto& members = object.get_ref<Written::object_t&>();
    for (const auto& member : unknown.items()) members.emplace_back(member.key(), member.value());
}

Written write_makers(const Record& record) {
    Written entry;
    for (const auto& [moment, computer] : record.made_by)
        entry[std::string(computer ? spelling::levels[index(*computer)] : made_by_person)].push_back(moment + 1);
    return entry;
}

Written write_player(const Player& player) {
    Written entry{{"name", player.name}, {"colour", spelling::colours[index(player.colour)]}};
    if (player.computer) entry["computer"] = spelling::levels[index(*player.computer)];
    if (player.head_start != 0) entry["head_start"] = player.head_start;
    add_unknown_keys(entry, player.unknown_keys, player_keys);
    return entry;
}

Written write_rules(const Rules& rules) {
    Written expansions = Written::array();
    for (Expansion expansion : all_expansions)
        if (rules.has(expansion)) expansions.push_back(spelling::expansions[index(expansion)]);
    Written entry{{"edition", index(rules.edition)},
                  {"farmers", rules.farmers},
                  {"unplaceable", spelling::unplaceable[index(rules.unplaceable)]},
                  {"expansions", expansions}};
    if (rules.solo) entry["solo"] = true;
    if (rules.spare_start_tile) entry["spare_start_tile"] = true;
    return entry;
}

void add_terms(Written& document, const Terms& terms) {
    // Rounded down, so that nobody is out of time in the file who was not at the table.
    const auto in_tenths = [](double seconds) { return std::floor(seconds * 10 + 1e-6) / 10; };
    if (terms.kind != GameKind::friendly) document["kind_of_game"] = spelling::game_kinds[index(terms.kind)];
    if (terms.clock)
        document["clock"] = {{"seconds", terms.clock->seconds}, {"used", list_of(terms.clock->used, in_tenths)}};
    if (terms.tie_break) document["tie_break"] = true;
    if (terms.tile_limit) document["tile_limit"] = *terms.tile_limit;
    if (!terms.teams.empty()) document["seat_teams"] = terms.teams;
}

Written write_goods(const Goods& goods) {
    Written entry;
    for (Good good : all_goods) entry[std::string(spelling::marks[index(mark_of(good))])] = goods[index(good)];
    return entry;
}

Written write_title(TitleHolder title) {
    Written entry;
    if (title.holder) entry["holder"] = index(*title.holder);
    entry["size"] = title.size;
    return entry;
}

Written write_position(const Position& position, const std::vector<Player>& players) {
    const auto figure_text = [&](Figure figure) { return write_figure(figure, position.tiles, players); };
    Written entry{{"tiles", list_of(position.tiles, write_tile)},
                  {"figures", list_of(position.figures, figure_text)},
                  {"scores", list_of(std::span(position.scores.data(), players.size()), std::identity())},
                  {"to_move", index(position.to_move)}};
    if (position.goods != BySeat<Goods>{})
        entry["goods"] = list_of(std::span(position.goods.data(), players.size()), write_goods);
    if (position.dragon) entry["dragon"] = write_cell(*position.dragon);
    if (position.fairy) entry["fairy"] = write_cell(*position.fairy);
    if (!position.waiting.empty())
        entry["waiting"] =
            list_of(position.waiting, [&](Waiting follower) { return write_waiting(follower, players); });
    if (position.count != Position{}.count) entry["count"] = spelling::quarters[index(position.count)];
    for (Title title : all_titles)
        if (const TitleHolder held = position.titles[index(title)]; held != TitleHolder{})
            entry[std::string(spelling::titles[index(title)])] = write_title(held);
    if (position.bag) entry["bag"] = list_of(*position.bag, id_of);
    return entry;
}

}  // namespace

int lowest_version(const Record& record) {
    if (needs_version_4(record)) return 4;
    if (needs_version_3(record)) return 3;
    const auto leaves = [](Move move) { return move.kind == MoveKind::leave; };
    return record.position || std::ranges::any_of(record.moves, leaves) || std::ranges::any_of(record.redo, leaves) ? 2
                                                                                                                    : 1;
}

std::string write_game(const Game& game) {
    const Record& record = game.record();
    Written document{{"format", record_format}, {"version", lowest_version(record)}};
    if (!record.title.empty()) document["title"] = record.title;
    document["players"] = list_of(record.players, write_player);
    document["rules"] = write_rules(record.rules);
    add_terms(document, record.terms);
    document["seed"] = record.seed;
    if (record.position) document["position"] = write_position(*record.position, record.players);
    if (!record.deck.empty()) document["deck"] = list_of(record.deck, id_of);
    document["moves"] = list_of(record.moves, write_move);
    if (!record.redo.empty()) document["redo"] = list_of(record.redo, write_move);
    if (!record.take_backs.empty()) document["take_backs"] = record.take_backs;
    if (!record.made_by.empty()) document["made_by"] = write_makers(record);
    add_unknown_keys(document, record.unknown_keys, record_keys);
    const std::string indented = document.dump(2);
    return (indented.size() < max_record_bytes ? indented : document.dump()) + '\n';
}

}  // namespace bastide
