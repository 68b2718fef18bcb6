// Marks each field with its leaders: a tint, a pattern that tells the colour without colour, and an inner rim.
#include "art/draw.hpp"
#include "art/tile/tile.hpp"

namespace bastide::art {
namespace {

/// A pattern is a motif in each square of a lattice that fits the tile exactly, so it runs on across tiles.
constexpr int motifs_a_side = 6;
constexpr double motif_pitch = 100. / motifs_a_side;

/// By colour, in a square from -1 to 1. Where they can, they echo the emblems.
constexpr std::array<std::string_view, all_colours.size()> motifs{
    "M -1 1 1 -1", "O 0 0 .42", "O 0 0 .11", "M -.5 .3 0 -.35 .5 .3", "M -.42 0 .42 0 M 0 -.42 0 .42", "M -1 0 1 0"};

void add_outline(Pen& pen, const SegmentShape& field) {
    for (const auto& loop : field.outline) {
        cairo_new_sub_path(pen.context());
        for (TilePoint point : loop) cairo_line_to(pen.context(), point.x, point.y);
        cairo_close_path(pen.context());
    }
}

/// The outline without its stretches along the tile's edge, where the field goes on.
void add_inland_border(Pen& pen, const SegmentShape& field) {
    for (const auto& loop : field.outline) {
        TilePoint from = loop.back();
        cairo_move_to(pen.context(), from.x, from.y);
        for (TilePoint to : loop) {
            const bool along_edge = distance_to_edge(between({from.x, from.y}, {to.x, to.y}, .5)) == 0;
            (along_edge ? cairo_move_to : cairo_line_to)(pen.context(), to.x, to.y);
            from = to;
        }
    }
}

/// Tied leaders take the squares of the lattice in turn.
void paint_pattern(Pen& pen, const std::vector<Colour>& leaders, double line_width) {
    for (std::size_t turn = 0; turn < leaders.size(); ++turn) {
        const Colour colour = leaders[turn];
        const auto add_squares = [&](std::string_view motif) {
            for (int row = 0; row < motifs_a_side; ++row)
                for (int column = 0; column < motifs_a_side; ++column) {
                    if ((row + column) % leaders.size() != turn) continue;
                    const Frame square(pen, Point{column + .5, row + .5} * motif_pitch, motif_pitch / 2);
                    pen.path(motif);
                }
        };
        const Tone tone = rgba_of(colour);
        add_squares("M -1 -1 1 -1 1 1 -1 1 Z");
        pen.fill(tone, leaders.size() == 1 ? .24 : .16);
        add_squares(motifs[index(colour)]);
        const double width = line_width * (colour == Colour::yellow ? 1.7 : 1);
        pen.keep().stroke(is_pale(colour) ? palette::ink : palette::cream, width + line_width, .22);
        pen.stroke(is_pale(colour) ? lit(tone, .25) : lit(tone, -.25), width, .8);
    }
}

/// Tied leaders take turns along the rim too.
void paint_rim(Pen& pen, const SegmentShape& field, const std::vector<Colour>& leaders, double width) {
    constexpr double dash = 7;
    cairo_set_line_cap(pen.context(), CAIRO_LINE_CAP_BUTT);
    add_inland_border(pen, field);
    pen.stroke(is_pale(leaders[0]) ? palette::ink : palette::cream, width * 2.7, .4);
    for (std::size_t turn = 0; turn < leaders.size(); ++turn) {
        const std::array dashes{dash, dash * (leaders.size() - 1)};
        if (turn > 0) cairo_set_dash(pen.context(), dashes.data(), dashes.size(), dash * turn);
        add_inland_border(pen, field);
        pen.stroke(rgba_of(leaders[turn]), width * 2, .95);
    }
}

/// Clips to all but the landmarks and badges that stand in fields.
void spare_landmarks(Pen& pen, const Plan& plan, int size) {
    const auto spare = [&](Point centre, double radius) { pen.box(0, 0, 100, 100).disc(centre, radius).clip(); };
    for (const Prop& badge : shown_badges(plan, size)) spare(badge.at, badge.radius);
    if (const Prop* sty = plan.find(PropKind::pigsty))
        pen.box(0, 0, 100, 100).oval(sty->at, sty->radius, sty->radius * .85).clip();
    if (const Prop* volcano = plan.find(PropKind::volcano)) {
        pen.box(0, 0, 100, 100);
        add_volcano_outline(pen, {volcano->at, volcano->radius});
        pen.clip();
    }
}

}  // namespace

void draw_washes(cairo_t* context, const TilePicture& tile, int size) {
    if (size <= 0) return;
    const Layout& layout = layout_of(tile.design, tile.rotation);
    const double pixel = 100. / size;
    Pen pen(context);
    for (std::size_t field = 0; field < layout.segments.size(); ++field) {
        std::vector<Colour> leaders;
        for (Colour colour : all_colours)
            if ((tile.washes[field].leaders >> index(colour) & 1) != 0) leaders.push_back(colour);
        if (leaders.empty() || !is_kind(layout, field, SegmentKind::field)) continue;

        const Plan& plan = plan_of(tile.design, tile.rotation);
        const Frame frame(pen, {}, 1 / pixel);
        cairo_set_fill_rule(context, CAIRO_FILL_RULE_EVEN_ODD);
        add_outline(pen, plan.segments[field]);
        pen.clip();
        spare_landmarks(pen, plan, size);
        paint_pattern(pen, leaders, .7 + .6 * pixel);
        paint_rim(pen, plan.segments[field], leaders, 1.2 + .8 * pixel);
    }
}

}  // namespace bastide::art
