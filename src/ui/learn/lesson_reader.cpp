#include "ui/learn/lesson.hpp"

#include "record/format.hpp"
#include "record/notation.hpp"
#include "record/text.hpp"
#include "rules/setup.hpp"
#include "rules/spelling.hpp"
#include "rules/survey.hpp"
#include "ui/learn/lesson_lines.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// Version 2 adds the keys below, and the rules that a record needs version 3 for.
constexpr int lesson_version = 2;
constexpr std::array<const char*, 4> keys_of_version_2{"points", "titles", "waiting", "count"};
constexpr std::size_t most_lesson_steps = 60;
constexpr std::size_t most_choices = 4;
constexpr spelling::Words<4> step_keys{"say", "task", "ask", "game"};

// A line that opens the lesson, a table or a step, and the lines that belong to it.
class Section {
public:
    Section(std::span<const LessonLine> lines, LessonFaults& faults) : lines_(lines), faults_(&faults) {}

    const LessonLine& head() const { return lines_.front(); }
    /// Gives whether it has no other keys.
    bool allow(const std::vector<std::string>& keys) const {
        const auto belongs = [&](const LessonLine& line) { return std::ranges::count(keys, line.key) > 0; };
        for (const LessonLine& line : lines_.subspan(1))
            if (!belongs(line))
                faults_->add(
                    {line.number, say("\"{word}\" does not belong after \"{head}\" (allowed: {keys})",
                                      {{"word", excerpt_of(line.key)}, {"head", head().key}, {"keys", joined(keys)}})});
        return std::ranges::all_of(lines_.subspan(1), belongs);
    }
    std::vector<LessonLine> all(std::string_view key) const {
        std::vector<LessonLine> found;
        std::ranges::copy_if(lines_, std::back_inserter(found),
                             [&](const LessonLine& line) { return line.key == key; });
        return found;
    }
    std::vector<LessonLine> items(std::string_view key, std::string_view separators = ";") const {
        std::vector<LessonLine> found;
        for (const LessonLine& line : all(key)) std::ranges::move(line.parts(separators), std::back_inserter(found));
        return found;
    }
    std::optional<LessonLine> find(std::string_view key) const {
        const std::vector<LessonLine> found = all(key);
        for (std::size_t again = 1; again < found.size(); ++again)
            faults_->add({found[again].number, say("\"{key}\" is given twice", {{"key", key}})});
        return found.empty() ? std::nullopt : std::optional(found.front());
    }
    LessonLine need(std::string_view key) const {
        const auto line = find(key);
        if (!line || line->value.empty())
            line.value_or(head()).fail(say("\"{key}\" is missing or empty", {{"key", key}}));
        return *line;
    }
    /// Reads each line or item, whatever is wrong with the others. Gives whether all were sound.
    template <class Read>
    bool read_each(const std::vector<LessonLine>& lines, const Read& read) const {
        bool is_sound = true;
        for (const LessonLine& line : lines) is_sound = faults_->attempt([&] { read(line); }) && is_sound;
        return is_sound;
    }

private:
    std::span<const LessonLine> lines_;
    LessonFaults* faults_;
};

std::vector<Section> sections_of(std::span<const LessonLine> lines, LessonFaults& faults) {
    std::vector<Section> sections;
    const auto opens = [](const LessonLine& line) {
        return line.key == "table" || spelling::find(step_keys, line.key);
    };
    for (auto from = lines.begin(); from != lines.end();) {
        const auto to = std::find_if(from + 1, lines.end(), opens);
        sections.emplace_back(std::span(from, to), faults);
        from = to;
    }
    return sections;
}

Seat seat_named(const LessonLine& colour, std::span<const Player> players) {
    const auto player = std::ranges::find(players, colour.colour(), &Player::colour);
    if (player == players.end())
        colour.fail(say("no one plays {colour} at this table", {{"colour", colour.value}}), Premise::players);
    return seat(player - players.begin());
}

Record bare_lesson_table() {
    return {.players = {{name_of(Colour::red), Colour::red}, {name_of(Colour::blue), Colour::blue}},
            .rules = {.farmers = false},
            .position = Position{}};
}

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
    to.position->scores[seat_named({item.number, "", said.key}, to.players)] =
        said.whole_number(0, most_points_in_position);
}

// "king blue", or "king blue 5"
void add_title(const LessonLine& item, Record& to) {
    const LessonLine said = item.phrase();
    const LessonLine rest = said.phrase();
    TitleHolder& title = to.position->titles[LessonLine{item.number, "", said.key}.one_of(spelling::titles)];
    if (!has_titles(to.rules))
        item.fail(say("\"{key}\" needs its expansion in \"rules\"", {{"key", item.key}}), Premise::table);
    title.holder = seat_named({item.number, "", rest.key}, to.players);
    if (!rest.value.empty()) title.size = rest.whole_number(0, max_tiles);
}

void add_count(const LessonLine& quarter, Record& to) {
    to.position->count = static_cast<Quarter>(quarter.one_of(spelling::quarters));
    if (missing_box(to.rules, Move::count(to.position->count)))
        quarter.fail(say("\"{key}\" needs its expansion in \"rules\"", {{"key", quarter.key}}), Premise::table);
}

// Whatever is at fault is left off the table, so that the steps can still be read.
class TableReader {
public:
    TableReader(const Section& section, LessonFaults& faults) : section_(section), faults_(faults) {}

    Game read() {
        faults_.begin_table();
        const bool has_strays = !section_.allow(
            {"rules", "players", "tiles", "figures", "turn", "bag", "points", "titles", "waiting", "count"});
        if (has_strays && section_.all("tiles").empty()) faults_.doubt(Premise::table);
        add_each(single("rules").parts(",;"), add_rule);
        read_players();
        add_each(section_.items("tiles"), [](const LessonLine& tile, Record& to) {
            to.position->tiles.push_back(tile.checked(read_tile(tile.value)));
        });
        add_each(section_.items("figures"), [](const LessonLine& figure, Record& to) {
            to.position->figures.push_back(figure.checked(read_figure(figure.value, to.position->tiles, to.players)));
        });
        add_each(section_.items("points", ",;"), add_points);
        add_each(section_.items("titles", ",;"), add_title);
        add_each(section_.items("waiting"), [](const LessonLine& follower, Record& to) {
            to.position->waiting.push_back(follower.checked(read_waiting(follower.value, to.players)));
        });
        if (const auto count = section_.find("count")) add_each({*count}, add_count);
        if (const auto turn = section_.find("turn"))
            add_each({*turn},
                     [](const LessonLine& who, Record& to) { to.position->to_move = seat_named(who, to.players); });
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

    // Opening after each addition lays a fault at the line that has it.
    template <class Add>
    bool add_each(const std::vector<LessonLine>& items, const Add& add) {
        const bool is_sound = section_.read_each(items, [&](const LessonLine& item) {
            Record next = record_;
            add(item, next);
            item.checked(Game::open(next));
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

    const Section& section_;
    LessonFaults& faults_;
    Record record_ = bare_lesson_table();
};

std::string worded(const std::string& text, Prose prose) {
    return prose == Prose::translated ? say_as("lesson", text.c_str()) : text;
}

class StepReader {
public:
    StepReader(const Section& section, Game& game, Prose prose, LessonFaults& faults)
        : section_(section), game_(game), prose_(prose), faults_(faults) {}

    LessonStep read() {
        using Kind = LessonStep::Kind;
        step_.kind = *spelling::read<Kind>(step_keys, section_.head().key);
        section_.allow(keys_after(step_.kind));
        if (!section_.all("tiles").empty()) faults_.doubt(Premise::table);  // a new table has lost its head
        if (step_.kind == Kind::game && game_.step() == Step::over)
            faults_.add({section_.head().number, say("the game is already over"), Premise::table});
        step_.begins = game_.now();
        step_.waits = play("play");
        step_.ends = play("solution");
        faults_.attempt([&] { step_.text = filled_in(section_.need(section_.head().key)); });
        if (step_.kind != Kind::say) faults_.attempt([&] { step_.done = filled_in(section_.need("done")); });
        section_.read_each(section_.items("mark"),
                           [&](const LessonLine& cell) { step_.marks.push_back(cell.checked(read_cell(cell.value))); });
        if (const auto shown = section_.find("show")) faults_.attempt([&] { step_.shown = shown->spot(game_); });
        if (step_.kind == Kind::task) read_task();
        if (step_.kind == Kind::ask) read_choices();
        return std::move(step_);
    }

private:
    static std::vector<std::string> keys_after(LessonStep::Kind kind) {
        switch (kind) {
            case LessonStep::Kind::say: return {"play", "mark", "show"};
            case LessonStep::Kind::task: return {"play", "mark", "solution", "accept", "wrong", "done", "show"};
            case LessonStep::Kind::ask: return {"play", "mark", "solution", "answer", "wrong", "done", "show"};
            case LessonStep::Kind::game: break;
        }
        return {"done"};
    }

    // After a fault here, the table is no longer the one that the author has in mind.
    template <class Read>
    void attempt_on_table(const Read& read) {
        if (!faults_.attempt(read)) faults_.doubt(Premise::table);
    }

    void make(const LessonLine& move) {
        const auto refusal = game_.play(move.checked(read_move(move.value)));
        if (!refusal) return;
        move.fail(
            say("\"{text}\": {reason}", {{"text", excerpt_of(move.value)},
                                         {"reason", reason_for(error_for(*refusal, game_.rules()), game_.players())}}),
            Premise::table);
    }

    std::size_t play(std::string_view key) {
        const LessonLine line = section_.find(key).value_or(LessonLine{});
        for (const LessonLine& move : line.parts()) attempt_on_table([&] { make(move); });
        attempt_on_table([&] {
            if (game_.step() == Step::figure)
                line.fail(say("the last tile needs a meeple move, or \"pass\""), Premise::table);
        });
        return game_.now();
    }

    // {red} is what the step's moves score, and {red final} what the final scoring would then add.
    int points_for(const LessonLine& name) const {
        const LessonLine said = name.phrase();
        const Seat who = seat_named({name.number, "", said.key}, game_.players());
        if (said.value.empty()) return game_.scores()[who] - game_.state(step_.begins).scores[who];
        if (said.word() != "final") name.fail(say("write a number as {red} or {red final}"));
        return scores_if_ended(game_.state())[who] - game_.scores()[who];
    }

    std::string filled_in(const LessonLine& line) const {
        std::string text = worded(line.value, prose_);
        for (std::size_t from = text.find('{'); from != std::string::npos; from = text.find('{')) {
            const std::size_t to = text.find('}', from);
            if (to == std::string::npos) line.fail(say("a { is never closed"));
            const LessonLine name{line.number, "", text.substr(from + 1, to - from - 1)};
            int points = 0;
            faults_.attempt([&] { points = points_for({line.number, "", name.prose()}); });
            text.replace(from, to - from + 1, std::to_string(points));
        }
        return text;
    }

    std::span<const Move> solution() const { return std::span(game_.record().moves).subspan(step_.waits); }

    void check_solution() const {
        const LessonLine line = section_.need("solution");
        const std::span<const Move> moves = solution();
        if (moves.empty() || moves.size() != (moves[0].kind == MoveKind::place ? 2 : 1) ||
            moves[0].kind == MoveKind::end || moves[0].kind == MoveKind::leave)
            line.fail(say("a task is one decision: a tile with its meeple move, or one other move"), Premise::table);
    }

    void read_task() {
        attempt_on_table([&] { check_solution(); });
        const Game before = game_.up_to(step_.waits);
        const bool is_played = !faults_.doubts(Premise::table);
        section_.read_each(section_.all("accept"), [&](const LessonLine& accept) {
            step_.accepted.push_back(accept.pattern(before, faults_));
            if (is_played && step_.accepted.size() == 1 && !matches(step_.accepted[0], before.state(), solution()))
                accept.fail(say("the solution itself does not meet this"));
        });
        if (is_played) step_.accepted.push_back(section_.need("solution").pattern(before, faults_));
        section_.read_each(section_.all("wrong"), [&](const LessonLine& wrong) {
            const std::vector<LessonLine> halves = wrong.parts("|");
            if (halves.empty() || halves.size() > 2) wrong.fail(say("write a reply, or conditions, a | and a reply"));
            Pattern pattern = halves.size() == 2 ? halves[0].pattern(before, faults_) : Pattern();
            step_.replies.push_back({std::move(pattern), filled_in(halves.back())});
        });
    }

    void read_choices() {
        faults_.attempt([&] { step_.choices.push_back({filled_in(section_.need("answer"))}); });
        const std::vector<LessonLine> wrongs = section_.all("wrong");
        section_.read_each(wrongs, [&](const LessonLine& wrong) {
            const std::vector<LessonLine> halves = wrong.parts("|");
            if (halves.size() != 2) wrong.fail(say("write the wrong answer, a | and the reply to it"));
            const std::string label = filled_in(halves[0]);
            step_.choices.push_back({label, filled_in(halves[1])});
            if (std::ranges::count(step_.choices, label, &LessonStep::Choice::label) > 1)
                wrong.fail(say("\"{word}\" is already one of the answers", {{"word", excerpt_of(label)}}),
                           Premise::table);
        });
        if (wrongs.empty() || wrongs.size() >= most_choices)
            faults_.add({section_.head().number,
                         say("a question needs 1 to {most} wrong answers", {{"most", most_choices - 1}})});
        // Shortest first puts numbers in order, and gives nothing away.
        std::ranges::sort(step_.choices, {},
                          [](const LessonStep::Choice& one) { return std::pair(one.label.size(), one.label); });
    }

    const Section& section_;
    Game& game_;
    Prose prose_;
    LessonFaults& faults_;
    LessonStep step_;
};

int version_of_lesson(const LessonLine& head) {
    if (head.key != lesson_format) head.fail(say("a lesson begins with \"{format} 1\"", {{"format", lesson_format}}));
    const int version = head.whole_number(1, 9999);
    if (version > lesson_version)
        head.fail(say("this lesson is version {word}, and this Bastide reads only up to version {version}",
                      {{"word", head.value}, {"version", lesson_version}}));
    return version;
}

// So that an older Bastide can say what it lacks, and not list faults that are none.
int version_needed(const Section& section, const Game& table) {
    const auto has = [&](const char* key) { return !section.all(key).empty(); };
    return std::ranges::any_of(keys_of_version_2, has) || lowest_version(table.record()) > 2 ? 2 : 1;
}

Lesson read_heading(const Section& section, Prose prose, LessonFaults& faults) {
    section.allow({"title", "summary", "chapter"});
    faults.attempt([&] {
        const LessonLine title = section.need("title");
        if (code_points(title.value) > max_title_length)
            title.fail(say("a title may have at most {most} characters", {{"most", max_title_length}}));
    });
    const auto text = [&](std::string_view key) {
        return worded(section.find(key).value_or(LessonLine{}).value, prose);
    };
    return {text("title"), text("summary"), text("chapter")};
}

Lesson read_sections(std::span<const Section> sections, Prose prose, LessonFaults& faults) {
    if (sections.empty()) faults.abandon({0, say("the lesson is empty")});
    const int version = version_of_lesson(sections.front().head());
    Lesson lesson = read_heading(sections.front(), prose, faults);
    for (const Section& section : sections.subspan(1)) {
        const LessonLine& head = section.head();
        if (std::max(lesson.steps.size(), lesson.tables.size()) == most_lesson_steps)
            faults.abandon({head.number, say("a lesson may have at most {most} steps", {{"most", most_lesson_steps}})});
        if (head.key == "table") {
            lesson.tables.push_back(TableReader(section, faults).read());
            if (const int needed = version_needed(section, lesson.tables.back()); needed > version)
                faults.add({head.number, say("for this table, the lesson must begin with \"{format} {version}\"",
                                             {{"format", lesson_format}, {"version", needed}})});
            continue;
        }
        if (lesson.tables.empty()) {
            faults.add({head.number, say("a \"table\" must come before the first step")});
            faults.doubt(Premise::players);
            faults.doubt(Premise::table);
            lesson.tables.push_back(head.checked(Game::open(bare_lesson_table())));
        }
        lesson.steps.push_back(StepReader(section, lesson.tables.back(), prose, faults).read());
        lesson.steps.back().table = lesson.tables.size() - 1;
    }
    if (lesson.steps.empty()) faults.add({0, say("the lesson has no step: no say, task, ask or game")});
    return lesson;
}

}  // namespace

bool is_lesson(const FileText& file) {
    return folded(file.name).ends_with(".lesson") || first_key_of(file.text).starts_with(lesson_format);
}

Result<Lesson, std::string> read_lesson(std::string_view text, Prose prose) {
    LessonFaults faults;
    Lesson lesson;
    try {
        const std::vector<LessonLine> lines = lines_of_lesson(text, faults);
        const std::vector<Section> sections = sections_of(lines, faults);
        faults.attempt([&] { lesson = read_sections(sections, prose, faults); });
    } catch (const LessonAbandoned&) {
        return faults.text();
    }
    if (!faults.empty()) return faults.text();
    lesson.text = text;
    return lesson;
}

}  // namespace bastide::ui
