// The strategy course: its shape, its tasks as the master sees them, and the facts that its prose gives in words.
#include <set>

#include "ai/evaluation/judge.hpp"
#include "ai/search/search.hpp"
#include "support/sweep.hpp"
#include "ui/learn/tried_move.hpp"
#include "ui/progress/subject.hpp"

namespace bastide::ui::test {
namespace {

std::ptrdiff_t tasks_in(const Lesson& lesson) {
    return std::ranges::count(lesson.steps, LessonStep::Kind::task, &LessonStep::kind);
}

std::size_t words_in_longest_sentence(std::string_view text) {
    std::size_t most = 0;
    std::size_t words = 0;
    for (char letter : text) {
        words = letter == '.' || letter == '!' || letter == ':' ? 0 : words + (letter == ' ' ? 1 : 0);
        most = std::max(most, words);
    }
    return most;
}

/// What each decision loses against the best, by the master's search.
class Verdicts {
public:
    explicit Verdicts(const Game& game)
        : state_(game.state()), ranked_(ai::search(state_, game.tile_in_hand().value(), {.simulations = 1000})) {
        for (const ai::Ranked& each : ranked_) leads_.push_back(lead_after(each.choice.moves()));
    }

    float cost_of(const Decision& moves) const {
        for (const ai::Ranked& each : ranked_)
            if (each.choice.moves() == moves) return each.cost;
        // The search leaves out a move that looks just like another.
        const float lead = lead_after(moves);
        const auto twin = std::ranges::min_element(leads_, {}, [&](float other) { return std::abs(other - lead); });
        return ranked_[twin - leads_.begin()].cost;
    }

private:
    float lead_after(const Decision& moves) const {
        return ai::lead_of(state_, judge_->outlook(state_after(state_, moves)), state_.turn.to_move);
    }

    const State& state_;
    std::unique_ptr<ai::Judge> judge_ = std::make_unique<ai::Judge>();
    std::vector<ai::Ranked> ranked_;
    std::vector<float> leads_;
};

/// Checks a claim against every right move of the task whose `done` makes it.
void check_claim(std::string_view words, bool (*holds)(const TriedMove&)) {
    INFO(words);
    int moves_checked = 0;
    for (const CourseLesson& entry : course())
        for (const LessonStep& task : entry.lesson().steps) {
            if (!entry.theme || (task.text + task.done).find(words) == std::string::npos) continue;
            const Game before = entry.lesson().tables[task.table].up_to(task.waits);
            for (const Decision& moves : decisions_in(before)) {
                if (objection_to(task, before.state(), moves)) continue;
                INFO(written(moves));
                CHECK(holds({task, before, moves}));
                ++moves_checked;
            }
        }
    CHECK(moves_checked > 0);
}

std::ptrdiff_t trapped_by(const TriedMove& attempt, Seat owner) {
    return std::ranges::count(trapped_figures(attempt.after, holes(attempt.after)), owner, &Figure::owner);
}

}  // namespace

TEST_CASE("Each theme has a lesson of three or four tasks, and a short form of one or two", "[learn][strategy]") {
    REQUIRE(lessons_of(Track::strategy).size() == ai::all_themes.size());
    REQUIRE(lessons_of(Track::children).size() == ai::all_themes.size());
    for (std::size_t number = 0; number < ai::all_themes.size(); ++number) {
        const CourseLesson& full = lessons_of(Track::strategy)[number];
        const CourseLesson& brief = lessons_of(Track::children)[number];
        INFO(full.name);
        CHECK(full.theme == ai::all_themes[number]);
        CHECK(brief.name == "short-" + std::string(word_for(ai::all_themes[number])));
        CHECK(full.title == full.lesson().title);
        CHECK(full.title == name_of(ai::all_themes[number]));
        CHECK(std::ranges::count(lessons_of(Track::rules), full.title, &CourseLesson::title) == 0);
        CHECK(brief.title == brief.lesson().title);
        CHECK(std::set<std::ptrdiff_t>{3, 4}.contains(tasks_in(full.lesson())));
        CHECK(std::set<std::ptrdiff_t>{1, 2}.contains(tasks_in(brief.lesson())));
        CHECK(full.lesson().steps.back().text.starts_with("Rule of thumb:"));
        for (const LessonStep& step : brief.lesson().steps) {
            std::string told = step.text + step.done;
            for (const LessonStep::Reply& reply : step.replies) told += reply.text;
            INFO(told);
            CHECK(words_in_longest_sentence(told) <= 14);
            if (told.find("on the star.") != std::string::npos && step.text.find("Blue wants") == std::string::npos)
                CHECK(step.marks == std::vector{brief.lesson().solution(step).front().cell});
        }
    }
}

TEST_CASE("A short form never leaves the table that the child plays on", "[learn][strategy]") {
    for (const CourseLesson& entry : lessons_of(Track::children)) {
        INFO(entry.name);
        const std::vector<LessonStep>& steps = entry.lesson().steps;
        CHECK(steps.back().keeps_table);
        for (std::size_t at = 1; at < steps.size(); ++at) {
            CHECK(steps[at].table == steps[at - 1].table);
            CHECK(steps[at].begins == steps[at - 1].ends);
        }
    }
}

TEST_CASE("The master agrees with each task's solution, and with what it accepts and refuses", "[learn][strategy]") {
    const auto lessons = lessons_of(Track::strategy).first(sweep<std::size_t>(ai::all_themes.size(), 1));
    for_every_task(lessons, [](const CourseLesson& entry, const LessonStep& task, const Game& before) {
        INFO(entry.name << ": " << task.text);
        const Verdicts master(before);
        const auto model = entry.lesson().solution(task);
        const float solution = master.cost_of({model.begin(), model.end()});
        CHECK(solution <= 0.5F);
        for (const Decision& moves : decisions_in(before)) {
            INFO(written(moves));
            if (objection_to(task, before.state(), moves))
                CHECK(master.cost_of(moves) > solution + 0.5F);
            else
                CHECK(master.cost_of(moves) <= 2.F);
        }
    });
}

TEST_CASE("What a task says in words holds after every move that it accepts", "[learn][strategy]") {
    using It = const TriedMove&;
    check_claim("One for the road and one for the monk", [](It it) { return it.final_gain() == 2 && it.hand() == 1; });
    check_claim("One out, one home", [](It it) { return it.claims(SegmentKind::city) && it.hand() == 1; });
    check_claim("every meeple that you had before", [](It it) { return it.hand() == 6; });
    check_claim("both meeples are home", [](It it) { return it.hand() == 7; });
    check_claim("no other tile could bring", [](It it) { return odds_for(it.before.state(), it.cell()).copies == 1; });
    check_claim("two of its three",
                [](It it) { return odds_for(it.after, {}).designs == std::vector{*find_design("J")}; });
    for (const char* words :
         {"neither can come home", "Two blue meeples are stuck", "are out of the game", "stay where they are"})
        check_claim(words, [](It it) { return trapped_by(it, seat(1)) == 2 && trapped_by(it, seat(0)) == 0; });
    check_claim("one stuck knight holds two",
                [](It it) { return trapped_by(it, seat(1)) == 2 && trapped_by(it, seat(0)) == 1; });
    check_claim("a knight for 4 points now, or a farmer for 6",
                [](It it) { return it.gain() == 4 && TriedMove::finished_cities(it.feature("field ENE 0,-1")) == 2; });
    for (const char* words : {"worth three cities already", "will get 9 points"})
        check_claim(words, [](It it) { return TriedMove::finished_cities(it.claimed()) == 3; });
    check_claim("Both farmers get all three", [](It it) {
        const Feature field = it.feature("field ENE 0,0");
        return TriedMove::finished_cities(field) == 3 && field.leaders.size() == 2;
    });
    check_claim("Blue gets nothing for the big field",
                [](It it) { return it.feature("field ENE 0,0").leaders == Set<Seat>{seat(0)}; });
    check_claim("has two cities as well", [](It it) { return TriedMove::finished_cities(it.claimed()) == 2; });
    check_claim("and you win.", [](It it) { return it.lead() > 0; });
    check_claim("Five neighbours", [](It it) { return it.tiles_round() == 5; });
    check_claim("have four neighbours each", [](It it) { return it.tiles_round() == 4; });
    check_claim("You win by", [](It it) { return it.lead() == 1; });
    check_claim("seven that Blue will never see", [](It it) {
        const Appraisal city = appraise(it.after, it.feature("city E 0,0").segments.front());
        return it.final_gain() == 1 && it.lead_after_reply() > 0 &&
               city.if_finished.value().total() + 2 - city.if_unfinished.total() == 7;
    });
    check_claim("You pass Green", [](It it) { return it.after.scores[seat(0)] > it.after.scores[seat(2)]; });
    check_claim("the only rival who could win", [](It it) { return it.lead_after_reply() > 0; });
}

}  // namespace bastide::ui::test
