#include <catch2/catch.hpp>
#include <fstream>

#include "ai/advice/review.hpp"
#include "support/sweep.hpp"
#include "ui/advice/advice_words.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/help/chapters.hpp"
#include "ui/learn/course.hpp"
#include "ui/review/review_words.hpp"
#include "ui/support/driver.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/positions.hpp"
#include "ui/worksheet/printed.hpp"

namespace bastide::ui::test {
namespace {

// The tightest window, and the commonest.
void check_tight_layouts(Driver& driver) {
    check_layout_in(driver, spoken(), least_size);
    check_layout_in(driver, spoken(), {1280, 720});
}

std::vector<std::string> sentences_of(const Lesson& lesson) {
    std::vector<std::string> prose{lesson.summary};
    for (const LessonStep& step : lesson.steps) {
        prose.push_back(step.text);
        if (!step.done.empty()) prose.push_back(step.done);
        for (const LessonStep::Reply& reply : step.replies) prose.push_back(reply.text);
        for (const LessonStep::Choice& choice : step.choices)
            if (!choice.reply.empty()) prose.push_back(choice.reply);
    }
    return prose;
}

}  // namespace

TEST_CASE("A language is known by its code or by a locale's name", "[languages]") {
    CHECK(language_called("de") == Language::german);
    CHECK(language_called("de_AT.UTF-8") == Language::german);
    CHECK(language_called(" FR-ca ") == Language::french);
    CHECK(language_called("fr@euro") == Language::french);
    CHECK_FALSE(language_called("den"));
    CHECK_FALSE(language_called("C.UTF-8"));
    CHECK_FALSE(language_called(""));
}

TEST_CASE("Nought is plural in English and German, and singular in French", "[languages]") {
    const Language language = GENERATE(from_range(all_languages));
    const Speaking speaking(language);
    const auto points = [](int count) { return say_count("{count} point", "{count} points", count).substr(1); };
    CHECK(points(1) != points(2));
    CHECK(points(0) == points(language == Language::french ? 1 : 2));
}

TEST_CASE("French elides before a name, and a name is never taken for an argument", "[languages]") {
    const Speaking speaking(Language::french);
    const auto city_of = [](const char* name) { return say("{names}’s city", {{"names", name}}); };
    CHECK_THAT(city_of("Ben"), Catch::EndsWith(" de Ben"));
    CHECK_THAT(city_of("Éloi"), Catch::EndsWith(" d’Éloi"));
    CHECK_THAT(city_of("a de {names}%s{}"), Catch::EndsWith(" d’a de {names}%s{}"));
}

TEST_CASE("The system's language holds until the setting chooses another, which takes effect at once", "[languages]") {
    Driver driver(
        Launch{.game = game_of(2, {}, {"place E 0,-1 180", "meeple city S"}), .system_language = Language::german});
    driver.key('l');
    CHECK(driver.shows("Stadt"));
    driver.press("menu");
    driver.press("settings");
    driver.press("language 3");
    CHECK(driver.app().get(setting::language) == "fr");
    CHECK(driver.shows("ville"));
    CHECK_FALSE(driver.shows("Stadt"));
    driver.press("language 0");
    CHECK(driver.shows("Stadt"));
}

TEST_CASE("A seat with no name of its own follows the language from one game to the next", "[languages]") {
    Driver driver(Launch{.system_language = Language::german});
    for (const char* id : {"new game", "start"}) driver.press(id);
    CHECK(driver.saved().players()[0].name == "Rot");

    Driver later(Launch{.preferences = driver.app().preferences(), .system_language = Language::french});
    for (const char* id : {"new game", "start"}) later.press(id);
    CHECK(later.saved().players()[0].name == "Rouge");
}

TEST_CASE("Looking at a position's players in another language changes nothing", "[languages]") {
    Driver driver(Launch{.game = *Game::open({.players = {{"Red"}}, .position = Position{}}),
                         .system_language = Language::french});
    for (const char* id : {"players", "done"}) driver.press(id);
    CHECK(driver.library.empty());
}

TEST_CASE("A copy of a shipped position or lesson is translated, and a teacher's own is not", "[languages]") {
    Driver driver(Launch{.game = workbench::shipped_positions().front(), .system_language = Language::french});
    CHECK(driver.shows("Rouge"));

    std::ifstream file(BASTIDE_TESTS_FOLDER "/../assets/lessons/03-cities.lesson", std::ios::binary);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    driver.send(FileDropped{{"copy.lesson", text}});
    CHECK(driver.shows("ville"));
    driver.send(FileDropped{{"own.lesson", text + "say: And one more step."}});
    CHECK(driver.shows("Cities pay more than roads."));
}

TEST_CASE("A teacher who sets the language leaves the beginner's prompt for the pupil", "[languages]") {
    Driver driver(
        Launch{.preferences = {{"language", std::string("en")}, {"sound", false}, {"paper", std::string("a4")}}});
    CHECK(driver.shows("New to the game?"));
}

TEST_CASE("No sentence of a lesson is left in English", "[languages]") {
    const std::vector<CourseLesson>& english = course();
    const Speaking speaking(GENERATE(Language::german, Language::french));
    for (std::size_t place = 0; place < english.size(); ++place) {
        const std::vector<std::string> translated = sentences_of(course()[place].lesson());
        for (const std::string& text : sentences_of(english[place].lesson())) {
            INFO(name_of(spoken()) << ": " << text);
            CHECK(std::ranges::count(translated, text) == 0);
        }
    }
}

TEST_CASE("Every step of every lesson fits in each language", "[languages][layout]") {
    const Speaking speaking(GENERATE(take(sweep<std::size_t>(all_languages.size(), 1), from_range(all_languages))));
    Driver driver(Launch{}, least_size);
    for (const CourseLesson& entry : course()) {
        for (const LessonStep& step : entry.lesson().steps) {
            INFO(entry.name << ": " << step.text);
            Lesson one_step{entry.lesson().title, "", "", {entry.lesson().tables[step.table].up_to(step.ends)}, {step}};
            one_step.steps[0].table = 0;
            one_step.steps[0].begins = step.waits;
            driver.app().go_home();
            driver.open(lesson_screen(std::move(one_step)));
            for (const std::string& fault : layout_faults(driver.page())) FAIL_CHECK(fault);
            CHECK(driver.shows(entry.lesson().title.substr(0, entry.lesson().title.find_first_of(" \xC2"))));
        }
    }
}

TEST_CASE("Screens that are worded as they open fit in German and French", "[languages][layout]") {
    const Speaking speaking(GENERATE(take(sweep(2, 1), values({Language::german, Language::french}))));
    const Quiz quiz{Topic::fields, Difficulty::hard, everything(), 7};
    Driver driver;

    driver.open(help_screen(everything()));
    for (const Chapter& chapter : help_chapters(everything())) {
        driver.press(chapter.id);
        check_tight_layouts(driver);
        driver.key(Key::page_down);
        check_tight_layouts(driver);
    }

    start_quiz(driver.app(), quiz);
    driver.wait(0.1);
    check_tight_layouts(driver);
    driver.press("go on");
    check_tight_layouts(driver);
    for (const Page& page : printed({assignment_of(quiz)}))
        for (const std::string& fault : layout_faults(page)) FAIL_CHECK(fault);

    driver.open(workbench_screen(workbench::shipped_positions().back()));
    for (const char* id : {"open", "close", "editions", "close", "final scoring", "next", "skip"}) {
        driver.press(id);
        check_tight_layouts(driver);
    }

    driver.open(setup_screen());
    for (const char* id : {"seat 0", "river", "edition", "unplaceable"}) {
        driver.press(id);
        check_tight_layouts(driver);
        driver.key(Key::escape);
    }

    Game game = random_game({{"Ada"}, {"Ben", Colour::blue}}, everything(), 3, 40);
    game.play(Move::end());
    driver.open(result_screen(std::make_shared<Session>(game)));
    check_tight_layouts(driver);
    driver.press("review");
    driver.send(Reviewed{std::get<ReviewGame>(driver.effects.back()).ticket,
                         std::make_shared<const ai::Review>(*ai::review(game, {.simulations = 1}))});
    check_tight_layouts(driver);
}

TEST_CASE("Every reason that the hints give in random games has its sentence in each language", "[languages]") {
    const Game game = random_game(six_long_names(), everything(), GENERATE(1U, 2U));
    for (std::size_t moment = 0; moment + 1 < game.now(); ++moment) {
        const Move move = game.record().moves[moment];
        if (move.kind != MoveKind::place && move.kind != MoveKind::dragon) continue;
        const auto then = move.kind == MoveKind::place ? std::optional(game.record().moves[moment + 1]) : std::nullopt;
        for (const ai::Ground& ground : ai::grounds_for(game.state(moment), {move, then})) {
            const std::string english = describe(ground, game.players());
            const Speaking speaking(moment % 4 < 2 ? Language::german : Language::french);
            CHECK(describe(ground, game.players()) != english);
        }
    }
}

TEST_CASE("A hint can tell of a meeple freed from a monastery that a big meeple holds", "[languages]") {
    const auto game = read_game(R"({"format": "bastide-game", "version": 2,
        "players": [{"name": "Ada", "colour": "red"}, {"name": "Ben", "colour": "blue"}],
        "rules": {"expansions": ["inns-cathedrals"]},
        "position": {"tiles": ["V 0,0 270", "U 1,0 0", "V 2,0 0", "U 0,1 90", "B 1,1 0", "U 2,1 90", "V 0,2 180",
                               "U 1,2 0"],
                     "figures": ["red meeple monastery 1,1", "blue big monastery 1,1"], "bag": ["V"]},
        "deck": ["V"], "moves": []})");
    REQUIRE(game);
    const auto grounds = ai::grounds_for(game->state(), {*read_move("place V 2,2 90"), Move::pass()});
    CHECK(describe(grounds.at(0), game->players()) ==
          "Finishes a monastery where you are outnumbered, which frees your meeple.");
}

}  // namespace bastide::ui::test
