#include <catch2/catch.hpp>

#include "ui/app/shelves.hpp"
#include "ui/learn/course.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

const FileText colleagues_lesson{"road.lesson",
                                 "bastide-lesson 1\ntitle: Zoë’s road\ntable\ntiles: U 0,0 0\nsay: It has no end.\n"};

std::size_t own_lesson_count(Driver& driver) { return driver.app().shelves().on(Shelf::lessons).size(); }

}  // namespace

TEST_CASE("Teach opens on a ready lesson, and each of its verbs leads somewhere and back", "[teach]") {
    Driver driver;
    driver.press("teach");
    CHECK(driver.shows(lessons_of(Track::classroom).front().summary.substr(0, 20)));
    check_layout(driver);
    for (const char* verb : {"present", "hand out", "print", "edit", "new lesson", "hand-ins"}) {
        driver.press(verb);
        CHECK_FALSE(driver.has("hand-ins"));
        for (int times = 0; times < 3 && !driver.has("hand-ins"); ++times) driver.key(Key::escape);
    }
    CHECK(driver.has("hand-ins"));
    CHECK(own_lesson_count(driver) == 0);
}

TEST_CASE("A lesson that is opened under Teach is kept once, appears in Learn, and can be deleted and restored",
          "[teach]") {
    Driver driver;
    driver.press("teach");
    driver.send(FileDropped{colleagues_lesson});
    driver.send(FileDropped{colleagues_lesson});
    REQUIRE(own_lesson_count(driver) == 1);
    CHECK(driver.shows("1 step"));
    check_layout(driver);
    driver.press("delete");
    CHECK(own_lesson_count(driver) == 0);
    driver.key('z', true);
    REQUIRE(own_lesson_count(driver) == 1);

    driver.key(Key::escape);
    driver.press("learn");
    driver.press("part own");
    check_layout(driver);
    driver.press("lesson own " + driver.app().shelves().on(Shelf::lessons).front().name);
    CHECK(driver.shows("It has no end."));
    driver.key(Key::escape);
    CHECK(driver.has("part own"));
}

TEST_CASE("A duplicate is named as a copy", "[teach]") {
    Driver driver;
    driver.press("teach");
    CHECK(driver.shows("40-minute plan"));
    driver.send(FileDropped{colleagues_lesson});
    driver.press("copy");
    driver.press("copy");
    CHECK(driver.shows("Zoë’s road 2"));
    CHECK(driver.shows("Zoë’s road 3"));
}

TEST_CASE("Under Teach too, unchecked words are told of and a blank answer stops a lesson", "[teach]") {
    Driver driver;
    driver.press("teach");
    const std::string text = colleagues_lesson.text + "# The position has changed: check the words.\nsay: Five.\n";
    SECTION("unchecked") {
        driver.send(FileDropped{{"a.lesson", text}});
        driver.press("hand out");
        CHECK(driver.shows("The position of step 2 has changed"));
    }
    SECTION("blank") {
        driver.send(FileDropped{{"a.lesson", text + "ask: Well?\nanswer: The right answer\nwrong: No\n"}});
        CHECK(driver.shows("It is not ready yet."));
        CHECK_FALSE(driver.has("hand out"));
    }
}

TEST_CASE("A lesson with faults can be edited, but not handed out", "[teach]") {
    Driver driver;
    driver.press("teach");
    driver.send(FileDropped{{"bad.lesson", "bastide-lesson 1\ntitle: Bad\ntable\ntiles: nonsense\nsay: Look.\n"}});
    CHECK(driver.shows("It is not ready yet."));
    CHECK_FALSE(driver.has("hand out"));
    CHECK(driver.has("edit"));
}

}  // namespace bastide::ui::test
