#include "art/canvas/pen.hpp"

#include <cassert>
#include <utility>

namespace bastide::art {
namespace {

class PathReader {
public:
    explicit PathReader(std::string_view data) : rest_(data) {}

    bool has_more() {
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
        return !rest_.empty();
    }
    char command() {
        const char next = rest_.front();
        if (next < 'A') return 'L';
        rest_.remove_prefix(1);
        return next;
    }
    /// Not by `std::from_chars`, which Apple's library has only for whole numbers.
    double number() {
        has_more();
        const std::string_view word = rest_.substr(0, rest_.find(' '));
        rest_.remove_prefix(word.size());
        assert(!word.empty() && word.find_first_not_of("-.0123456789") == std::string_view::npos);
        double digits = 0, divisor = word.starts_with('-') ? -1 : 1;
        bool is_past_point = false;
        for (const char letter : word) {
            if (letter == '.') is_past_point = true;
            if (letter < '0') continue;
            digits = digits * 10 + (letter - '0');
            if (is_past_point) divisor *= 10;
        }
        return digits / divisor;
    }
    Point point() { return {number(), number()}; }

private:
    std::string_view rest_;
};

}  // namespace

Pen::Pen(cairo_t* context, Style style) : context_(context), style_(style) {
    cairo_save(context_);
    cairo_new_path(context_);
    cairo_set_line_join(context_, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(context_, CAIRO_LINE_CAP_ROUND);
}

Pen::~Pen() { cairo_restore(context_); }

Pen& Pen::line(std::span<const Point> points) {
    cairo_new_sub_path(context_);
    for (Point point : points) cairo_line_to(context_, point.x, point.y);
    return *this;
}

Pen& Pen::polygon(std::span<const Point> points) {
    line(points);
    cairo_close_path(context_);
    return *this;
}

Pen& Pen::disc(Point centre, double radius) { return oval(centre, radius, radius); }

Pen& Pen::oval(Point centre, double half_width, double half_height) {
    constexpr double handle = .5523;  // Makes a cubic curve a quarter circle.
    const auto place = [&](Point unit) { return centre + Point{unit.x * half_width, unit.y * half_height}; };
    cairo_move_to(context_, centre.x + half_width, centre.y);
    for (Point from : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
        const Point leaving = place(from + from.right() * handle);
        const Point arriving = place(from.right() + from * handle);
        const Point to = place(from.right());
        cairo_curve_to(context_, leaving.x, leaving.y, arriving.x, arriving.y, to.x, to.y);
    }
    cairo_close_path(context_);
    return *this;
}

Pen& Pen::box(double left, double top, double width, double height, double corner) {
    corner = std::min({corner, width / 2, height / 2});
    if (corner <= 0) {
        cairo_rectangle(context_, left, top, width, height);
        return *this;
    }
    cairo_new_sub_path(context_);
    cairo_arc(context_, left + width - corner, top + corner, corner, -pi / 2, 0);
    cairo_arc(context_, left + width - corner, top + height - corner, corner, 0, pi / 2);
    cairo_arc(context_, left + corner, top + height - corner, corner, pi / 2, pi);
    cairo_arc(context_, left + corner, top + corner, corner, pi, 3 * pi / 2);
    cairo_close_path(context_);
    return *this;
}

Pen& Pen::star(Point centre, double radius, int points) {
    Line outline;
    for (int at = 0; at < 2 * points; ++at)
        outline.push_back(centre + polar(at * pi / points - pi / 2, at % 2 == 0 ? radius : radius * .43));
    return polygon(outline);
}

Pen& Pen::path(std::string_view data) {
    for (PathReader reader(data); reader.has_more();) {
        const char command = reader.command();
        if (command == 'Z') {
            cairo_close_path(context_);
            continue;
        }
        const Point first = reader.point();
        if (command == 'M') cairo_move_to(context_, first.x, first.y);
        if (command == 'L') cairo_line_to(context_, first.x, first.y);
        if (command == 'O') disc(first, reader.number());
        if (command == 'C') {
            const Point second = reader.point();
            const Point end = reader.point();
            cairo_curve_to(context_, first.x, first.y, second.x, second.y, end.x, end.y);
        }
    }
    return *this;
}

Pen& Pen::keep() {
    keeping_ = true;
    return *this;
}

void Pen::finish() {
    if (!std::exchange(keeping_, false)) cairo_new_path(context_);
}

bool Pen::dip(Tone tone, double opacity) {
    if (!is_line_art()) {
        cairo_set_source_rgba(context_, tone.red, tone.green, tone.blue, opacity);
        return true;
    }
    const bool is_light = .3 * tone.red + .59 * tone.green + .11 * tone.blue > .55;
    const double level = is_light != is_swapped_ ? 1 : 0;
    cairo_set_source_rgb(context_, level, level, level);
    return opacity > .6;
}

Pen& Pen::fill(Tone tone, double opacity) {
    if (dip(tone, opacity)) cairo_fill_preserve(context_);
    finish();
    return *this;
}

void Pen::fill_with(cairo_pattern_t* pattern) {
    cairo_set_source(context_, pattern);
    cairo_pattern_destroy(pattern);
    cairo_fill_preserve(context_);
    finish();
}

Pen& Pen::fill(const Gradient& gradient) {
    if (is_line_art()) return fill(std::data(gradient.tones)[gradient.tones.size() / 2]);
    cairo_pattern_t* pattern =
        cairo_pattern_create_linear(gradient.from.x, gradient.from.y, gradient.to.x, gradient.to.y);
    double stop = 0;
    for (Tone tone : gradient.tones)
        cairo_pattern_add_color_stop_rgb(pattern, stop++ / (gradient.tones.size() - 1), tone.red, tone.green,
                                         tone.blue);
    fill_with(pattern);
    return *this;
}

Pen& Pen::fade(Tone tone, Point from, double opacity_from, Point to, double opacity_to) {
    cairo_pattern_t* pattern = cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
    cairo_pattern_add_color_stop_rgba(pattern, 0, tone.red, tone.green, tone.blue, opacity_from);
    cairo_pattern_add_color_stop_rgba(pattern, 1, tone.red, tone.green, tone.blue, opacity_to);
    fill_with(pattern);
    return *this;
}

Pen& Pen::stroke(Tone tone, double width, double opacity) {
    cairo_set_line_width(context_, width);
    if (dip(tone, opacity)) cairo_stroke_preserve(context_);
    finish();
    return *this;
}

Pen& Pen::inked(Tone tone, double width, double opacity) {
    return keep().fill(tone).stroke(palette::ink, width, opacity);
}

Pen& Pen::shaded(const Gradient& gradient, double width) {
    return keep().fill(gradient).stroke(palette::ink, width, .85);
}

Pen& Pen::clip() {
    cairo_clip(context_);
    return *this;
}

Frame::Frame(Pen& pen, Point origin, double scale, double angle) : context_(pen.context()) {
    cairo_save(context_);
    cairo_translate(context_, origin.x, origin.y);
    cairo_scale(context_, scale, scale);
    cairo_rotate(context_, angle);
}

}  // namespace bastide::art
