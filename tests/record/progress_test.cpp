#include "record/progress.hpp"

#include <catch2/catch.hpp>
#include <fstream>
#include <sstream>

#include "record/deal.hpp"

namespace bastide {
namespace {

std::string sample_progress() {
    std::ostringstream text;
    text << std::ifstream(BASTIDE_TESTS_FOLDER "/record/progress/version-1.bastide-progress", std::ios::binary).rdbuf();
    return text.str();
}

std::string sample_progress_with(std::string_view old, std::string_view instead) {
    std::string text = sample_progress();
    return text.replace(text.find(old), old.size(), instead);
}

void add_repeat(Progress& progress, const Progress::Repeat& repeat) {
    progress.repeats[repeat_key(repeat.kind, repeat.code)] = repeat;
}

Progress joined_progress(Progress one, const Progress& other) {
    merge(one, other);
    return one;
}

// From few enough values that two of them overlap.
Progress random_progress(Dice& dice) {
    const auto number = [&](std::size_t bound) { return static_cast<int>(dice.below(bound)); };
    const auto word = [&] { return std::to_string(number(8)); };
    const auto answer = [&] { return Progress::Answer{Progress::Stamp(number(90)), static_cast<Grade>(number(3))}; };
    Progress progress{.form = {Progress::Stamp(number(4)), number(2) == 0}, .best_run = number(9)};
    for (int each = 0; each < 25; ++each) progress.answers["roads"].insert(answer());
    for (int each = 0; each < 4; ++each) {
        progress.lessons.insert(word());
        progress.first_tries[word()] = {answer(), number(2000)};
        add_repeat(progress, {1 + number(4), Day(number(9)), number(4), "puzzle", "blocking", 900, word()});
        progress.retired[repeat_key("puzzle", word())] = {1 + number(4), Day(number(9))};
        progress.practised[Day(number(5))] = number(11);
        progress.dailies.insert(Day(number(9)));
    }
    return joined_progress({}, progress);
}

}  // namespace

TEST_CASE("Version 1 of a person's progress opens whole, and is written as it was", "[progress]") {
    const auto progress = read_progress(sample_progress());
    REQUIRE(progress);
    CHECK(progress->name == "Zoë");
    CHECK(progress->lessons.contains("roads"));
    CHECK(progress->first_tries.at("d4e5f6").answer.grade == Grade::missed);
    CHECK(progress->repeats.at("424c0f58e2d01ab1").day == day_of(2026, 5, 17));
    CHECK(write_progress(*progress) == sample_progress());
    CHECK(is_progress("renamed.json", sample_progress()));
    CHECK_FALSE(is_progress("game.bastide", R"({"format": "bastide-game", "title": "bastide-progress"})"));
}

TEST_CASE("Progress reads the same as an editor may save it", "[progress]") {
    const std::string text =
        GENERATE("\xEF\xBB\xBF" + sample_progress(), sample_progress_with("\n \"solved\"", "\r\n \"Solved \""),
                 sample_progress_with("\"best_run\": 7", "\"best_run\": \"7\" // so far"),
                 sample_progress_with("\"right\"", "\" Right\""), sample_progress_with("\"roads\"", "\"Roads\""));
    const auto progress = read_progress(text);
    REQUIRE(progress);
    CHECK(*progress == *read_progress(sample_progress()));
}

TEST_CASE("Progress that is damaged or newer is refused, with the place", "[progress]") {
    const auto fault_of = [](const std::string& text) {
        const auto read = read_progress(text);
        REQUIRE_FALSE(read);
        return std::pair(read.error().fault, read.error().line);
    };
    using Place = std::pair<Fault, std::size_t>;
    CHECK(fault_of(sample_progress_with("\"version\": 1", "\"version\": 2")) == Place{Fault::newer_version, 3});
    CHECK(fault_of(sample_progress_with("2026-05-02", "2026-02-30")) == Place{Fault::bad_value, 21});
    CHECK(fault_of(sample_progress_with("\"rating\":900", "\"rating\":1e99")) == Place{Fault::bad_value, 8});
    CHECK(fault_of(sample_progress_with("\"lessons\"", "\"lesons\"")).first == Fault::unknown_key);
    CHECK(fault_of(sample_progress().substr(0, 300)).first == Fault::not_json);
    CHECK(fault_of(std::string(max_record_bytes + 1, ' ')).first == Fault::too_large);
}

TEST_CASE("Progress joins to the same in any order, and however often", "[progress]") {
    Dice dice(1);
    for (int trial = 0; trial < 30; ++trial) {
        const Progress one = random_progress(dice);
        const Progress two = random_progress(dice);
        const Progress three = random_progress(dice);
        const Progress both = joined_progress(one, two);
        CHECK(both == joined_progress(two, one));
        CHECK(joined_progress(both, two) == both);
        CHECK(joined_progress(both, three) == joined_progress(one, joined_progress(two, three)));
        CHECK(std::ranges::includes(both.lessons, one.lessons));
    }
}

TEST_CASE("The most that progress can hold fits a file, and it is the oldest that goes", "[progress]") {
    const Progress::Answer answer{latest_stamp, Grade::missed};
    Progress flood;
    for (int number = 0; number < 4000; ++number) {
        const std::string id = std::to_string(100'000'000 + number);
        const Day day = day_of(2026, 1, 1) + number;
        flood.dailies.insert(day);
        flood.retired[repeat_key("question", id)] = {10, day};
        if (number < 1000) flood.first_tries[id] = {answer, 1500};
        if (number < 1000) flood.solved.insert(id);
        if (number < 1200)
            add_repeat(flood, {10, day, 1, "own-move", "keeping-meeples", 1500, id + std::string(318, 'x')});
    }
    const Progress kept = joined_progress({}, flood);
    CHECK(kept.repeats.size() == most_repeats);
    CHECK(std::ranges::all_of(kept.repeats,
                              [](const auto& each) { return each.second.day >= day_of(2026, 1, 1) + 200; }));
    CHECK(write_progress(kept).size() < max_record_bytes * 3 / 4);
}

}  // namespace bastide
