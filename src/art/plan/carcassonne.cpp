#include "art/plan/carcassonne.hpp"

#include <algorithm>
#include <bit>

#include "art/shapes.hpp"

namespace bastide::art {

Line Ring::inset(double by) const {
    Line line = posts;
    for (std::size_t at = 0; at < posts.size(); ++at)
        line[at] = posts[at] + (heading(at + posts.size() - 1) + heading(at)).unit().right() * by;
    return line;
}

const Ring& outer_ring() {
    // It leaves a farmer room all round, and draws back from the small cities of the two southern corners.
    static const Ring ring{{{35, 74},   {48, 46},   {84, 36},   {124, 33},  {166, 34},  {208, 33},  {248, 34},
                            {286, 34},  {322, 37},  {351, 46},  {366, 78},  {369, 115}, {368, 152}, {363, 190},
                            {353, 226}, {331, 255}, {299, 266}, {267, 268}, {233, 268}, {196, 268}, {160, 267},
                            {124, 262}, {90, 251},  {57, 238},  {37, 211},  {31, 177},  {32, 143},  {31, 108}},
                           {0, 8, 17}};
    return ring;
}

const Ring& inner_ring() {
    static const Ring ring = [] {
        Ring inner{outer_ring().inset(13.5), outer_ring().gates};
        // In the north it stands farther in, or it would hide the ground between the two.
        for (Point& post : inner.posts) post.y += 3.5 * ease((110 - post.y) / 50);
        return inner;
    }();
    return ring;
}

void lay_carcassonne(Skeleton& skeleton, DesignId design) {
    const Cell cell = cell_in_city(design);
    const Point corner{cell.x * tile_units, cell.y * tile_units};
    skeleton.in_carcassonne = corner;
    const Layout& layout = layout_of(design, Rotation::r0);
    const Ring& ring = outer_ring();
    for (std::size_t road = 0; road < layout.segments.size(); ++road) {
        if (layout.segments[road].kind != SegmentKind::road) continue;
        const std::size_t side = std::countr_zero(layout.segments[road].ports);
        const Point from = port_of(side);
        const std::size_t gate = std::ranges::min(
            ring.gates, {}, [&](std::size_t stretch) { return distance(ring.middle(stretch), corner + from); });
        const Point end = ring.middle(gate) - corner;
        skeleton.shapes[road] = bezier(from, from + inward_from(side) * 16, end - ring.heading(gate).right() * 14, end);
    }
}

}  // namespace bastide::art
