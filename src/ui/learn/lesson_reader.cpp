#include "ui/learn/lesson.hpp"

#include "record/notation.hpp"
#include "record/text.hpp"
#include "rules/scoring.hpp"
#include "rules/spelling.hpp"
#include "ui/learn/lesson_lines.hpp"
#include "ui/words/names.hpp"
#include "ui/words/refusal_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr int lesson_version = 1;
constexpr std::size_t most_lesson_steps = 60;
constexpr std::size_t most_choices = 4;
constexpr spelling::Words<4> step_keys{"say", "task", "ask", "game"};

// A line that opens the lesson, a table or a step, and the lines that belong to it.
class Section {
public:
    explicit Section(std::span<const LessonLine> lines) : lines_(lines) {}

    const LessonLine& head() const { return lines_.front(); }
    void allow(const std::vector<std::string>& keys) const {
        for (const LessonLine& line : lines_.subspan(1))
            if (std::ranges::find(keys, line.key) == keys.end())
                line.fail(say("\"{word}\" does not belong after \"{head}\" (allowed: {keys})",
                              {{"word", excerpt_of(line.key)}, {"head", head().key}, {"keys", joined(keys)}}));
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
        if (found.size() > 1) found[1].fail(say("\"{key}\" is given twice", {{"key", key}}));
        return found.empty() ? std::nullopt : std::optional(found.front());
    }
    LessonLine need(std::string_view key) const {
        const auto line = find(key);
        if (!line || line->value.empty())
            line.value_or(head()).fail(say("\"{key}\" is missing or empty", {{"key", key}}));
        return *line;
    }

private:
    std::span<const LessonLine> lines_;
};

std::vector<Section> sections_of(std::span<const LessonLine> lines) {
    std::vector<Section> sections;
    const auto opens = [](const LessonLine& line) {
        return line.key == "table" || spelling::find(step_keys, line.key);
    };
    for (auto from = lines.begin(); from != lines.end();) {
        const auto to = std::find_if(from + 1, lines.end(), opens);
        sections.emplace_back(std::span(from, to));
        from = to;
    }
    return sections;
}

Seat seat_named(const LessonLine& colour, std::span<const Player> players) {
    const auto player = std::ranges::find(players, colour.colour(), &Player::colour);
    if (player == players.end()) colour.fail(say("no one plays {colour} at this table", {{"colour", colour.value}}));
    return seat(player - players.begin());
}

Game read_table(const Section& section) {
    section.allow({"rules", "players", "tiles", "figures", "turn", "bag"});
    Record record{.rules = section.find("rules").value_or(LessonLine{}).rules()};
    for (const LessonLine& name : section.find("players").value_or(LessonLine{.value = "red, blue"}).parts(",; "))
        record.players.push_back({name_of(name.colour()), name.colour()});
    // Opening after each addition lays a fault at the line that has it.
    const auto open = [&](const LessonLine& line) { return line.checked(Game::open(record)); };
    open(section.head());

    Position& position = record.position.emplace();
    for (const LessonLine& tile : section.items("tiles")) {
        position.tiles.push_back(tile.checked(read_tile(tile.value)));
        open(tile);
    }
    for (const LessonLine& figure : section.items("figures")) {
        position.figures.push_back(figure.checked(read_figure(figure.value, position.tiles, record.players)));
        open(figure);
    }
    if (const auto turn = section.find("turn")) position.to_move = seat_named(*turn, record.players);
    for (const LessonLine& id : section.items("bag", ",; ")) {
        const auto design = find_design(id.value);
        if (!design) id.fail(describe(RecordError{Fault::unknown_tile, id.value}));
        record.deck.push_back(*design);
        position.bag = record.deck;
        open(id);
    }
    return open(section.head());
}

std::string worded(const std::string& text, Prose prose) {
    return prose == Prose::translated ? say_as("lesson", text.c_str()) : text;
}

class StepReader {
public:
    StepReader(const Section& section, Game& game, Prose prose) : section_(section), game_(game), prose_(prose) {}

    LessonStep read() {
        using Kind = LessonStep::Kind;
        step_.kind = *spelling::read<Kind>(step_keys, section_.head().key);
        switch (step_.kind) {
            case Kind::say: section_.allow({"play", "mark", "show"}); break;
            case Kind::task: section_.allow({"play", "mark", "solution", "accept", "wrong", "done", "show"}); break;
            case Kind::ask: section_.allow({"play", "mark", "solution", "answer", "wrong", "done", "show"}); break;
            case Kind::game: section_.allow({"done"}); break;
        }
        if (step_.kind == Kind::game && game_.step() == Step::over)
            section_.head().fail(say("the game is already over"));
        step_.begins = game_.now();
        step_.waits = play("play");
        step_.ends = play("solution");
        step_.text = filled_in(section_.need(section_.head().key));
        if (step_.kind != Kind::say) step_.done = filled_in(section_.need("done"));
        for (const LessonLine& cell : section_.items("mark"))
            step_.marks.push_back(cell.checked(read_cell(cell.value)));
        if (const auto shown = section_.find("show")) step_.shown = shown->spot(game_);
        if (step_.kind == Kind::task) read_task();
        if (step_.kind == Kind::ask) read_choices();
        return std::move(step_);
    }

private:
    std::size_t play(std::string_view key) {
        const LessonLine line = section_.find(key).value_or(LessonLine{});
        for (const LessonLine& move : line.parts())
            if (const auto refusal = game_.play(move.checked(read_move(move.value))))
                move.fail(
                    say("\"{text}\": {reason}", {{"text", excerpt_of(move.value)},
                                                 {"reason", describe(*refusal, game_.players(), Voice::record)}}));
        if (game_.step() == Step::figure) line.fail(say("the last tile needs a figure move, or \"pass\""));
        return game_.now();
    }

    // {red} is what the step's moves score, and {red final} what the final scoring would then add.
    int points_for(const LessonLine& name) const {
        const LessonLine said = name.phrase();
        const Seat who = seat_named({name.number, "", said.key}, game_.players());
        if (said.value.empty()) return game_.scores()[who] - game_.state(step_.begins).scores[who];
        if (!spelling::same(said.value, "final")) name.fail(say("write a number as {red} or {red final}"));
        return scores_if_ended(game_.state())[who] - game_.scores()[who];
    }

    std::string filled_in(const LessonLine& line) const {
        std::string text = worded(line.value, prose_);
        for (std::size_t from = text.find('{'); from != std::string::npos; from = text.find('{')) {
            const std::size_t to = text.find('}', from);
            if (to == std::string::npos) line.fail(say("a { is never closed"));
            const std::string name(trimmed(std::string_view(text).substr(from + 1, to - from - 1)));
            text.replace(from, to - from + 1, std::to_string(points_for({line.number, "", name})));
        }
        return text;
    }

    void read_task() {
        const LessonLine line = section_.need("solution");
        const Game before = game_.up_to(step_.waits);
        const auto solution = std::span(game_.record().moves).subspan(step_.waits);
        if (solution.empty() || solution.size() != (solution[0].kind == MoveKind::place ? 2 : 1) ||
            solution[0].kind == MoveKind::end || solution[0].kind == MoveKind::leave)
            line.fail(say("a task is one tile with its figure move, one discard, or one step of the dragon"));
        for (const LessonLine& accept : section_.all("accept")) {
            step_.accepted.push_back(accept.pattern(before));
            if (step_.accepted.size() == 1 && !matches(step_.accepted[0], before.state(), solution))
                accept.fail(say("the solution itself does not meet this"));
        }
        step_.accepted.push_back(line.pattern(before));
        for (const LessonLine& wrong : section_.all("wrong")) {
            const std::vector<LessonLine> halves = wrong.parts("|");
            if (halves.empty() || halves.size() > 2) wrong.fail(say("write a reply, or conditions, a | and a reply"));
            step_.replies.push_back(
                {halves.size() == 2 ? halves[0].pattern(before) : Pattern(), filled_in(halves.back())});
        }
    }

    void read_choices() {
        step_.choices.push_back({filled_in(section_.need("answer"))});
        for (const LessonLine& wrong : section_.all("wrong")) {
            const std::vector<LessonLine> halves = wrong.parts("|");
            if (halves.size() != 2) wrong.fail(say("write the wrong answer, a | and the reply to it"));
            const std::string label = filled_in(halves[0]);
            if (std::ranges::count(step_.choices, label, &LessonStep::Choice::label) > 0)
                wrong.fail(say("\"{word}\" is already one of the answers", {{"word", excerpt_of(label)}}));
            step_.choices.push_back({label, filled_in(halves[1])});
        }
        if (step_.choices.size() < 2 || step_.choices.size() > most_choices)
            section_.head().fail(say("a question needs 1 to {most} wrong answers", {{"most", most_choices - 1}}));
        // Shortest first puts numbers in order, and gives nothing away.
        std::ranges::sort(step_.choices, {},
                          [](const LessonStep::Choice& one) { return std::pair(one.label.size(), one.label); });
    }

    const Section& section_;
    Game& game_;
    Prose prose_;
    LessonStep step_;
};

Lesson read_heading(const Section& section, Prose prose) {
    if (section.head().key != lesson_format)
        section.head().fail(say("a lesson begins with \"{format} 1\"", {{"format", lesson_format}}));
    if (section.head().whole_number(1, 9999) > lesson_version)
        section.head().fail(say("this lesson is version {word}, and this Bastide reads only up to version {version}",
                                {{"word", section.head().value}, {"version", lesson_version}}));
    section.allow({"title", "summary", "chapter"});
    const LessonLine title = section.need("title");
    if (code_points(title.value) > max_title_length)
        title.fail(say("a title may have at most {most} characters", {{"most", max_title_length}}));
    const auto optional_text = [&](std::string_view key) {
        return worded(section.find(key).value_or(LessonLine{}).value, prose);
    };
    return {worded(title.value, prose), optional_text("summary"), optional_text("chapter")};
}

Lesson read_sections(std::span<const Section> sections, Prose prose) {
    if (sections.empty()) throw BadLesson{say("the lesson is empty")};
    Lesson lesson = read_heading(sections.front(), prose);
    for (const Section& section : sections.subspan(1)) {
        if (std::max(lesson.steps.size(), lesson.tables.size()) == most_lesson_steps)
            section.head().fail(say("a lesson may have at most {most} steps", {{"most", most_lesson_steps}}));
        if (section.head().key == "table") {
            lesson.tables.push_back(read_table(section));
            continue;
        }
        if (lesson.tables.empty()) section.head().fail(say("a \"table\" must come before the first step"));
        lesson.steps.push_back(StepReader(section, lesson.tables.back(), prose).read());
        lesson.steps.back().table = lesson.tables.size() - 1;
    }
    if (lesson.steps.empty()) throw BadLesson{say("the lesson has no step: no say, task, ask or game")};
    return lesson;
}

}  // namespace

bool is_lesson(const FileText& file) {
    std::string_view text = without_byte_order_mark(file.text);
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    return folded(file.name).ends_with(".lesson") ||
           spelling::same(text.substr(0, lesson_format.size()), lesson_format);
}

Result<Lesson, std::string> read_lesson(std::string_view text, Prose prose) {
    try {
        const std::vector<LessonLine> lines = lines_of_lesson(text);
        return read_sections(sections_of(lines), prose);
    } catch (const BadLesson& bad) {
        return bad.message;
    }
}

}  // namespace bastide::ui
