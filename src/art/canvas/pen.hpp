// Cairo in the few words that the pictures need: add shapes, then paint them.
//     pen.disc(centre, 3).inked(palette::stone);
#pragma once

#include <cairo.h>

#include <initializer_list>
#include <span>
#include <string_view>

#include "art/canvas/line.hpp"
#include "art/canvas/palette.hpp"

namespace bastide::art {

/// Evenly spaced tones along a straight line.
struct Gradient {
    Point from, to;
    std::initializer_list<Tone> tones;
};

/// Borrows a context, and leaves it as it was. For line art it paints each tone black or white, and no faint one.
class Pen {
public:
    explicit Pen(cairo_t* context, Style style = Style::painted);
    ~Pen();
    Pen(const Pen&) = delete;
    Pen& operator=(const Pen&) = delete;

    cairo_t* context() const { return context_; }
    bool is_line_art() const { return style_ == Style::line_art; }
    /// Swaps the black and white of line art, until it is called again.
    void swap_tones() { is_swapped_ = !is_swapped_; }

    Pen& line(std::span<const Point> points);
    Pen& line(std::initializer_list<Point> points) { return line(std::span(points.begin(), points.size())); }
    Pen& polygon(std::span<const Point> points);
    Pen& polygon(std::initializer_list<Point> points) { return polygon(std::span(points.begin(), points.size())); }
    Pen& disc(Point centre, double radius);
    Pen& oval(Point centre, double half_width, double half_height);
    Pen& box(double left, double top, double width, double height, double corner = 0);
    Pen& star(Point centre, double radius, int points = 5);
    /// The absolute M, L, C and Z of SVG path data, and "O x y radius" for a circle. Pairs after M or L add lines.
    Pen& path(std::string_view data);

    /// Keeps the shapes after the next fill or stroke, to paint them again.
    Pen& keep();
    Pen& fill(Tone tone, double opacity = 1);
    Pen& fill(const Gradient& gradient);
    /// Fills with a tone whose opacity changes from one point to another.
    Pen& fade(Tone tone, Point from, double opacity_from, Point to, double opacity_to);
    Pen& stroke(Tone tone, double width, double opacity = 1);
    /// Fills, then outlines in ink.
    Pen& inked(Tone tone, double width = .4, double opacity = .85);
    Pen& shaded(const Gradient& gradient, double width = .4);
    /// Holds until the innermost `Frame` ends.
    Pen& clip();

private:
    /// Says whether it would show.
    bool dip(Tone tone, double opacity);
    void fill_with(cairo_pattern_t* pattern);
    void finish();

    cairo_t* context_;
    Style style_;
    bool is_swapped_ = false;
    bool keeping_ = false;
};

/// Moves, scales and turns a pen's units for as long as it lives.
class Frame {
public:
    explicit Frame(Pen& pen, Point origin = {}, double scale = 1, double angle = 0);
    ~Frame() { cairo_restore(context_); }
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    void stretch(double across, double down) const { cairo_scale(context_, across, down); }
    void turn(double angle) const { cairo_rotate(context_, angle); }

private:
    cairo_t* context_;
};

}  // namespace bastide::art
