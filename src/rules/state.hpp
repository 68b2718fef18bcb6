#pragma once

#include <type_traits>

#include "bastide/position.hpp"
#include "rules/bag.hpp"
#include "rules/board.hpp"

namespace bastide {

inline constexpr int meeples_a_player = 7;
inline constexpr int meeples_a_solo_seat = 4;
inline constexpr std::size_t max_followers = max_players * (meeples_a_player + 2);  ///< With big meeples and abbots.
inline constexpr std::size_t max_figures = max_followers + max_players * 2;         ///< With builders and pigs.
inline constexpr int dragon_steps = 6;

constexpr bool is_meeple(FigureKind kind) { return kind == FigureKind::meeple || kind == FigureKind::big_meeple; }

/// A figure on the table. Figures have a list of their own, because they leave one at a time.
struct PlacedFigure {
    NodeId node{};
    Seat owner{};
    FigureKind kind = FigureKind::meeple;
    bool with_fairy = false;
};
using Supply = std::array<std::uint8_t, all_figure_kinds.size()>;  ///< How many of each `FigureKind` are in hand.

struct Turn {
    Seat owner{};
    Seat to_move{};  ///< Differs from the owner only during the dragon's walk and while deploying.
    Step step = Step::tile;
    bool begun = false;           ///< A tile has been drawn in it.
    bool earned_second = false;   ///< The tile just placed extends the owner's builder.
    bool is_second_tile = false;  ///< The builder's.
    bool is_last = false;         ///< Solo: the tile just placed calls for a meeple, and the seat has none.
    bool at_end = false;          ///< The tiles are played, and the market is open.

    /// A player's turn, before its first draw.
    static constexpr Turn of(Seat player) { return {.owner = player, .to_move = player}; }
};

/// Everything about one moment of a game. It is a plain value: history is a list of these, and search copies them.
/// Only the functions of this layer change it.
struct State {
    Rules rules;
    std::uint8_t players = 0;
    bool is_plain = true;  ///< No file of `mechanics/` has a say in a turn, so it can take the short way.
    Set<Seat> departed;    ///< Players who left in mid-game.
    Turn turn;
    std::uint16_t draws = 0;
    std::uint16_t stops_at = UINT16_MAX;  ///< In a short game, the number of tiles on the table at its end.
    BySeat<Set<Seat>> partners{};         ///< The others in each seat's team.
    Scores scores{};
    BySeat<Supply> supply{};
    BySeat<Goods> goods{};
    std::optional<Cell> dragon;
    FixedList<Cell, dragon_steps + 1> dragon_path;  ///< Of this walk or the last, its start included.
    std::optional<Cell> fairy;
    Titles titles{};
    FixedList<Waiting, max_followers> waiting;
    Quarter count = Quarter::castle;
    Set<Seat> done_deploying;  ///< Those who have passed in this round.
    Seat last_to_place{};      ///< The market's round begins after this seat. Not kept up in a plain game.
    FixedList<PlacedFigure, max_figures> figures;
    Bag bag;
    Board board;  ///< Last, for `assign`.

    /// As `=`, but skips the board's unused room, which is most of a state. For searches, which copy all the time.
    void assign(const State& other) {
        const auto before_board = reinterpret_cast<const char*>(&board) - reinterpret_cast<const char*>(this);
        std::memcpy(static_cast<void*>(this), &other, before_board);
        board.assign(other.board);
    }

    int dragon_steps_left() const { return dragon_steps + 1 - static_cast<int>(dragon_path.size()); }
    int in_supply(Seat seat, FigureKind kind) const { return supply[seat][index(kind)]; }
    /// Big ones too.
    int meeples_in_hand(Seat seat) const {
        return in_supply(seat, FigureKind::meeple) + in_supply(seat, FigureKind::big_meeple);
    }

    Figure figure(const PlacedFigure& standing) const {
        return {standing.owner, standing.kind, board.spot_of(standing.node), standing.with_fairy};
    }
    Seat next_after(Seat from) const {
        const auto next = [&](Seat at) { return seat(index(at) + 1 == players ? 0 : index(at) + 1); };
        from = next(from);
        if (!departed.empty()) [[unlikely]]
            while (departed.has(from)) from = next(from);
        return from;
    }
};
static_assert(std::is_trivially_copyable_v<State>);

/// How many more may be laid, the one in hand among them.
inline int tiles_to_come(const State& state) {
    return std::clamp(state.stops_at - static_cast<int>(state.board.tiles().size()), 0, state.bag.size());
}
/// Whether a short game has had its tiles. The rules would let it go on: it is for the table to play `end`.
inline bool is_cut_short(const State& state) { return state.board.tiles().size() >= state.stops_at; }

}  // namespace bastide
