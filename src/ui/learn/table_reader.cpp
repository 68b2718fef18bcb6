#include "record/format.hpp"
#include "record/notation.hpp"
#include "rules/setup.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// Version 2 adds these keys, and the rules that a record needs version 3 for.
constexpr std::array<const char*, 4> keys_of_version_2{"points", "titles", "waiting", "count"};

// A rule brings what a table cannot be without.
void add_rule(const LessonLine& rule, Record& to) {
    const Rules before = to.rules;
    rule.add_rule_to(to.rules);
    if (to.rules.has(Expansion::count) && !before.has(Expansion::count))
        to.position->tiles = start_tiles({.expansions = {Expansion::count}});
    if (!to.rules.solo || before.solo) return;
    to.players.push_back({name_of(Colour::yellow), Colour::yellow});
    to.position->scores = new_game({.solo = true}, solo_seats).scores;
}

// "red 5"
void add_points(const LessonLine& item, Record& to) {
    const LessonLine said = item.phrase();
    to.position->scores[LessonLine{item.number, "", said.key}.seat_among(to.players)] =
        said.whole_number(0, most_points_in_position);
}

// "king blue", or "king blue 5"
void add_title(const LessonLine& item, Record& to) {
    const LessonLine said = item.phrase();
    const LessonLine rest = said.phrase();
    TitleHolder& title = to.position->titles[LessonLine{item.number, "", said.key}.one_of(spelling::titles)];
    if (!has_titles(to.rules))
        item.fail(say("\"{key}\" needs its expansion in \"rules\"", {{"key", item.key}}), Premise::table);
    title.holder = LessonLine{item.number, "", rest.key}.seat_among(to.players);
    if (!rest.value.empty()) title.size = rest.whole_number(0, max_tiles);
}

void add_count(const LessonLine& quarter, Record& to) {
    to.position->count = static_cast<Quarter>(quarter.one_of(spelling::quarters));
    if (missing_box(to.rules, Move::count(to.position->count)))
        quarter.fail(say("\"{key}\" needs its expansion in \"rules\"", {{"key", quarter.key}}), Premise::table);
}

class TableReader {
public:
    TableReader(const LessonSection& section, LessonFaults& faults) : section_(section), faults_(faults) {}

    Game read() {
        faults_.begin_table();
        const bool has_strays = !section_.allow(std::vector<std::string>(table_keys.begin(), table_keys.end()));
        if (has_strays && section_.all("tiles").empty()) faults_.doubt(Premise::table);
        add_each(single("rules").parts(",;"), add_rule);
        read_players();
        add_each(section_.items("tiles"), [](const LessonLine& tile, Record& to) {
            to.position->tiles.push_back(tile.checked(read_tile(tile.value)));
        });
        add_each(section_.items("figures"), [this](const LessonLine& figure, Record& to) {
            to.position->figures.push_back(checked(figure, read_figure(figure.value, to.position->tiles, to.players)));
        });
        add_each(section_.items("points", ",;"), add_points);
        add_each(section_.items("titles", ",;"), add_title);
        add_each(section_.items("waiting"), [](const LessonLine& follower, Record& to) {
            to.position->waiting.push_back(follower.checked(read_waiting(follower.value, to.players)));
        });
        if (const auto count = section_.find("count")) add_each({*count}, add_count);
        if (const auto turn = section_.find("turn"))
            add_each({*turn},
                     [](const LessonLine& who, Record& to) { to.position->to_move = who.seat_among(to.players); });
        add_each(section_.items("bag", ",; "), [](const LessonLine& id, Record& to) {
            const auto design = find_design(id.word());
            if (!design) id.fail(describe(RecordError{Fault::unknown_tile, id.value}));
            to.deck.push_back(*design);
            to.position->bag = to.deck;
        });
        return section_.head().checked(Game::open(record_));
    }

private:
    LessonLine single(std::string_view key) const { return section_.find(key).value_or(LessonLine{}); }

    template <class T>
    T checked(const LessonLine& item, const Result<T, RecordError>& read) const {
        if (read) return *read;
        const RecordError& error = read.error();
        item.fail(with_way_out(describe(error), error.refusal, Game::open(record_)->state()), premise_of(error));
    }

    template <class Add>
    bool add_at_once(const std::vector<LessonLine>& items, const Add& add) {
        Record whole = record_;
        const auto add_all = [&] {
            for (const LessonLine& item : items) add(item, whole);
        };
        if (!LessonFaults().attempt(add_all) || !Game::open(whole)) return false;
        record_ = std::move(whole);
        return true;
    }

    template <class Add>
    bool add_each(const std::vector<LessonLine>& items, const Add& add) {
        if (items.empty() || add_at_once(items, add)) return true;
        // Opening after each addition is slow, but lays a fault at the line that has it.
        const bool is_sound = section_.read_each(items, [&](const LessonLine& item) {
            Record next = record_;
            add(item, next);
            checked(item, Game::open(next));
            record_ = std::move(next);
        });
        if (!is_sound) faults_.doubt(Premise::table);
        return is_sound;
    }

    void read_players() {
        const auto line = section_.find("players");
        if (!line) return;
        std::vector<Player> players;
        const auto add_player = [&](const LessonLine& name) {
            players.push_back({name_of(name.colour()), name.colour()});
        };
        if (section_.read_each(line->parts(",; "), add_player) &&
            add_each({*line}, [&](const LessonLine&, Record& to) { to.players = players; }))
            return;
        faults_.doubt(Premise::players);
        faults_.doubt(Premise::table);
    }

    const LessonSection& section_;
    LessonFaults& faults_;
    Record record_ = bare_lesson_table();
};

}  // namespace

Record bare_lesson_table() {
    return {.players = {{name_of(Colour::red), Colour::red}, {name_of(Colour::blue), Colour::blue}},
            .rules = {.farmers = false},
            .position = Position{}};
}

Game read_lesson_table(const LessonSection& section, LessonFaults& faults) {
    Game table = TableReader(section, faults).read();
    const auto has = [&](const char* key) { return section.has(key); };
    if (std::ranges::any_of(keys_of_version_2, has) || lowest_version(table.record()) > 2)
        faults.need_version(2, section.head().number);
    return table;
}

}  // namespace bastide::ui
