// A game to state rules on, in the words of a saved game.
#pragma once

#include <catch2/catch.hpp>
#include <sstream>

#include "bastide/game.hpp"
#include "record/notation.hpp"
#include "rules/setup.hpp"

namespace bastide::test {

inline constexpr Seat red = seat(0);
inline constexpr Seat blue = seat(1);
inline constexpr Seat yellow = seat(2);

using Points = std::vector<int>;
using Lines = std::vector<std::string>;

struct Setup {
    std::size_t players = 2;
    int edition = 3;
    bool farmers = true;
    Unplaceable unplaceable = Unplaceable::discard;
    Set<Expansion> with;
    std::optional<Lines> tiles;  ///< With these the game starts from a position, which the rest describe.
    Lines figures;
    Seat to_move = red;
    std::optional<Cell> fairy;
    std::optional<std::string> bag;  ///< Ids with spaces between.
    Lines waiting;
    Quarter count = Quarter::castle;
    Titles titles{};
    Scores scores{};
    bool solo = false;
    bool spare_start_tile = false;
};

template <class T>
T sound(Result<T, RecordError> read) {
    if (!read) FAIL("fault " << index(read.error().fault) << " in \"" << read.error().text << '"');
    return std::move(*read);
}

inline std::vector<DesignId> designs_in(const std::string& ids) {
    std::vector<DesignId> list;
    std::istringstream words(ids);
    for (std::string id; words >> id;) list.push_back(find_design(id).value());
    return list;
}

inline Record record_of(const Setup& setup) {
    Record record{.rules = {static_cast<Edition>(setup.edition), setup.farmers, setup.unplaceable, setup.with,
                            setup.solo, setup.spare_start_tile}};
    for (std::size_t player = 0; player < setup.players; ++player)
        record.players.push_back({"Player " + std::to_string(player + 1), all_colours.at(player)});
    if (!setup.tiles) return record;
    Position position{.scores = setup.scores,
                      .to_move = setup.to_move,
                      .fairy = setup.fairy,
                      .titles = setup.titles,
                      .count = setup.count};
    for (const std::string& tile : *setup.tiles) position.tiles.push_back(sound(read_tile(tile)));
    for (const std::string& figure : setup.figures)
        position.figures.push_back(sound(read_figure(figure, position.tiles, record.players)));
    for (const std::string& follower : setup.waiting)
        position.waiting.push_back(sound(read_waiting(follower, record.players)));
    if (setup.bag) position.bag = designs_in(*setup.bag);
    record.position = position;
    return record;
}

class Table {
public:
    explicit Table(const Setup& setup = {}) : game(sound(Game::open(record_of(setup)))) {}

    /// Fails the test on a refused move.
    template <class... Texts>
    Table& play(const std::string& move, const Texts&... rest) {
        if (const auto refused = game.play(sound(read_move(move))))
            FAIL('"' << move << "\" met objection " << index(refused->objection));
        if constexpr (sizeof...(rest) > 0) play(rest...);
        return *this;
    }
    std::optional<Refusal> refusal(const std::string& move) const { return Game(game).play(sound(read_move(move))); }
    std::optional<Objection> objection(const std::string& move) const {
        const auto refused = refusal(move);
        return refused ? std::optional(refused->objection) : std::nullopt;
    }
    bool allows(const std::string& move) const { return !refusal(move); }

    Points scores() const {
        const Scores all = game.scores();
        return {all.begin(), all.begin() + static_cast<std::ptrdiff_t>(game.players().size())};
    }
    Points final_scores() const { return Table(*this).play("end").scores(); }
    int in_supply(Seat owner, FigureKind kind = FigureKind::meeple) const { return state().in_supply(owner, kind); }
    Spot spot(const std::string& text) const { return sound(read_spot(text, game.position().tiles)); }
    const Events& events() const { return game.events(game.now()); }
    const State& state() const { return game.state(); }

    Game game;
};

/// Three finished cities in a row, with one field south of them all and another north.
inline Lines three_cities() { return {"E 0,0 0", "E 1,0 0", "E 2,0 0", "E 0,-1 180", "E 1,-1 180", "H 2,-1 0"}; }

/// A monastery at 0,0 that lacks only a tile at 1,1, where a B fits.
inline Lines monastery_all_but_one() {
    return {"B 0,0 0", "E -1,-1 0", "E 0,-1 0", "E 1,-1 0", "B -1,0 0", "B 1,0 0", "A -1,1 0", "A 0,1 0"};
}

/// The City, and these.
inline Lines city_and(Lines tiles = {}) {
    for (Tile tile : start_tiles({.expansions = {Expansion::count}})) tiles.push_back(write_tile(tile));
    return tiles;
}

/// The dragon's volcano at 0,0 and six tiles east of it. "place PD16 7,0 90" wakes it.
inline Lines dragons_lane() {
    return {"PD1 0,0 0", "U 1,0 90", "U 2,0 90", "U 3,0 90", "U 4,0 90", "U 5,0 90", "U 6,0 90"};
}

}  // namespace bastide::test
