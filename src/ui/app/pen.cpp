#include "ui/app/pen.hpp"

#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr Rgba pen_colour = art::rgb(0xB0009A);  // no player's, and on no tile
constexpr std::size_t most_marks = 100;
constexpr std::size_t most_mark_points = 1500;

/// Between a mark's points and the page's.
struct MarkFrame {
    Point origin;
    Size unit;

    Point to_page(Point at) const { return {origin.x + at.x * unit.width, origin.y + at.y * unit.height}; }
    Point from_page(Point at) const { return {(at.x - origin.x) / unit.width, (at.y - origin.y) / unit.height}; }
};

MarkFrame window_frame(const Page& page) { return {{}, page.size()}; }

// The board is the table with the largest tiles.
std::optional<MarkFrame> board_frame(const Page& page) {
    std::optional<MarkFrame> frame;
    for (const Shape& shape : page.scene().shapes)
        if (const auto* tiles = std::get_if<Tiles>(&shape))
            if (const float side = tiles->grid.tile_size; !frame || side > frame->unit.width)
                frame = {tiles->grid.origin, {side, side}};
    return frame;
}

MarkFrame frame_of_mark(const Page& page, bool is_on_board) {
    return (is_on_board ? board_frame(page) : std::nullopt).value_or(window_frame(page));
}

float nib_width(const Page& page) { return projected_height(page.size()) / 100; }

std::vector<Point> arrow_head(Point from, Point to, float nib) {
    const float length = (to - from).length();
    if (length < 1) return {to, to};
    const Point back = (from - to) * (std::min(4.2F * nib, length / 2) / length);
    const Point aside = Point{-back.y, back.x} * 0.6F;
    return {to + back + aside, to, to + back - aside};
}

// A slide clips its board, to keep it from the words. Other screens have it all over the window.
Rect room_of_board(const Page& page) {
    std::optional<Rect> clip;
    for (const Shape& shape : page.scene().shapes) {
        if (const auto* next = std::get_if<Clip>(&shape)) clip = next->rect;
        if (std::holds_alternative<Tiles>(shape)) return clip.value_or(page.bounds());
    }
    return page.bounds();
}

// Four plain boxes and a small ring are far quicker to paint than one ring of the window's size.
void draw_spotlight(Page& page, Point centre) {
    constexpr Rgba dark = palette::night.faded(0.66F);
    const auto snapped = [&](float length) { return std::round(length * page.scale()) / page.scale(); };
    const float radius = snapped(projected_height(page.size()) * 0.2F);
    const Rect lit{snapped(centre.x) - radius, snapped(centre.y) - radius, 2 * radius, 2 * radius};
    const Size all = page.size();
    const Rect room = room_of_board(page);
    page.add(Clip{room});
    for (const Rect& part :
         {Rect{0, 0, all.width, lit.y}, Rect{0, lit.bottom(), all.width, all.height - lit.bottom()},
          Rect{0, lit.y, lit.x, lit.height}, Rect{lit.right(), lit.y, all.width - lit.right(), lit.height}})
        if (part.width > 0 && part.height > 0) page.add(Box{part, 0, dark});
    const Point first{std::max(lit.x, room.x), std::max(lit.y, room.y)};
    page.add(Clip{Rect{first.x, first.y, std::max(0.F, std::min(lit.right(), room.right()) - first.x),
                       std::max(0.F, std::min(lit.bottom(), room.bottom()) - first.y)}});
    page.add(Box{.rect = lit.inset(-radius / 2), .radius = 1.5F * radius, .border = dark, .border_width = radius / 2});
    page.add(Clip{});
}

std::optional<Point> nib_step(const KeyPressed& key) {
    if (key.key == Key::left || key.key == Key::right) return Point{key.key == Key::left ? -1.F : 1.F, 0};
    if (key.key == Key::up || key.key == Key::down) return Point{0, key.key == Key::up ? -1.F : 1.F};
    return std::nullopt;
}

}  // namespace

void Pen::toggle(Tool tool) {
    tool_ = tool_ == tool ? std::nullopt : std::optional(tool);
    is_down_ = by_keys_ = false;
    spot_ = Point{0.5F, 0.5F};
}

void Pen::wipe() {
    marks_.clear();
    is_down_ = false;
}

void Pen::follow(const Screen* screen, std::size_t slide) {
    if (screen == screen_ && slide == slide_) return;
    if (std::exchange(screen_, screen) != screen)
        kept_.clear();
    else if (has_marks())
        kept_[slide_] = std::move(marks_);
    slide_ = slide;
    wipe();
    if (auto kept = kept_.extract(slide)) marks_ = std::move(kept.mapped());
    if (screen == nullptr || tool_ == Tool::spotlight) tool_.reset();
}

void Pen::begin(const Page& page, Point at) {
    is_down_ = true;
    if (tool_ == Tool::spotlight) return extend(page, at);
    if (marks_.size() == most_marks) marks_.erase(marks_.begin());
    const bool is_on_board = !page.is_blocked(at) && board_frame(page);
    const Point start = frame_of_mark(page, is_on_board).from_page(at);
    marks_.push_back({*tool_, is_on_board, {start, start}});
}

void Pen::extend(const Page& page, Point to) {
    spot_ = window_frame(page).from_page(to);
    if (!is_down_ || tool_ == Tool::spotlight) return;
    std::vector<Point>& points = marks_.back().points;
    const MarkFrame frame = frame_of_mark(page, marks_.back().is_on_board);
    points.back() = frame.from_page(to);
    const bool has_moved_on = (to - frame.to_page(points[points.size() - 2])).length() > nib_width(page) / 2;
    if (tool_ == Tool::pen && has_moved_on && points.size() < most_mark_points) points.push_back(points.back());
}

// A tap with the arrow points at the place that was tapped.
void Pen::finish(const Page& page) {
    if (!std::exchange(is_down_, false) || tool_ != Tool::arrow) return;
    std::vector<Point>& ends = marks_.back().points;
    const MarkFrame frame = frame_of_mark(page, marks_.back().is_on_board);
    const Point tip = frame.to_page(ends.back());
    const float nib = nib_width(page);
    if ((tip - frame.to_page(ends.front())).length() > 2 * nib) return;
    const Point away{tip.x < 12 * nib ? 1.F : -1.F, tip.y < 12 * nib ? 1.F : -1.F};
    ends.front() = frame.from_page(tip + away * (10 * nib));
}

bool Pen::on_pointer(const Page& page, const Input& input) {
    if (!tool_) return false;
    const float to_units = 1 / page.scale();
    if (const auto* pressed = std::get_if<PointerPressed>(&input)) {
        const Point at = pressed->at * to_units;
        finish(page);
        by_keys_ = false;
        if (pressed->button != Button::primary || page.control_at(at) != nullptr) return false;
        begin(page, at);
        return true;
    }
    if (const auto* moved = std::get_if<PointerMoved>(&input)) {
        const Point to = moved->at * to_units;
        if (std::exchange(by_keys_, false)) finish(page);
        if (is_down_ || page.control_at(to) == nullptr) extend(page, to);
        return is_down_;
    }
    if (!is_down_ || by_keys_) return false;
    if (const auto* released = std::get_if<PointerReleased>(&input)) {
        extend(page, released->at * to_units);
        finish(page);
        return true;
    }
    // A second finger has come down: the first was the start of a pinch, and no mark.
    if (is_any<PointerGone>(input)) {
        if (tool_ != Tool::spotlight && marks_.back().points.size() < 6) marks_.pop_back();
        is_down_ = false;
    }
    return false;
}

bool Pen::on_key(const Page& page, const KeyPressed& key) {
    if (key.is('d') || key.is('a') || key.is('q')) {
        if (!key.repeat) toggle(key.is('d') ? Tool::pen : key.is('a') ? Tool::arrow : Tool::spotlight);
    } else if (key.is('z') && has_marks()) {
        wipe();
    } else if (key.control && key.character == 'z' && has_marks()) {
        marks_.pop_back();
        is_down_ = false;
    } else if (tool_ && key.key == Key::escape) {
        toggle(*tool_);
    } else if (const std::optional<Point> step = nib_step(key); tool_ && step && key.shift) {
        // Without Shift the arrows stay a clicker's.
        const Point to = window_frame(page).to_page(*spot_) + *step * (3 * nib_width(page));
        by_keys_ = true;
        extend(page, {std::clamp(to.x, 0.F, page.size().width), std::clamp(to.y, 0.F, page.size().height)});
    } else if (tool_ && key.key == Key::space && by_keys_ && tool_ != Tool::spotlight) {
        if (!key.repeat) is_down_ ? finish(page) : begin(page, window_frame(page).to_page(*spot_));
    } else {
        return false;
    }
    return true;
}

void Pen::draw(Page& page) const {
    if (!tool_ && marks_.empty()) return;
    const float nib = nib_width(page);
    const MarkFrame on_board = frame_of_mark(page, true);
    std::vector<std::vector<Point>> strokes;
    for (const Mark& mark : marks_) {
        std::vector<Point> points = mark.points;
        for (Point& point : points) point = (mark.is_on_board ? on_board : window_frame(page)).to_page(point);
        if (mark.tool == Tool::arrow) strokes.push_back(arrow_head(points.front(), points.back(), nib));
        strokes.push_back(std::move(points));
    }
    // A white edge keeps the ink clear on a meadow and on a roof alike.
    for (const std::vector<Point>& stroke : strokes) page.add(Line{stroke, palette::white, nib * 1.7F});
    for (std::vector<Point>& stroke : strokes) page.add(Line{std::move(stroke), pen_colour, nib});
    if (tool_ == Tool::spotlight)
        draw_spotlight(page, window_frame(page).to_page(*spot_));
    else if (tool_ && by_keys_)
        disc(page, window_frame(page).to_page(*spot_), 2.6F * nib, is_down_ ? pen_colour : palette::white, pen_colour,
             3);
}

View pen_tools(const App& app) {
    const auto tool = [&](const char* id, Pen::Tool which, art::Icon picture, std::string tip) {
        const bool is_on = app.pen().tool() == which;
        return button(id, "", [which](App& in) { in.pen().toggle(which); },
                      {.tone = is_on ? Tone::selected : Tone::plain,
                       .icon = picture,
                       .tip = std::move(tip),
                       .focusable = false,
                       .on = is_on});
    };
    Views tools{
        tool("pen", Pen::Tool::pen, art::Icon::pencil, say("Pen (D)")),
        tool("pen arrow", Pen::Tool::arrow, art::Icon::arrow, say("Arrow (A)")),
        tool("pen spotlight", Pen::Tool::spotlight, art::Icon::spotlight, say("Spotlight (Q)")),
        button(
            "pen wipe", "", [](App& in) { in.pen().wipe(); },
            {.icon = art::Icon::eraser, .enabled = app.pen().has_marks(), .tip = say("Wipe (Z)"), .focusable = false})};
    return column(std::move(tools), 6);
}

View pen_tools_and_clicker(const App& app, Screen& screen) {
    const auto key = [&](const char* id, Key which, art::Icon picture, Tone tone, std::string tip) {
        return button(id, "", [&screen, which](App& in) { screen.on_key(in, {which}); },
                      {.tone = tone, .icon = picture, .tip = std::move(tip), .focusable = false});
    };
    return column(
        {pen_tools(app), blank(6), key("page up", Key::page_up, art::Icon::left, Tone::plain, say("Back (Page Up)")),
         key("page down", Key::page_down, art::Icon::right, Tone::primary, say("On (Page Down)")).high(64)},
        6);
}

}  // namespace bastide::ui
