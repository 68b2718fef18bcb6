// Reads the format of assets/tiles.txt at compile time, so that a mistake in it fails the build.
#pragma once

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "rules/spelling.hpp"
#include "rules/tiles.hpp"

namespace bastide::tile_list {

/// Takes from `text` all that comes before the first `separator`, and the separator.
constexpr std::string_view take(std::string_view& text, char separator) {
    std::size_t length = 0;
    while (length < text.size() && text[length] != separator) ++length;
    const std::string_view part = text.substr(0, length);
    text.remove_prefix(std::min(length + 1, text.size()));
    return part;
}

constexpr std::string_view take_word(std::string_view& text) {
    while (!text.empty() && text.front() == ' ') text.remove_prefix(1);
    return take(text, ' ');
}

template <std::size_t Count>
constexpr std::size_t known(const std::array<std::string_view, Count>& words, std::string_view word) {
    const auto at = spelling::find(words, word);
    if (!at) throw std::invalid_argument("tiles.txt holds an unknown word");
    return *at;
}

/// Cities come first on a line, so a field's "borders" can name those already in `layout`.
constexpr Segment read_segment(SegmentKind kind, std::string_view words, const Layout& layout) {
    Segment segment{.kind = kind};
    for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
        if (word == "centre" || word == "borders") continue;
        if (word.front() == '+') {
            segment.marks.add(static_cast<Mark>(known(spelling::marks, word.substr(1))));
        } else if (word.size() == 3) {
            segment.ports |= 1U << known(spelling::half_sides, word);
        } else if (kind != SegmentKind::field) {
            segment.ports |= 1U << known(spelling::sides, word);
        } else {
            const auto side = static_cast<Side>(known(spelling::sides, word));
            for (std::size_t city = 0; city < layout.segments.size(); ++city)
                if (layout.segments[city].reaches(side)) segment.borders.add(static_cast<SegmentIndex>(city));
        }
    }
    return segment;
}

constexpr std::uint8_t rotated_ports(const Segment& segment, unsigned turns) {
    if (segment.kind == SegmentKind::field) return std::rotl(segment.ports, static_cast<int>(2 * turns));
    return (segment.ports << turns | segment.ports >> (4 - turns)) & 0xF;
}

constexpr Terrain terrain_of(SegmentKind kind) {
    return kind == SegmentKind::city ? Terrain::city : kind == SegmentKind::road ? Terrain::road : Terrain::river;
}

constexpr Layout turned(const Layout& upright, unsigned turns) {
    Layout layout{.segments = upright.segments};
    for (std::size_t number = 0; number < layout.segments.size(); ++number) {
        Segment& segment = layout.segments[number];
        const auto at = static_cast<SegmentIndex>(number);
        segment.ports = rotated_ports(segment, turns);
        segment.name = {segment.kind, static_cast<std::uint8_t>(std::countr_zero(segment.ports)),
                        segment.marks.has(Mark::shrine)};
        layout.has_enclosure |= is_enclosure(segment.kind);
        for (std::size_t half = 0; half < 8; ++half)
            if (segment.reaches(static_cast<HalfSide>(half))) layout.at_half_side[half] = at;
        for (Side side : all_sides) {
            if (!segment.reaches(side)) continue;
            layout.sides[index(side)] = terrain_of(segment.kind);
            layout.at_side[index(side)] = at;
            ++segment.edges;
        }
        layout.nodes[number] =
            as_number({static_cast<FeatureId>(number), static_cast<NodeId>(number), {}, segment.kind, segment.edges});
    }
    for (Side side : all_sides)
        if (layout.terrain(side) == Terrain::field) layout.at_side[index(side)] = layout.at_half_side[2 * index(side)];
    return layout;
}

constexpr unsigned bordered_sides(const Layout& layout, const Segment& field) {
    unsigned sides = 0;
    for (std::size_t city = 0; city < layout.segments.size(); ++city)
        if (field.borders.has(static_cast<SegmentIndex>(city))) sides |= layout.segments[city].ports;
    return sides;
}

constexpr bool same_layout(const Layout& one, const Layout& other) {
    return std::ranges::all_of(one.segments, [&](const Segment& mine) {
        return std::ranges::any_of(other.segments, [&](const Segment& theirs) {
            return mine.kind == theirs.kind && mine.ports == theirs.ports && mine.marks == theirs.marks &&
                   bordered_sides(one, mine) == bordered_sides(other, theirs);
        });
    });
}

constexpr Design with_rotations(Design design, const Layout& upright) {
    for (unsigned turns = 0; turns < 4; ++turns) design.layouts[turns] = turned(upright, turns);
    const auto& layouts = design.layouts;
    design.distinct_rotations = same_layout(layouts[0], layouts[1]) ? 1 : same_layout(layouts[0], layouts[2]) ? 2 : 4;
    return design;
}

using Designs = FixedList<Design, design_count>;

constexpr void read_line(std::string_view line, std::optional<Expansion> box, Designs& list) {
    Design design{.box = box};
    const std::string_view id = take_word(line);
    std::ranges::copy(id, design.id.begin());
    design.copies = take_word(line).front() - '0';
    design.has_garden_twin = take_word(line) == "g";
    Layout upright;
    while (!line.empty()) {
        std::string_view part = take(line, ';');
        const std::string_view first = take_word(part);
        if (const auto kind = spelling::find(spelling::segment_kinds, first))
            upright.segments.push_back(read_segment(static_cast<SegmentKind>(*kind), part, upright));
        else if (first == "carcassonne")
            design.is_carcassonne = true;
        else
            design.symbol = static_cast<Symbol>(known(spelling::symbols, first));
    }
    list.push_back(with_rotations(design, upright));
    if (!design.has_garden_twin) return;

    design.id[id.size()] = 'g';
    design.copies = 1;
    design.has_garden = true;
    design.has_garden_twin = false;
    upright.segments.push_back({.kind = SegmentKind::garden});
    list.push_back(with_rotations(design, upright));
}

constexpr std::array<Design, design_count> read(std::string_view text) {
    Designs list;
    std::optional<Expansion> box;
    while (!text.empty()) {
        const std::string_view line = take(text, '\n');
        if (line.empty() || line.front() == '#' || line == "[base]") continue;
        if (line.front() == '[')
            box = static_cast<Expansion>(known(spelling::expansions, line.substr(1, line.size() - 2)));
        else
            read_line(line, box, list);
    }
    if (list.size() != design_count) throw std::invalid_argument("design_count must match tiles.txt");

    std::array<Design, design_count> sorted{};
    for (const Design& design : list)
        sorted[std::ranges::count_if(list, [&](const Design& other) { return other.id < design.id; })] = design;
    return sorted;
}

}  // namespace bastide::tile_list
