#include "art/plan/skeleton.hpp"

#include "art/plan/carcassonne.hpp"

namespace bastide::art {
namespace {

Line lifted(const Wall& wall, double share) {
    constexpr double sinking_steps = 9;
    Line line = wall.line;
    for (int at = 0; at <= wall_steps; ++at) {
        const int from_corner = std::min(at, wall_steps - at);
        const double parapet = wall.on_arches ? 1 - .8 * ease((from_corner - 17) / 6.) : 1;
        line[at].y -= share * wall_height * ease(from_corner / sinking_steps) * parapet;
    }
    return line;
}

void turn_clockwise(Skeleton& skeleton) {
    const auto turn = [](Point& point) { point = tile_centre + (point - tile_centre).right(); };
    for (auto* lines : {&skeleton.shapes, &skeleton.lanes, &skeleton.ponds})
        for (Line& line : *lines) std::ranges::for_each(line, turn);
    for (Wall& wall : skeleton.walls) std::ranges::for_each(wall.line, turn);
    for (Prop& prop : skeleton.props) turn(prop.at);
    for (auto* crossings : {&skeleton.bridges, &skeleton.water_gates, &skeleton.tunnels})
        for (Crossing& crossing : *crossings) {
            turn(crossing.at);
            crossing.heading = crossing.heading.right();
        }
}

}  // namespace

Line Wall::top() const { return lifted(*this, .62); }
Line Wall::foot() const { return lifted(*this, -.38); }

const Prop* Skeleton::find(PropKind kind) const {
    const auto found = std::ranges::find(props, kind, &Prop::kind);
    return found == props.end() ? nullptr : &*found;
}

std::optional<Crossing> Skeleton::viaduct() const {
    if (walls.empty() || !walls.back().on_arches) return std::nullopt;
    const bool is_level = std::abs(tangent(walls.back().line, wall_steps / 2).x) > .5;
    return Crossing{tile_centre, is_level ? Point{1, 0} : Point{0, -1}};
}

Line Skeleton::precinct() const {
    const Prop& yard = *find(PropKind::monastery);
    if (!yard.is_shrine) return squircle(yard.at, yard.radius);
    return sample(64, [&](double share) { return yard.at + polar(2 * pi * share, yard.radius); });
}

std::vector<Line> Skeleton::open_stretches(std::size_t road) const {
    if (tunnels.empty()) return {shapes[road]};
    std::vector<Line> stretches;
    stretches.reserve(tunnels.size());
    for (const Crossing& tunnel : tunnels) stretches.push_back({tunnel.at - tunnel.heading * 24, tunnel.at});
    return stretches;
}

std::uint32_t seed_of(const Design& design) {
    std::uint32_t seed = 0;
    for (char letter : id_text(design)) seed = scramble(seed + letter);
    return seed;
}

std::size_t count_of(const Layout& layout, SegmentKind kind) {
    return std::ranges::count(layout.segments, kind, &Segment::kind);
}

Skeleton skeleton_of(DesignId design, Rotation rotation) {
    const Design& drawn = design_of(design);
    Skeleton skeleton;
    skeleton.shapes.resize(drawn.layouts[0].segments.size());
    Dice dice(seed_of(drawn));
    raise_walls(skeleton, drawn, dice);
    if (drawn.is_carcassonne) {
        lay_carcassonne(skeleton, design);
        return skeleton;
    }
    lay_ways(skeleton, drawn, dice);
    for (std::size_t turns = 0; turns < index(rotation); ++turns) turn_clockwise(skeleton);
    return skeleton;
}

}  // namespace bastide::art
