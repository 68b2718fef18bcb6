// A score that explains itself: the feature, who stood in it, and the lines of the sum.
#pragma once

#include <algorithm>
#include <vector>

#include "bastide/vocabulary.hpp"

namespace bastide {

/// What a line of a sum counts.
enum class Reason : std::uint8_t {
    tiles,
    coats_of_arms,
    own_tile,    ///< The tile of a monastery or garden.
    neighbours,  ///< The filled cells round it.
    cities,
    pig,     ///< Cities, again, for the pig.
    pigsty,  ///< Cities, again, for the pigsty.
    fairy,
    most_goods,
    roads,
};

struct ScoreLine {
    Reason reason = Reason::tiles;
    int count = 0;
    int each = 0;
    friend constexpr bool operator==(ScoreLine, ScoreLine) = default;
};

/// A rule that changed a sum from the usual.
enum class Remark : std::uint8_t {
    inn,
    cathedral,
    two_tile_city,   ///< Editions 1 and 2 pay it at the unfinished rate.
    city_paid_once,  ///< Edition 2: another field of this player's is paid for a city of this one.
    not_last,        ///< Solo: no leader is last, so the feature pays nothing.
};

struct Sum {
    std::vector<ScoreLine> lines;
    Set<Remark> remarks;

    int total() const {
        int points = 0;
        for (const ScoreLine& line : lines) points += line.count * line.each;
        return points;
    }
};

/// A feature as it stood at one moment.
struct Feature {
    struct Edge {
        Cell cell;
        Side side = Side::north;
    };
    struct City {
        std::vector<Spot> segments;
        Spot touched;  ///< One of its segments that the field borders.
        bool finished = false;
        bool is_carcassonne =
            false;  ///< The City has no segments, and `touched` is then the field's own, at its walls.
    };

    SegmentKind kind = SegmentKind::city;
    bool finished = false;
    std::vector<Spot> segments;     ///< In reading order.
    std::vector<Cell> tiles;        ///< Those that count, each once; for a monastery or garden, those round it too.
    std::vector<Edge> open_edges;   ///< Of a road or city.
    std::vector<Cell> empty_cells;  ///< Those that must be filled to finish it.
    std::vector<City> cities;       ///< Those that a field borders.
    Set<Mark> marks;
    std::vector<Figure> figures;
    Scores strength{};
    Set<Seat> leaders;
    std::optional<Spot> rival;    ///< Of a shrine, the monastery near it; of a monastery, the shrine.
    bool is_carcassonne = false;  ///< The City, as edition 1 pays farmers for it: twelve tiles and no segments.

    bool contains(Spot spot) const { return std::ranges::find(segments, spot) != segments.end(); }
};

/// The heading that points go under on the score sheet.
enum class Source : std::uint8_t { road, city, monastery, garden, field, goods, fairy, title };
enum class Occasion : std::uint8_t { finished, recalled, turn_began, game_ended };

struct Payment {
    Seat seat{};
    Sum sum;
};

struct Award {
    Source source = Source::road;
    Occasion occasion = Occasion::finished;
    /// What was scored; for the fairy, where her follower stands; for goods, nothing; for a title, the
    /// segments and tiles of all that it counts.
    /// Edition 1 pays farmers city by city: then this is the city, and `fields` are those round it.
    Feature feature;
    std::vector<Feature> fields;
    Good good = Good::wine;  ///< For `Source::goods`.
    Scores strength{};       ///< What decided who is paid: followers, or goods held.
    std::vector<Payment> payments;
    Title title = Title::king;  ///< For `Source::title`.
};

/// A figure that left the table.
struct Homecoming {
    enum class Cause : std::uint8_t { scored, recalled, eaten, princess, left_alone, owner_left, challenge };
    Figure figure;
    Cause cause = Cause::scored;
};

struct GoodsTaken {
    Seat seat{};
    Good good = Good::wine;
    int count = 0;
    Spot city;
};

/// A new size to beat. The seat may be the one that held the title already.
struct TitleTaken {
    Seat seat{};
    Title title = Title::king;
    int size = 0;
    Spot spot;
};

/// All that followed from one move without a further decision, in order within each list.
struct Events {
    std::vector<Award> awards;
    std::vector<Homecoming> homecomings;
    std::vector<GoodsTaken> goods;
    bool builder_tile = false;  ///< The same player now plays a second tile.
    bool lake_turn = false;     ///< The same player now takes a whole new turn.
    std::vector<TitleTaken> titles;
};

}  // namespace bastide
