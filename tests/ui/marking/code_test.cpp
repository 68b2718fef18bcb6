#include "classroom.hpp"

#include "record/characters.hpp"
#include "record/text.hpp"
#include "support/sweep.hpp"
#include "ui/classwork/code_search.hpp"
#include "ui/classwork/code_symbols.hpp"
#include "ui/learn/course.hpp"
#include "ui/words/language.hpp"

namespace bastide::ui::test {
namespace {

std::vector<FoundCode> codes_in(std::string_view text) {
    static const std::vector<std::string> tags{tag_for(fingerprint_of(sample_quiz()))};
    return find_codes(text, tags, 100);
}

std::string quiz_code_of(std::string name, std::uint64_t seed = 1) {
    Dice dice(seed);
    return code_of(sample_quiz(), random_quiz_work(sample_quiz(), std::move(name), dice));
}

std::string with_dashes_as(std::string code, std::string_view other) {
    for (std::size_t at = 0; (at = code.find('-', at)) != std::string::npos; at += other.size())
        code.replace(at, 1, other);
    return code;
}

std::string in_small_letters(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::tolower(letter));
    return text;
}

// Each character wrong, dropped, doubled, or swapped with the next.
std::vector<std::string> slips_of(const std::string& code) {
    std::vector<std::string> slips;
    for (std::size_t at = 0; at < code.size(); ++at) {
        for (const char other : std::string(code_alphabet) + "?")
            slips.push_back(std::string(code).replace(at, 1, 1, other));
        slips.push_back(std::string(code).erase(at, 1));
        slips.push_back(std::string(code).insert(at, 1, code[at]));
        const std::size_t next = code.find_first_of(code_alphabet, at + 1);
        if (next == std::string::npos) continue;
        std::string& swapped = slips.emplace_back(code);
        std::swap(swapped[at], swapped[next]);
    }
    return slips;
}

}  // namespace

TEST_CASE("Codes of format 1 read as they did when they were made", "[code]") {
    const std::vector<HandIn> pupils{
        {"Ada", {played({"place E 0,-1 180", "meeple city S"}), picked_in_sample("Back in my hand")}},
        {"Zoë O’Neil", {played({"place E 0,-1 180", "pass"}), picked_in_sample("Still in the city")}},
        {"李明", {played({"place E 0,1 90", "meeple city E"}), picked_in_sample("In the box")}},
        {"Олена 🙂", {NoAnswer{}, NoAnswer{}}}};
    const std::vector<std::string> codes = read_class(class_sample("lesson-1.class"))->codes;
    REQUIRE(codes.size() == pupils.size());
    for (std::size_t at = 0; at < codes.size(); ++at) {
        CHECK(hand_in_from(sample_lesson(), codes[at]) == pupils[at]);
        CHECK(code_of(sample_lesson(), pupils[at]) == in_groups(codes[at]));
        CHECK(name_in_code(codes[at]) == pupils[at].name);
        CHECK_FALSE(hand_in_from(sample_quiz(), codes[at]));
    }
    const HandIn ben{"BEN 5b", {sample_quiz().quiz()->at(0).answer, Scores{0, 0}, Scores{999, 17}, NoAnswer{}}};
    CHECK(hand_in_from(sample_quiz(), read_class(class_sample("quiz-1.class"))->codes.at(0)) == ben);
}

TEST_CASE("A code holds a name in any script, cut to its limit", "[code]") {
    for (const char* name :
         {"", "a", "Jean-Luc", "ANNA", "McDonald", "=1+1", "Nguyễn Thị Ánh", "محمد", "さくら", "👩‍👩‍👧"})
        CHECK(hand_in_from(sample_quiz(), quiz_code_of(name))->name == name);
    CHECK(hand_in_from(sample_quiz(), quiz_code_of(" \n" + std::string(99, 'x')))->name == std::string(24, 'x'));
    CHECK(hand_in_from(sample_quiz(), quiz_code_of("a\tb\xFF"))->name == "a\uFFFDb\uFFFD");
}

TEST_CASE("A code holds any points, and drops what is no answer to its question", "[code]") {
    Dice dice(7);
    for (int pupil = 0; pupil < sweep(30, 3); ++pupil) {
        const HandIn work = random_quiz_work(sample_quiz(), "Ada", dice);
        CHECK(hand_in_from(sample_quiz(), code_of(sample_quiz(), work)) == work);
    }
    const HandIn blank{"Ada", {NoAnswer{}, NoAnswer{}}};
    for (const HandIn& odd : {HandIn{"Ada"}, HandIn{"Ada", {Scores{1}, Picked{9}, Picked{0}}},
                              HandIn{"Ada", {played({"place E 9,9 0", "pass"}), played({"pass"})}}})
        CHECK(hand_in_from(sample_lesson(), code_of(sample_lesson(), odd)) == blank);
}

TEST_CASE("A code holds every kind of move that a lesson asks for", "[code]") {
    Set<MoveKind> kinds;
    for (const CourseLesson& ours : course()) {
        const auto has = [&](const char* word) { return ours.text.find(word) != std::string_view::npos; };
        if (ours.track == Track::children || !(has("solution: dragon") || has("solution: deploy") || has("; fairy")))
            continue;
        const Assignment assignment = assignment_of(ours.lesson());
        // One code tries a move for every task, a different kind each time.
        std::vector<std::vector<Attempt>> tries(question_count(assignment));
        for (std::size_t at = 0; at < tries.size(); ++at) {
            const Asked asked(assignment, at);
            if (!asked.is_task()) continue;
            Set<MoveKind> met;
            for (const auto& moves :
                 decisions_in(assignment.lesson()->tables[asked.step()->table].up_to(asked.step()->waits))) {
                if (met.has(moves.back().kind) || !asked.is_answered_by(Played{moves}) ||
                    asked.is_same(asked.right_attempt(), Played{moves}))
                    continue;
                met.add(moves.back().kind);
                tries[at].emplace_back(Played{moves});
            }
            kinds.add(met);
        }
        for (std::size_t round = 0; round < 4; ++round) {
            HandIn work{"Ada"};
            for (const std::vector<Attempt>& some : tries)
                work.attempts.push_back(round < some.size() ? some[round] : Attempt());
            CHECK(hand_in_from(assignment, code_of(assignment, work)) == work);
        }
    }
    CHECK(kinds.size() >= 5);
}

TEST_CASE("A choice means the same answer in every language", "[code]") {
    const auto in = [](Language language) {
        const Speaking speaking(language);
        return assignment_of(course().at(lesson_called("class-chance")).lesson());
    };
    const Assignment german = in(Language::german), english = in(Language::english);
    HandIn work{"Ada"};
    for (std::size_t at = 0; at < question_count(german); ++at) work.attempts.emplace_back(Picked{1});
    const HandIn read = *hand_in_from(english, code_of(german, work));
    for (std::size_t at = 0; at < read.attempts.size(); ++at)
        if (const auto* picked = std::get_if<Picked>(&read.attempts[at]))
            CHECK(Asked(english, at).step()->choices[picked->choice].written ==
                  Asked(german, at).step()->choices[1].written);
}

TEST_CASE("Every single slip in a code is caught, and never read as another result", "[code]") {
    for (int seed = 1; seed <= sweep(3, 1); ++seed) {
        const std::string code = quiz_code_of(seed == 2 ? "Олена" : "Amelia", seed);
        const std::string written = seed == 3 ? with_dashes_as(code, " ") : code;
        for (const std::string& slip : slips_of(written)) {
            const bool is_harmless = symbols_in(slip) == symbols_in(code);
            const std::vector<FoundCode> found = codes_in("Amelia: here it is " + slip + "\nBen: hello");
            const bool is_caught = found.size() == 1 &&
                                   (found[0].symbols.empty() || (is_harmless && found[0].symbols == symbols_in(code)));
            if (!is_caught || is_sound_code(symbols_in(slip)) != is_harmless) FAIL_CHECK(written << " as " << slip);
        }
        CHECK(codes_in(written).at(0).symbols == symbols_in(code));
    }
}

TEST_CASE("A code is found however it is written, and whatever is round it", "[code]") {
    const std::string code = quiz_code_of("Maximilian"), symbols = symbols_in(code);
    std::string alike = code;
    for (char& letter : alike)
        if (const std::size_t at = std::string_view("012568V").find(letter); at != std::string::npos)
            letter = "OlZSGBu"[at];
    std::string utf16 = "\xFF\xFE";
    for (const char32_t letter : characters_of("Zoë: " + with_dashes_as(code, "–") + "\r\n"))
        utf16 += {static_cast<char>(letter & 255), static_cast<char>(letter >> 8)};
    const std::vector<std::string> texts{code,
                                         symbols,
                                         in_small_letters(code),
                                         alike,
                                         utf16,
                                         "\xEF\xBB\xBF" + code,
                                         with_dashes_as(code, " ") + " from Max",
                                         with_dashes_as(code, "\u00A0"),
                                         with_dashes_as(code, " – "),
                                         with_dashes_as(code, "\u2011"),
                                         with_dashes_as(code, "\x96"),
                                         with_dashes_as(code, "-\u200B"),
                                         with_dashes_as(code, "-\r\n> > "),
                                         with_dashes_as(code, "\n"),
                                         std::string(code).insert(7, "\n> "),
                                         std::string(code).insert(2, "=\r\n"),
                                         "[14:02] Max: my code is " + code + ". Bye",
                                         "\"Max\";\"" + code + "\";5b",
                                         "Max\t" + code + "\tyes",
                                         "Max-" + code + ".txt",
                                         code + "-Anna",
                                         "我的代码是" + code + "。",
                                         "<td>" + code + "</td>",
                                         "**" + code + "**",
                                         code + "\nHi\nit is me"};
    for (const std::string& text : texts) {
        INFO(text);
        const std::vector<FoundCode> found = codes_in(text);
        REQUIRE(found.size() == 1);
        CHECK(found[0].symbols == symbols);
    }
    const std::string other = quiz_code_of("Ben");
    for (const char* between : {" ", "\n", ", ", "\n-", "\n- "}) {
        const std::vector<FoundCode> found = codes_in(std::string(code).append(between).append(other));
        REQUIRE(found.size() == 2);
        CHECK(std::pair(found[0].symbols, found[1].symbols) == std::pair(symbols, symbols_in(other)));
    }
}

TEST_CASE("A code of an assignment that is not known is found too, sound or not", "[code]") {
    std::string code = code_of(sample_lesson(), {"Clémence"});
    CHECK(name_in_code(codes_in("see " + code + " ok").at(0).symbols) == "Clémence");
    CHECK(codes_in("see " + code.erase(6, 1) + " ok").at(0).typed == code);
}

TEST_CASE("A mistyped code comes with the words that tell whose it is", "[code]") {
    const std::string sound = quiz_code_of("Ada"), slip = quiz_code_of("Ben").erase(6, 1);
    CHECK(codes_in("Ada: " + sound + " thanks\nBen: " + slip + " sorry!").at(1).nearby == "Ben: … sorry!");
    CHECK(codes_in("Ada\n" + sound + "\n\nBen, 14:02\n> " + slip + ".").at(1).nearby == "Ben, 14:02");
    CHECK(codes_in(sound + " Ada\n" + slip + " Ben").at(1).nearby == "Ben");
    CHECK(codes_in("From: Ben <b@school.example>\nSubject: Maths\n\nHello, it is " + slip).at(0).nearby == "From: Ben");
}

TEST_CASE("A short word after a mistyped code is no part of it", "[code]") {
    for (const std::string slip : {"3xc9-f9t1-17y4-xj52-055", "3xc9-f9t1-17y4-xj52-05", "3XC9-F9T1-17Y4-XJ52-055"})
        for (const char* after : {" i think", " I think", "\na bit late", " ok"})
            CHECK(codes_in("sorry its late " + slip + after).at(0).typed == slip);
}

TEST_CASE("Ordinary text has no codes", "[code]") {
    CHECK(
        codes_in("On 2026-05-17 call 0171-2345-678 or 2345 6789 123, card 4111-1111-1111-1111, ISBN 978-3-16-148410-0. "
                 "The 3rd-year-kids had 2nd-hand-books, a well-made-road-map and a 4x4-road-trip. "
                 "Id 3f2a9c3e-4a7c-11ee-8c99-0242ac120002, key 2AB3C-4DE5F-6GH7J-8KL9M, https://a.example/4k/9x?q=5fa3")
            .empty());
    for (const CourseLesson& ours : std::span(course()).first(sweep(12, 2))) CHECK(codes_in(ours.text).empty());
}

}  // namespace bastide::ui::test
