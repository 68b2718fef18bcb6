#include "ui/kit/layout.hpp"

#include <catch2/catch.hpp>
#include <map>

#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

struct Laying {
    Page page{real_fonts(), {1024, 640}, 1};
    std::map<char, Rect> places;

    View part(char name, Size size) {
        return drawn(size, [this, name](Page&, Rect rect) { places[name] = rect; });
    }
};

}  // namespace

TEST_CASE_METHOD(Laying, "A column stacks what is shown, and gives what is spare to those that grow", "[layout]") {
    const View all = column({part('a', {10, 20}), part('x', {99, 99}).when(false), part('b', {30, 10}).grows(),
                             paragraph(""), part('c', {0, 10}).grows(3)},
                            5);
    CHECK(all.height(page, 100) == 50);
    CHECK(all.width(page) == 30);
    all.draw(page, {0, 0, 100, 90});
    CHECK(places == std::map<char, Rect>{{'a', {0, 0, 100, 20}}, {'b', {0, 25, 100, 20}}, {'c', {0, 50, 100, 40}}});
}

TEST_CASE_METHOD(Laying, "A row that lacks room takes it from those that give way, and never overflows for a spring",
                 "[layout]") {
    row({part('a', {40, 0}), part('b', {100, 0}).grows(), part('c', {20, 0}).grows(), spring()}, 0)
        .draw(page, {0, 0, 100, 10});
    CHECK(places['a'].width == 40);
    CHECK(places['b'].width == Approx(50));
    CHECK(places['c'].right() == Approx(100));

    const View tight = row({part('a', {60, 0}).gives_way(), spring()}, 0);
    tight.draw(page, {0, 0, 200, 10});
    CHECK(places['a'].width == Approx(60).margin(0.1));
    tight.draw(page, {0, 0, 45, 10});
    CHECK(places['a'].width == Approx(45));
}

TEST_CASE_METHOD(Laying, "A grid's last row may be short, and each row is as high as its highest cell", "[layout]") {
    grid({part('a', {5, 10}), part('b', {70, 30}), part('c', {0, 10})}, 2, 10).draw(page, {0, 0, 110, 200});
    CHECK(places == std::map<char, Rect>{{'a', {0, 0, 50, 30}}, {'b', {60, 0, 50, 30}}, {'c', {0, 40, 50, 10}}});
}

TEST_CASE_METHOD(Laying, "Margins and centring move a view within its room", "[layout]") {
    const Rect room{0, 0, 100, 50};
    part('p', {20, 10}).padded(4, 2).draw(page, room);
    part('c', {20, 10}).centred().draw(page, room);
    part('m', {20, 10}).middle().draw(page, room);
    part('i', {20, 10}).indented(30).draw(page, room);
    CHECK(places ==
          std::map<char, Rect>{
              {'p', {4, 2, 92, 46}}, {'c', {40, 20, 20, 10}}, {'m', {0, 20, 100, 10}}, {'i', {30, 0, 70, 50}}});
}

TEST_CASE_METHOD(Laying, "A paragraph is measured at the width that its row leaves it", "[layout]") {
    const std::string text = "A sentence that is a good deal longer than the room that it is given here.";
    const View all = row({part('a', {100, 5}), paragraph(text).grows()}, 10);
    REQUIRE(all.height(page, 260) == page.height_of(text, type::body, 150));
    all.draw(page, {0, 0, 260, all.height(page, 260)});
    CHECK(page.texts().size() > 2);
    CHECK(layout_faults(page).empty());
}

TEST_CASE_METHOD(Laying, "Content that is too high scrolls, and leaves the rest its room", "[layout]") {
    float offset = 1000;
    column({scrolling(part('a', {0, 300}), offset), part('b', {0, 40})}, 0).draw(page, {0, 0, 100, 140});
    CHECK(places['a'] == Rect{0, -200, 100, 300});
    CHECK(places['b'] == Rect{0, 100, 100, 40});
}

TEST_CASE("Presented text is a thirtieth of a projector's height, and no larger in an upright window", "[layout]") {
    const auto least = [](Size size) {
        return Page(real_fonts(), size, 1, Theme::presentation).legible(type::caption).size;
    };
    CHECK(least({1024, 768}) == 26);
    CHECK(least({1024, 1820}) == 28);
}

}  // namespace bastide::ui::test
