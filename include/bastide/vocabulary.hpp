// The small types that every layer speaks in. Each idea has its own, so that mixing two up fails to compile.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <type_traits>

namespace bastide {

/// An enumerator as an array index.
template <class Enum>
    requires std::is_enum_v<Enum>
constexpr std::size_t index(Enum value) {
    return static_cast<std::size_t>(value);
}

/// A set of enumerators with values below 16.
template <class Enum>
class Set {
public:
    constexpr Set() = default;
    constexpr Set(std::initializer_list<Enum> members) {
        for (Enum member : members) add(member);
    }
    constexpr bool has(Enum member) const { return (bits_ >> index(member) & 1U) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const {
        int members = 0;
        for (unsigned rest = bits_; rest != 0; rest &= rest - 1) ++members;
        return members;
    }
    constexpr void add(Enum member) { bits_ |= static_cast<std::uint16_t>(1U << index(member)); }
    constexpr void add(Set others) { bits_ |= others.bits_; }
    constexpr void remove(Enum member) { bits_ &= static_cast<std::uint16_t>(~(1U << index(member))); }
    friend constexpr bool operator==(Set, Set) = default;

private:
    std::uint16_t bits_ = 0;
};

enum class Side : std::uint8_t { north, east, south, west };
enum class HalfSide : std::uint8_t { nnw, nne, ene, ese, sse, ssw, wsw, wnw };
enum class Rotation : std::uint8_t { r0, r90, r180, r270 };  ///< Clockwise.

inline constexpr std::array all_sides{Side::north, Side::east, Side::south, Side::west};
inline constexpr std::array all_rotations{Rotation::r0, Rotation::r90, Rotation::r180, Rotation::r270};

constexpr Side rotated(Side side, Rotation by) { return static_cast<Side>((index(side) + index(by)) % 4); }
constexpr Rotation rotated(Rotation from, Rotation by) { return static_cast<Rotation>((index(from) + index(by)) % 4); }
constexpr Side opposite(Side side) { return rotated(side, Rotation::r180); }

/// x grows east and y south; the start tile lies at 0,0.
struct Cell {
    std::int16_t x = 0;
    std::int16_t y = 0;
    friend constexpr auto operator<=>(Cell, Cell) = default;
};

constexpr Cell shifted(Cell cell, int east, int south) {
    return {static_cast<std::int16_t>(cell.x + east), static_cast<std::int16_t>(cell.y + south)};
}
constexpr Cell beside(Cell cell, Side side) {
    constexpr std::array east{0, 1, 0, -1};
    constexpr std::array south{-1, 0, 1, 0};
    return shifted(cell, east[index(side)], south[index(side)]);
}

/// A player, by place in the playing order, from 0.
enum class Seat : std::uint8_t {};
inline constexpr std::size_t max_players = 6;
constexpr Seat seat(std::size_t number) { return static_cast<Seat>(number); }

/// One value for each seat.
template <class T>
struct BySeat : std::array<T, max_players> {
    using std::array<T, max_players>::operator[];
    constexpr T& operator[](Seat at) { return (*this)[index(at)]; }
    constexpr const T& operator[](Seat at) const { return (*this)[index(at)]; }
};
using Scores = BySeat<int>;

enum class Colour : std::uint8_t { red, blue, yellow, green, black, pink };
inline constexpr std::array all_colours{Colour::red,   Colour::blue,  Colour::yellow,
                                        Colour::green, Colour::black, Colour::pink};

/// What a side of a tile shows.
enum class Terrain : std::uint8_t { field, road, city, river };
enum class SegmentKind : std::uint8_t { city, road, river, field, monastery, garden };

enum class FigureKind : std::uint8_t { meeple, big_meeple, abbot, builder, pig };
inline constexpr std::array all_figure_kinds{FigureKind::meeple, FigureKind::big_meeple, FigureKind::abbot,
                                             FigureKind::builder, FigureKind::pig};
constexpr bool is_follower(FigureKind kind) { return kind != FigureKind::builder && kind != FigureKind::pig; }

enum class Good : std::uint8_t { wine, grain, cloth };
inline constexpr std::array all_goods{Good::wine, Good::grain, Good::cloth};

/// What may be printed on a segment.
enum class Mark : std::uint8_t { wine, grain, cloth, coat_of_arms, inn, cathedral, princess, pigsty, shrine };
constexpr Mark mark_of(Good good) { return static_cast<Mark>(good); }

/// A tile design. `find_design` gives the one for an id; the numbers are not stable between releases.
enum class DesignId : std::uint8_t {};

/// A segment's place in its design's list. Rotation does not change it.
enum class SegmentIndex : std::uint8_t {};

/// One segment of one tile on the table.
struct Spot {
    Cell cell;
    SegmentIndex segment{};
    friend constexpr auto operator<=>(Spot, Spot) = default;
};

struct Tile {
    DesignId design{};
    Cell cell;
    Rotation rotation = Rotation::r0;
    friend constexpr bool operator==(Tile, Tile) = default;
};

struct Figure {
    Seat owner{};
    FigureKind kind = FigureKind::meeple;
    Spot spot;
    bool with_fairy = false;
    friend constexpr bool operator==(Figure, Figure) = default;
};

/// The parts of the City of Carcassonne, where followers wait. Two bytes leave `Move` no padding at its end, which
/// would make it slow to copy.
enum class Quarter : std::uint16_t { castle, blacksmith, cathedral, market };
inline constexpr std::array all_quarters{Quarter::castle, Quarter::blacksmith, Quarter::cathedral, Quarter::market};

/// The quarter whose followers are deployed to a kind of feature, if any.
constexpr std::optional<Quarter> quarter_for(SegmentKind kind) {
    switch (kind) {
        case SegmentKind::city: return Quarter::castle;
        case SegmentKind::road: return Quarter::blacksmith;
        case SegmentKind::monastery: return Quarter::cathedral;
        case SegmentKind::field: return Quarter::market;
        case SegmentKind::river:
        case SegmentKind::garden: break;
    }
    return std::nullopt;
}

/// A follower in the City: out of the supply, and in no feature.
struct Waiting {
    Seat owner{};
    FigureKind kind = FigureKind::meeple;
    Quarter quarter = Quarter::castle;
    friend constexpr bool operator==(Waiting, Waiting) = default;
};

/// What is held by whoever finished the largest feature of a kind.
enum class Title : std::uint8_t { king, robber };
inline constexpr std::array all_titles{Title::king, Title::robber};
constexpr SegmentKind kind_of(Title title) { return title == Title::king ? SegmentKind::city : SegmentKind::road; }

struct TitleHolder {
    std::optional<Seat> holder;
    int size = 0;  ///< The number of tiles to beat.
    friend constexpr bool operator==(TitleHolder, TitleHolder) = default;
};
using Titles = std::array<TitleHolder, all_titles.size()>;

}  // namespace bastide
