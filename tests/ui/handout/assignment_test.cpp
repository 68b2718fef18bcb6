#include <catch2/catch.hpp>

#include "record/digest.hpp"
#include "record/text.hpp"
#include "rules/survey.hpp"
#include "support/sweep.hpp"
#include "ui/classwork/link.hpp"
#include "ui/handout/qr_code.hpp"
#include "ui/handout/sample_assignments.hpp"
#include "ui/learn/course.hpp"
#include "ui/quiz/miscounts.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

std::string with_each(std::string text, std::string_view part, std::string_view instead) {
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; at += instead.size())
        text.replace(at, part.size(), instead);
    return text;
}

std::string fault_of_assignment(const std::string& text) {
    const auto read = read_assignment(text);
    return read ? "" : plain_text(read.error());
}

}  // namespace

TEST_CASE("Assignments of version 1 open as they always did", "[handout]") {
    const Assignment quiz = sample_assignment("quiz-1"), lesson = sample_assignment("lesson-1");
    CHECK(quiz.title == "Three tables");
    CHECK(quiz.quiz()->at(0).answer == Scores{{0, 3}});
    CHECK(question_count(quiz) == 3);
    CHECK(question_count(lesson) == 2);
    CHECK(write_assignment(quiz) == text_of_sample("quiz-1"));
    CHECK(write_assignment(lesson) == text_of_sample("lesson-1"));
    // Codes and kept work go by these.
    CHECK(fingerprint_of(quiz) == 0x8963843CB2EA11D2);
    CHECK(fingerprint_of(lesson) == 0x210219BA5B3A3617);
}

TEST_CASE("An assignment is the same however it is saved, and in any language", "[handout]") {
    const std::string text = text_of_sample(GENERATE("quiz-1", "lesson-1"));
    const std::uint64_t fingerprint = fingerprint_of(*read_assignment(text));
    const Speaking speaking(Language::german);
    for (const std::string& saved :
         {"\xEF\xBB\xBF" + with_each(text, "\n", "\r\n"), "# 7b\n\n" + with_each(text, "\n", "  \n\n"),
          with_each(text, "title: ", "TITLE  :  "), std::string(trimmed(text))}) {
        CHECK(is_assignment({"mail.txt", saved}));
        CHECK(fingerprint_of(*read_assignment(saved)) == fingerprint);
    }
    CHECK(fingerprint_of(*read_assignment(
              with_each(with_each(text, "Still in", "Yet in"), "blue meeple", "red meeple"))) != fingerprint);
}

TEST_CASE("A faulty assignment says where and why", "[handout]") {
    using Catch::Contains;
    const std::string quiz = text_of_sample("quiz-1"), head = "bastide-assignment 1\n";
    CHECK_THAT(fault_of_assignment(""), Contains("begins with"));
    CHECK_THAT(fault_of_assignment(head), Contains("no lesson and no question"));
    CHECK_THAT(fault_of_assignment("bastide-assignment 2\n"), Contains("version 2"));
    CHECK_THAT(fault_of_assignment(quiz.substr(0, quiz.size() - 30)), Contains("ine 5: this question is cut short"));
    CHECK_THAT(fault_of_assignment(with_each(text_of_sample("lesson-1"), "0,-1 180", "0,-1 0")), Contains("ine 8"));
    CHECK_THAT(fault_of_assignment(head + "question: " + with_each(write_game(game_of(2, {})), "\n", "")),
               Contains("a question is a position"));
    std::string many = head;
    for (std::size_t number = 0; number <= most_assigned_questions; ++number) many += lines_in(quiz)[2] + '\n';
    CHECK_THAT(fault_of_assignment(many), Contains("at most 60"));
    CHECK_THAT(fault_of_assignment(head + "lesson: roads 00000000"), Contains("another release"));
}

TEST_CASE("A lesson of ours goes by name in a link, and opens in the pupil's language either way", "[handout]") {
    const Assignment ours = assignment_of(course()[lesson_called("strategy-blocking")].lesson());
    const std::string whole = write_assignment(ours), brief = write_assignment_briefly(ours);
    CHECK(brief.size() < 70);
    CHECK(whole.find("\nshort") == std::string::npos);
    const Speaking speaking(Language::french);
    for (const std::string& text : {whole, brief}) {
        const Assignment opened = *read_assignment(text);
        CHECK(opened.title != ours.title);
        CHECK(fingerprint_of(opened) == fingerprint_of(ours));
    }
}

TEST_CASE("A new title makes an assignment apart, and a ready lesson's link stays short", "[handout]") {
    for (Assignment work : {assignment_of(course()[lesson_called("roads")].lesson()), sample_assignment("quiz-1"),
                            sample_assignment("lesson-1")}) {
        const std::uint64_t before = fingerprint_of(work);
        const std::size_t size = write_assignment_briefly(work).size();
        work.title = "Roads:  7b #2";
        work.is_renamed = true;
        CHECK(fingerprint_of(work) != before);
        CHECK(write_assignment_briefly(work).size() < size + 30);
        const Speaking speaking(Language::french);
        for (const std::string& text : {write_assignment(work), write_assignment_briefly(work)}) {
            CHECK(read_assignment(text)->title == "Roads: 7b #2");
            CHECK(fingerprint_of(*read_assignment(text)) == fingerprint_of(work));
        }
    }
}

TEST_CASE("Any position can be asked about, without its players' names", "[handout]") {
    std::vector games{game_of(2, {}), random_game(six_long_names(), everything(), 1, 60)};
    for (std::uint32_t seed = 0; seed < sweep(2U, 1U); ++seed)
        games.push_back(
            random_game(game_of(2, {}).players(), seed == 0 ? Rules{} : every_box(), seed, 60 + 900 * seed));
    games.push_back(random_game(game_of(3, {}).players(), {.solo = true}, 1, 30));
    for (const Game& game : games) {
        const std::string text = write_assignment(assignment_of(game));
        CHECK(text.find(six_long_names()[0].name) == std::string::npos);
        const QuizQuestion question = read_assignment(text)->quiz()->at(0);
        Scores expected{};
        for (const Award& award : awards_if_ended(game.state()))
            for (const Payment& payment : award.payments) expected[payment.seat] += payment.sum.total();
        CHECK(question.answer == expected);
        CHECK(question.state().board.tiles().size() == game.state().board.tiles().size());
        CHECK_NOTHROW(miscount_behind({{1}}, question));
    }
}

TEST_CASE("A quiz takes its topics in turn", "[handout]") {
    const Assignment quiz = assignment_of(Quiz{.topic = Topic::fields, .length = 4, .other_topics = {Topic::roads}});
    for (std::size_t number = 0; number < 4; ++number)
        CHECK(quiz.quiz()->at(number).about() == (number % 2 == 0 ? SegmentKind::road : SegmentKind::field));
}

TEST_CASE("A link holds its file through what mail programs do, or says that it is damaged", "[handout]") {
    const std::string text = text_of_sample("quiz-1");
    const LinkScript script = GENERATE(LinkScript::letters, LinkScript::digits);
    for (std::size_t size = 0; size < 30; ++size)
        CHECK(file_in_link({"", link_to("", text.substr(0, size), script)}).text == text.substr(0, size));
    const std::string link = link_to("https://school.example/class%207/", text, script);
    const auto broken_by = [&](const char* filler) { return std::string(link).insert(76, filler); };
    for (const std::string& mailed : {link, "<" + link + ">.", link + "\n\nSee you on Monday", broken_by("\r\n> "),
                                      broken_by("%0D%0A"), with_each(link, "=", "%3D")}) {
        CHECK(is_link({"", mailed}));
        CHECK(file_in_link({"", mailed}).text == text);
    }
    for (const std::string& spoilt : {link.substr(0, link.size() - 3), link.substr(0, 76), broken_by("7")})
        CHECK_THAT(file_in_link({"", spoilt}).failure.value_or(""), Catch::Contains("cut short or damaged"));
    CHECK_FALSE(is_link({"", "# From " + link + "\nbastide-lesson 1"}));
}

TEST_CASE("Links that are out there still open", "[handout]") {
    CHECK(file_in_link({"", "#open=eJxLSiwuyUxJ1c1JLS7Oz1MwBAA1VwXv"}).text ==
          "bastide-lesson 1");  // as 1.4.0 made them, with no dictionary
    const std::string lesson_link =
        "#open=ePkGz-3-I-3scqRD8LHdOYh8KzL8pkNQ6Q9rToEu84TkfWdEhxq-3bMAfBQItEQEH8Kth-UqKFhAW6MmYOQ5H6RbCkBzoLATYVA"
        "bUqh3hULbcamQrfPgOhDqkLz8cqRz_EGzWkCn5YI28ebBJ5qCwS1KaEsXOsvkiF5ngAczEO6BDWxAXOUBuU4rPR_cCIa2_ADarYwM";
    CHECK(file_in_link({"", lesson_link}).text == text_of_sample("lesson-1"));
    CHECK(file_in_link({"", "#open=3405080485887968307521760564217758"}).text == "bastide-assignment 1\n");
    CHECK(file_in_link({"", link_to("", std::string(3 * max_record_bytes, ' '))}).text.size() == max_record_bytes + 1);
}

TEST_CASE("A classroom lesson with a step added has a link that no mail program cuts", "[handout]") {
    const std::string text = write_assignment(assignment_of(course()[lesson_called("class-area")].lesson()));
    CHECK(link_to("https://school.example/", text + "say: Now try page 12.\n").size() < 2000);
}

TEST_CASE("Each language has a dictionary, and none has changed", "[handout]") {
    std::string all;
    for (const auto& [file, prose] : link_dictionaries()) {
        const std::string_view text = prose.substr(9000, 6000);
        const std::string link = link_to("", text);
        CHECK(link.size() < 300);
        CHECK(file_in_link({"", link}).text == text);
        all += prose;
    }
    CHECK(lasting_hash(all) == 0x162F3AA855429962);
}

TEST_CASE("An address is taken as people type it", "[handout]") {
    for (const char* typed :
         {"school.example/Class 7/", "  HTTPS://School.Example/Class%207/\u00A0", "<https://school.example/Class%207/>",
          "https://school.example/Class%207/?seed=1#open=eJx"})
        CHECK(web_address_in(typed) == "https://school.example/Class%207/");
    CHECK(web_address_in("www.school.example") == "https://www.school.example/");
    CHECK(web_address_in("192.168.0.7:8000") == "http://192.168.0.7:8000/");
    CHECK(web_address_in("http://server/bastide.html") == "http://server/bastide.html");
    for (const char* typed : {"", "school", "my school.example", "bastide.html", "file:///C:/bastide.html", "https://",
                              "C:\\bastide.html", "me@school.example", "javascript://x.y"})
        CHECK_FALSE(web_address_in(typed));
}

TEST_CASE("Digits make a QR code coarser, and a long text has none", "[handout]") {
    const std::string text = text_of_sample("quiz-1"), address = "https://school.example/";
    CHECK(QrCode::of(link_to(address, text, LinkScript::digits))->side() < QrCode::of(link_to(address, text))->side());
    CHECK(QrCode::of(address + std::string(7000, '7'))->side() == 177);
    for (const std::size_t size : {7100, 90'000}) CHECK_FALSE(QrCode::of(address + std::string(size, '7')));
    CHECK_FALSE(QrCode::of(std::string(5000, 'x')));
}

}  // namespace bastide::ui::test
