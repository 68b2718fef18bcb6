// From the text of a record to a game.
#include <limits>

#include "bastide/game.hpp"
#include "record/entry.hpp"
#include "record/format.hpp"
#include "record/notation.hpp"
#include "record/text.hpp"
#include "rules/setup.hpp"
#include "rules/spelling.hpp"

namespace bastide {
namespace {

// A newer version has keys of its own, so its number is looked at before the other keys.
void check_format(const Entry& root) {
    root.refuse_near_misses(spelling::Words<1>{"format"});
    const auto format = root.find("format");
    if (!format || !spells(format->as_written(), record_format)) throw Unreadable{{Fault::not_a_record}};
    root.refuse_near_misses(spelling::Words<1>{"version"});
    const Entry version = root.need("version");
    if (version.number(1, std::numeric_limits<std::int64_t>::max()) > newest_record_version)
        version.fail(Fault::newer_version);
    root.refuse_near_misses(record_keys);
}

Player read_player(const Entry& entry) {
    entry.refuse_near_misses(player_keys);
    Player player{std::string(trimmed(entry.need("name").text())),
                  entry.need("colour").one_of<Colour>(spelling::colours)};
    if (const auto level = entry.find("computer")) player.computer = level->one_of<Level>(spelling::levels);
    if (const auto points = entry.find("head_start"))
        player.head_start = static_cast<int>(points->number(0, max_head_start));
    player.unknown_keys = entry.unknown_keys(player_keys);
    return player;
}

Rules read_rules(const Entry& entry) {
    entry.allow_only(rules_keys);
    Rules rules;
    if (const auto edition = entry.find("edition")) rules.edition = static_cast<Edition>(edition->number(1, 3));
    if (const auto farmers = entry.find("farmers")) rules.farmers = farmers->flag();
    if (const auto choice = entry.find("unplaceable"))
        rules.unplaceable = choice->one_of<Unplaceable>(spelling::unplaceable);
    for (const Entry& name : entry.items("expansions"))
        rules.expansions.add(name.one_of<Expansion>(spelling::expansions, Fault::unknown_expansion));
    if (const auto solo = entry.find("solo")) rules.solo = solo->flag();
    if (const auto spare = entry.find("spare_start_tile")) rules.spare_start_tile = spare->flag();
    return rules;
}

// A list with at most one entry for each player.
std::vector<Entry> items_by_seat(const Entry& entry, std::string_view name, std::size_t players) {
    std::vector<Entry> items = entry.items(name);
    if (items.size() > std::min(players, max_players)) entry.need(name).fail();
    return items;
}

Terms read_terms(const Entry& root, std::size_t players) {
    Terms terms;
    if (const auto entry = root.find("clock")) {
        entry->allow_only(clock_keys);
        Clock clock{static_cast<int>(entry->need("seconds").number(1, max_clock_seconds))};
        for (const Entry& used : items_by_seat(*entry, "used", players)) clock.used.push_back(used.seconds());
        terms = {GameKind::match, std::move(clock)};
    }
    if (const auto kind = root.find("kind_of_game")) terms.kind = kind->one_of<GameKind>(spelling::game_kinds);
    if (const auto tie_break = root.find("tie_break")) terms.tie_break = tie_break->flag();
    if (const auto limit = root.find("tile_limit")) terms.tile_limit = limit->number(1, max_tile_limit);
    for (const Entry& team : root.items("seat_teams"))
        terms.teams.push_back(static_cast<int>(team.number(0, max_players)));
    return terms;
}

TitleHolder read_title(const Entry& entry) {
    entry.allow_only(title_keys);
    TitleHolder title;
    if (const auto holder = entry.find("holder")) title.holder = seat(holder->number(0, max_players - 1));
    if (const auto size = entry.find("size")) title.size = static_cast<int>(size->number(0, max_tiles));
    return title;
}

Position read_position(const Entry& entry, const std::vector<Player>& players) {
    entry.allow_only(position_keys);
    Position position;
    const std::vector<Entry> tiles = entry.items("tiles");
    if (tiles.size() > 1000) entry.need("tiles").fail();  // far past any box, and each figure searches them
    for (const Entry& tile : tiles) position.tiles.push_back(tile.checked(read_tile(tile.text())));
    for (const Entry& figure : entry.items("figures"))
        position.figures.push_back(figure.checked(read_figure(figure.text(), position.tiles, players)));
    for (std::size_t player = 0; const Entry& score : items_by_seat(entry, "scores", players.size()))
        position.scores[player++] = static_cast<int>(score.number(0, most_points_in_position));
    for (std::size_t player = 0; const Entry& held : items_by_seat(entry, "goods", players.size())) {
        held.allow_only(goods_keys);
        for (Good good : all_goods)
            if (const auto count = held.find(spelling::marks[index(mark_of(good))]))
                position.goods[player][index(good)] = count->number(0, most_of_a_good_in_position);
        ++player;
    }
    if (const auto first = entry.find("to_move")) position.to_move = seat(first->number(0, max_players - 1));
    if (const auto dragon = entry.find("dragon")) position.dragon = dragon->checked(read_cell(dragon->text()));
    if (const auto fairy = entry.find("fairy")) position.fairy = fairy->checked(read_cell(fairy->text()));
    if (const auto bag = entry.find("bag")) position.bag = bag->designs();
    for (const Entry& follower : entry.items("waiting"))
        position.waiting.push_back(follower.checked(read_waiting(follower.text(), players)));
    if (const auto count = entry.find("count")) position.count = count->one_of<Quarter>(spelling::quarters);
    for (Title title : all_titles)
        if (const auto held = entry.find(spelling::titles[index(title)]))
            position.titles[index(title)] = read_title(*held);
    return position;
}

void read_makers(const Entry& entry, Record& record) {
    const auto read = [&](std::string_view name, std::optional<Level> maker) {
        for (const Entry& move : entry.items(name)) record.made_by[move.number(1, max_record_bytes) - 1] = maker;
    };
    std::vector<std::string_view> names(spelling::levels.begin(), spelling::levels.end());
    names.push_back(made_by_person);
    entry.allow_only(names);
    for (std::string_view name : names) read(name, spelling::read<Level>(spelling::levels, name));
}

void check_room_for_unknown_keys(const Record& record) {
    std::size_t bytes = record.unknown_keys.size();
    for (const Player& player : record.players) bytes += player.unknown_keys.size();
    if (bytes > max_unknown_bytes) throw Unreadable{{Fault::unknown_keys_too_large}};
}

Record read_setup(const Entry& root) {
    Record record;
    if (const auto rules = root.find("rules")) record.rules = read_rules(*rules);
    for (const Entry& player : root.need("players").items()) record.players.push_back(read_player(player));
    record.terms = read_terms(root, record.players.size());
    if (const auto seed = root.find("seed")) record.seed = seed->number(0, std::numeric_limits<std::uint32_t>::max());
    if (const auto deck = root.find("deck")) record.deck = deck->designs();
    if (const auto position = root.find("position")) record.position = read_position(*position, record.players);
    if (const auto title = root.find("title")) record.title = title->text();
    for (const Entry& moment : root.items("take_backs"))
        record.take_backs.push_back(moment.number(0, max_record_bytes));
    if (const auto makers = root.find("made_by")) read_makers(*makers, record);
    record.unknown_keys = root.unknown_keys(record_keys);
    check_room_for_unknown_keys(record);
    return record;
}

// Reads as far as the first move that cannot be read, and gives its fault.
std::optional<RecordError> read_moves(const std::vector<Entry>& entries, std::vector<Move>& moves) {
    for (const Entry& entry : entries) {
        const auto move = read_move(entry.as_written());
        if (!move) return move.error();
        moves.push_back(*move);
    }
    return std::nullopt;
}

Result<Game, RecordError> read_document(const Entry& root) {
    check_format(root);
    Record record = read_setup(root);
    auto unread = read_moves(root.need("moves").items(), record.moves);
    if (!unread) unread = read_moves(root.items("redo"), record.redo);

    // An illegal move may come before the unreadable one, and the first fault is the one to report.
    auto game = Game::open(record);
    if (!game || !unread) return game;
    unread->move = record.moves.size() + record.redo.size() + 1;
    unread->before = game->record();
    return *unread;
}

}  // namespace

Result<Game, RecordError> read_game(std::string_view text) { return read_entries<Game>(text, read_document); }

}  // namespace bastide
