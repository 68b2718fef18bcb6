// A game through time: play it, undo it, store it.
#pragma once

#include <memory>

#include "bastide/award.hpp"
#include "bastide/record.hpp"

namespace bastide {

struct State;

/// Moment n is the game after n moves. A copy is cheap, since moments never change and are shared.
class Game {
public:
    /// Replays a record. One with only players starts a new game.
    static Result<Game, RecordError> open(Record record);

    const Record& record() const { return record_; }
    const Rules& rules() const { return record_.rules; }
    const Terms& terms() const { return record_.terms; }
    const std::vector<Player>& players() const { return record_.players; }
    const Player& player(Seat seat) const { return record_.players[index(seat)]; }
    /// The number of moves made, which is the present moment.
    std::size_t now() const { return record_.moves.size(); }

    Step step() const;
    Seat to_move() const;
    Scores scores() const;
    Position position() const;
    /// The next draw, at the tile step.
    std::optional<DesignId> tile_in_hand() const;
    /// Beside the box nothing is dealt: there is no tile in hand, and no legal move, until it is named.
    bool awaits_tile() const;
    /// The different moves for the tile in hand or the step under way, without `end` and `leave`.
    std::vector<Move> legal_moves() const;
    /// All that followed from the move that led to a moment.
    const Events& events(std::size_t moment) const;
    /// The level of the computer that made the move at a moment before now, or none if a person did.
    std::optional<Level> made_by(std::size_t moment) const;

    /// A refused move changes nothing. Any tile that could have been drawn is accepted.
    std::optional<Refusal> play(Move move);
    /// Each goes by one move, and says whether there was one.
    bool undo();
    bool redo();

    /// Each says whether the change is one that a record can hold; if not, nothing changes.
    /// A seat keeps its head start and unknown keys, and its moves stay with whoever made them.
    bool set_player(Seat seat, const Player& player);
    bool set_title(const std::string& title);
    /// Beside the box: says which tile was drawn, or with none takes that back. False, with no change, if it can't be.
    bool name_tile(std::optional<DesignId> design);
    /// Takes time off a seat's clock, as far as it has any.
    void use_time(Seat seat, double seconds);

    /// The game as it was at a moment, with nothing to redo; the same tiles will come.
    Game up_to(std::size_t moment) const;
    /// Likewise, as the start of another game: what the file's unknown keys say of this one is left behind, and a
    /// match becomes a friendly game, since its tiles are known.
    Game branch_at(std::size_t moment) const;

    /// The engine's own view, for Bastide's other layers. `State` is not part of the public interface.
    const State& state() const { return state(now()); }
    const State& state(std::size_t moment) const;

private:
    struct Moment;

    Game() = default;
    void advance(Move move);
    void hand_over(Seat seat, std::optional<Level> computer);

    Record record_;
    std::vector<std::shared_ptr<const Moment>> moments_;
};

/// From and to the text of a record.
Result<Game, RecordError> read_game(std::string_view text);
std::string write_game(const Game& game);

}  // namespace bastide
