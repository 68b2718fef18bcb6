// One decision of one player.
#pragma once

#include <optional>
#include <string_view>

#include "bastide/vocabulary.hpp"

namespace bastide {

/// The design with this id ("D", "RA9g"), in any letter case.
std::optional<DesignId> find_design(std::string_view id);
std::string_view id_of(DesignId design);

/// A segment as it lies on the table, by a side (city, road, river) or a half-side (field) that it reaches.
struct SegmentName {
    static constexpr std::uint8_t centre = 8;  ///< The port of a segment that reaches no edge.

    SegmentKind kind = SegmentKind::city;
    std::uint8_t port = centre;  ///< The index of a `Side`, or for a field of a `HalfSide`.
    bool is_shrine = false;      ///< A shrine answers to the name of a monastery too, but not the other way round.
    friend constexpr bool operator==(SegmentName, SegmentName) = default;
};

enum class MoveKind : std::uint8_t {
    place,
    discard,
    put_back,
    end,
    leave,
    pass,
    figure,
    recall,
    princess,
    fairy,
    dragon,
    deploy,
    send,
    count,
    score,
};

/// Make one with the named constructors; members that its kind does not use stay at their defaults.
struct Move {
    MoveKind kind = MoveKind::pass;
    DesignId tile{};
    Rotation rotation = Rotation::r0;
    FigureKind figure = FigureKind::meeple;
    SegmentName segment;
    bool through_portal = false;  ///< A figure goes on `cell`, and not simply on the tile just placed.
    Seat leaver{};
    Cell cell;
    Quarter quarter = Quarter::castle;  ///< Where `send` and `count` go to, and where `deploy` comes from.

    static constexpr Move place(Tile laid) {
        return {.kind = MoveKind::place, .tile = laid.design, .rotation = laid.rotation, .cell = laid.cell};
    }
    static constexpr Move discard(DesignId design) { return {.kind = MoveKind::discard, .tile = design}; }
    static constexpr Move put_back(DesignId design) { return {.kind = MoveKind::put_back, .tile = design}; }
    static constexpr Move end() { return {.kind = MoveKind::end}; }
    static constexpr Move leave(Seat who) { return {.kind = MoveKind::leave, .leaver = who}; }
    static constexpr Move pass() { return {}; }
    static constexpr Move put(FigureKind what, SegmentName on) {
        return {.kind = MoveKind::figure, .figure = what, .segment = on};
    }
    static constexpr Move portal(FigureKind what, SegmentName on, Cell at) {
        return {.kind = MoveKind::figure, .figure = what, .segment = on, .through_portal = true, .cell = at};
    }
    static constexpr Move recall() { return {.kind = MoveKind::recall}; }
    static constexpr Move princess(SegmentName on, Cell at) {
        return {.kind = MoveKind::princess, .segment = on, .cell = at};
    }
    static constexpr Move fairy(SegmentName on, Cell at) {
        return {.kind = MoveKind::fairy, .segment = on, .cell = at};
    }
    static constexpr Move dragon(Cell to) { return {.kind = MoveKind::dragon, .cell = to}; }
    static constexpr Move deploy(FigureKind what, SegmentName on, Cell at) {
        const Quarter from = quarter_for(on.kind).value_or(Quarter::castle);
        return {.kind = MoveKind::deploy, .figure = what, .segment = on, .cell = at, .quarter = from};
    }
    static constexpr Move send(FigureKind what, Quarter to) {
        return {.kind = MoveKind::send, .figure = what, .quarter = to};
    }
    static constexpr Move count(Quarter to) { return {.kind = MoveKind::count, .quarter = to}; }
    static constexpr Move score(SegmentName on, Cell at) {
        return {.kind = MoveKind::score, .segment = on, .cell = at};
    }

    /// Whether the move uses up a draw, and so names its tile.
    constexpr bool draws() const {
        return kind == MoveKind::place || kind == MoveKind::discard || kind == MoveKind::put_back;
    }
    constexpr Tile laid() const { return {tile, cell, rotation}; }
    friend constexpr bool operator==(const Move&, const Move&) = default;
};

/// The kind of decision that the game is waiting for.
enum class Step : std::uint8_t { tile, figure, dragon, over, deploy, send, count, score };

}  // namespace bastide
