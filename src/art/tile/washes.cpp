// Marks each field with its leaders: a tint, a pattern that tells the colour without colour, and an inner rim.
#include "art/draw.hpp"
#include "art/tile/carcassonne.hpp"
#include "art/tile/tile.hpp"

namespace bastide::art {
namespace {

/// A pattern is a motif in each square of a lattice that fits the tile exactly, so it runs on across tiles.
/// Small tiles have fewer and bolder ones.
constexpr int motifs_a_side(int size) { return detail_for(size) == Detail::coarse ? 4 : 6; }

/// By colour, in a square from -1 to 1. Where they can, they echo the emblems.
constexpr std::array<std::string_view, all_colours.size()> motifs{
    "M -.4 .4 .4 -.4", "O 0 0 .42", "O 0 0 .09", "M -.5 .3 0 -.35 .5 .3", "M -.42 0 .42 0 M 0 -.42 0 .42",
    "M -1 0 1 0"};

void add_field(Pen& pen, const SegmentShape& field) {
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

/// Pale, because a strong blue over grass turns to mud, and any red to the brown of a city.
void paint_tint(Pen& pen, const std::vector<Colour>& leaders) {
    for (Colour colour : leaders) {
        const double whiteness = colour == Colour::red ? .92 : colour == Colour::blue ? .4 : .08;
        pen.box(0, 0, 100, 100)
            .fill(mix(rgba_of(colour), 0xFFFFFF, whiteness), (colour == Colour::black ? .16 : .24) / leaders.size());
    }
}

/// Tied leaders take the squares of the lattice in turn.
void paint_pattern(Pen& pen, const std::vector<Colour>& leaders, int size) {
    const int squares = motifs_a_side(size);
    const double pitch = 100. / squares, line_width = .7 + 75. / size;
    for (std::size_t turn = 0; turn < leaders.size(); ++turn) {
        const Colour colour = leaders[turn];
        for (int row = 0; row < squares; ++row)
            for (int column = 0; column < squares; ++column) {
                if ((row + column) % leaders.size() != turn) continue;
                const Frame square(pen, Point{column + .5, row + .5} * pitch, pitch / 2);
                pen.path(motifs[index(colour)]);
            }
        const Tone tone = rgba_of(colour);
        const bool dotted = colour == Colour::yellow;
        const double width = line_width * (dotted ? 1.6 : 1);
        // A casing of the opposite tone keeps a motif clear of the grass in greyscale.
        pen.keep().stroke(is_pale(colour) ? palette::ink : palette::cream, width + line_width * 1.2, dotted ? .6 : .36);
        pen.stroke(lit(tone, is_pale(colour)          ? .45
                             : colour == Colour::red  ? 0
                             : colour == Colour::blue ? -.5
                                                      : -.7),
                   width, .92);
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

/// Clips to all but the landmarks, badges and towers that stand in a field or lean over it.
void spare_landmarks(Pen& pen, const Plan& plan, int size) {
    // Shapes that share one clip must not overlap, or the even-odd rule would let the overlap back in.
    pen.box(0, 0, 100, 100);
    for (const Prop& badge : shown_badges(plan, size)) pen.disc(badge.at, badge.radius);
    pen.clip().box(0, 0, 100, 100);
    for (const Tower& tower : towers_of(plan)) add_silhouette(pen, tower);
    for (const Crossing& bridge : plan.bridges) pen.disc(bridge.at, 9.5);
    for (const Crossing& tunnel : plan.tunnels) pen.disc(tunnel.at, 7.5);
    if (const auto viaduct = plan.viaduct()) {  // A rim along it would close each half of the field off.
        const Frame bridge(pen, viaduct->at, 1, viaduct->heading.angle());
        pen.box(-viaduct_reach, -viaduct_width - 2, 2 * viaduct_reach, 2 * viaduct_width + 8);
    }
    for (const Prop& prop : plan.props) {
        if (prop.kind == PropKind::pigsty) pen.oval(prop.at, prop.radius, prop.radius * .85);
        if (prop.kind == PropKind::inn) pen.oval(prop.at + Point{-3, -1}, prop.radius * .7, prop.radius * .58);
        if (prop.kind == PropKind::volcano) add_silhouette(pen, Volcano{prop.at, prop.radius});
    }
    pen.clip().box(0, 0, 100, 100);
    for (const Wall& wall : plan.walls)
        for (int gate : wall.gates) pen.disc(raised(wall.line[gate], 3.5), 8.5);
    for (const Bastion& bastion : bastions_of(plan)) pen.disc(bastion.at, Bastion::radius);
    if (const Prop* monastery = plan.find(PropKind::monastery)) {
        const Frame summit(pen, monastery->at, monastery->radius / 27);
        pen.path(monastery->is_shrine ? "M -12 -22 -12 -29.6 12 -29.6 12 -22 Z"
                                      : "M -19.5 -15 -19.5 -23 -13.5 -31 -7.5 -23 -7.5 -15 Z");
    }
    pen.clip();
    if (!plan.in_carcassonne) return;
    for (Tower tower : carcassonne_towers()) {
        tower.at = tower.at - *plan.in_carcassonne;
        if (distance_to_edge(tower.at) < -25) continue;
        add_silhouette(pen.box(0, 0, 100, 100), tower);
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
        add_field(pen, plan.segments[field]);
        pen.clip();
        spare_landmarks(pen, plan, size);
        paint_tint(pen, leaders);
        paint_pattern(pen, leaders, size);
        paint_rim(pen, plan.segments[field], leaders, 1.2 + .8 * pixel);
    }
}

}  // namespace bastide::art
