#include <catch2/catch.hpp>

#include "ui/app/pen.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

/// A board that can be dragged, and slides that Page Down turns.
class Easel : public Screen {
public:
    bool can_present() const override { return true; }
    std::size_t slide() const override { return slide_; }
    void lay_out(const App& app, Page& page) override {
        page.add(Tiles{grid});
        pen_tools_and_clicker(app, *this).draw(page, {10, 10, 40, 0});
    }
    void on_gesture(App&, const Gesture& gesture) override {
        if (gesture.kind == Gesture::Kind::drag) grid.origin = grid.origin + gesture.moved;
    }
    bool on_key(App&, const KeyPressed& key) override { return key.key == Key::page_down && ++slide_ > 0; }

    Grid grid{{300, 300}, 100};

private:
    std::size_t slide_ = 0;
};

struct AtEasel : Driver {
    AtEasel() : Driver(Launch{}, {1024, 640}) {
        auto screen = std::make_unique<Easel>();
        easel = screen.get();
        open(std::move(screen));
        key('p');
    }
    void drag(Point from, Point to) {
        send(PointerPressed{.at = from, .is_finger = true});
        send(PointerMoved{(from + to) * 0.5F + Point{0, 30}});
        send(PointerReleased{to});
        send(PointerGone{});
        wait(0.5);
    }
    /// Without their white edges.
    std::vector<Line> strokes() {
        std::vector<Line> lines;
        for (const Shape& shape : view(app()).shapes)
            if (const auto* line = std::get_if<Line>(&shape); line != nullptr && line->colour != palette::white)
                lines.push_back(*line);
        return lines;
    }

    Easel* easel = nullptr;
};

bool is_near(Point one, Point other) { return (one - other).length() < 0.1F; }

}  // namespace

TEST_CASE("The pen draws in place of panning, and its marks move with the board and stay on their slide", "[pen]") {
    AtEasel at;
    at.press("pen");
    at.drag({400, 400}, {500, 400});
    CHECK(is_near(at.easel->grid.origin, {300, 300}));
    REQUIRE(at.strokes().size() == 1);
    CHECK(is_near(at.strokes()[0].points[1], {450, 430}));

    at.key(Key::escape);
    at.drag({600, 400}, {650, 400});
    REQUIRE(at.strokes().size() == 1);
    CHECK(is_near(at.strokes()[0].points.back(), {550, 400}));
    at.press("page down");
    CHECK(at.strokes().empty());
}

TEST_CASE("An arrow is straight, and a tap points at its place", "[pen]") {
    AtEasel at;
    at.press("pen arrow");
    at.drag({400, 400}, {500, 400});
    at.click({700, 300});
    const std::vector<Line> strokes = at.strokes();
    REQUIRE(strokes.size() == 4);
    CHECK(strokes[1].points.size() == 2);
    CHECK(is_near(strokes[3].points.back(), {700, 300}));
    CHECK((strokes[3].points.front() - Point{700, 300}).length() > 50);

    at.key('z', true);
    CHECK(at.strokes().size() == 2);
    at.press("pen wipe");
    CHECK(at.strokes().empty());
}

TEST_CASE("The pen can be worked by keys, and is put away with the presentation", "[pen]") {
    AtEasel at;
    at.key('d');
    at.key(Key::right, true);
    at.key(Key::space);
    at.key(Key::down, true);
    at.key(Key::space);
    REQUIRE(at.strokes().size() == 1);
    CHECK(at.strokes()[0].points.back().y > at.strokes()[0].points.front().y);

    at.key('q');
    CHECK(at.app().pen().tool() == Pen::Tool::spotlight);
    at.key('p');
    CHECK_FALSE(at.app().pen().tool());
    CHECK_FALSE(at.app().pen().has_marks());
}

}  // namespace bastide::ui::test
