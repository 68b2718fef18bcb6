#include <catch2/catch.hpp>

#include "ui/forms/text_field.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

struct Form : Screen {
    TextField name{5, "Old"};
    int pressed = -1;
    float scroll = 0;

    void lay_out(const App&, Page& page) override {
        name.lay_out(page, "name", "Name", {10, 10, 200, 40}, "");
        Rect list = page.begin_scroll({10, 60, 200, 200}, 2000, scroll);
        for (int row = 0; row < 40; ++row)
            button(page, std::to_string(row), list.cut_top(44, 6), "Row", [this, row](App&) { pressed = row; });
        page.end_scroll();
        page.start_focus_on("name");
    }
};

Form& open_form(Driver& driver) {
    auto form = std::make_unique<Form>();
    Form& opened = *form;
    driver.open(std::move(form));
    return opened;
}

}  // namespace

TEST_CASE("Typing replaces a field's text, stops at its limit, and erases whole characters", "[kit]") {
    Driver driver;
    const Form& form = open_form(driver);
    driver.type("Zoe\u0308");
    CHECK(form.name.text() == "Zoe\u0308");
    driver.key(Key::backspace);
    CHECK(form.name.text() == "Zo");
    driver.key(Key::home);
    driver.type("日本\x1b語語");
    CHECK(form.name.text() == "日本\uFFFDZo");
    CHECK(driver.shows("room for 5 characters"));
}

TEST_CASE("A field's caret follows a click, Shift selects, and Ctrl goes by words", "[kit]") {
    Driver driver;
    const Form& form = open_form(driver);
    driver.type("An Bo");
    const auto after = [&](const char* text) { return Point{20 + driver.page().width_of(text, type::name), 30}; };
    SECTION("a click") {
        driver.click(after("An "));
        driver.key(Key::backspace);
        CHECK(form.name.text() == "AnBo");
    }
    SECTION("a click with Shift") {
        driver.click(after("A"));
        driver.send(PointerPressed{after("An B"), Button::primary, true});
        driver.send(PointerReleased{after("An B")});
        driver.type("d");
        CHECK(form.name.text() == "Ado");
    }
    SECTION("Shift and the arrows") {
        driver.key(Key::left, true);
        driver.key(Key::left, true);
        driver.key('x', true);
        CHECK(form.name.text() == "An ");
        CHECK(std::get<CopyText>(driver.effects.back()).text == "Bo");
    }
    SECTION("Ctrl+Backspace") {
        driver.send(KeyPressed{.key = Key::backspace, .control = true});
        CHECK(form.name.text() == "An ");
        driver.send(KeyPressed{.key = Key::backspace, .control = true});
        CHECK(form.name.text().empty());
    }
}

TEST_CASE("What an input method is composing is shown, and counts only when it is done", "[kit]") {
    Driver driver;
    const Form& form = open_form(driver);
    driver.key(Key::end);
    driver.send(TextComposed{"りx"});
    CHECK(driver.shows("Oldりx"));
    CHECK(form.name.text() == "Old");
    driver.type("李");
    CHECK(driver.shows("Old李 "));
}

TEST_CASE("The focus scrolls into view, and a drag over a list scrolls it without pressing", "[kit]") {
    Driver driver;
    const Form& form = open_form(driver);
    for (int tab = 0; tab < 20; ++tab) driver.key(Key::tab);
    CHECK(Rect{10, 60, 200, 200}.contains(driver.page().find("19")->rect));
    driver.key(Key::enter);
    CHECK(form.pressed == 19);

    const float before = form.scroll;
    driver.send(PointerPressed{{50, 200}});
    driver.send(PointerMoved{{50, 100}});
    driver.send(PointerReleased{{50, 100}});
    CHECK(form.scroll == before + 100);
    CHECK(form.pressed == 19);
}

TEST_CASE("Clicks land on target at any scale", "[kit]") {
    Driver driver(Launch{.preferences = {{setting::scale.name, GENERATE(125, 150, 200)}}}, {2560, 1440});
    const Form& form = open_form(driver);
    CHECK(driver.app().scale() > 1);
    driver.press("2");
    CHECK(form.pressed == 2);
}

TEST_CASE("The layout check finds what it is there to find", "[kit]") {
    Page page(real_fonts(), {200, 100}, 1);
    page.label({0, 0, 20, 20}, "Far too long for this", type::body);
    page.label({0, 40, 100, 20}, "One", type::body);
    page.label({5, 42, 100, 20}, "Two", type::body);
    page.control({"out", {180, 0, 40, 40}});
    CHECK_THAT(layout_faults(page), Catch::UnorderedEquals<std::string>(
                                        {"cut: Fa…", "shrunk: Fa…", "overlap: One / Two", "off the window: out"}));
}

}  // namespace bastide::ui::test
