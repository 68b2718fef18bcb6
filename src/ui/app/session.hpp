#pragma once

#include <span>

#include "ui/app/app.hpp"

namespace bastide::ui {

/// A game being played, saved after every change. The table, its menu and its guests share one.
class Session {
public:
    enum class Keeping : std::uint8_t { saved, unsaved };

    /// Without a key, a saved session gets a new one when it first changes.
    explicit Session(Game game, std::optional<GameKey> key = std::nullopt, Keeping keeping = Keeping::saved);

    const Game& game() const { return game_; }
    bool is_saved() const { return keeping_ == Keeping::saved; }
    /// Whether the game has changed since this was last asked. It is for the one screen that shows the session.
    bool take_change() { return std::exchange(has_changed_, false); }
    /// The moment from which the latest change played forward; none if it did anything else.
    std::optional<std::size_t> played_from() const { return played_from_; }
    Document document() const;
    /// Why the last save failed, until one succeeds.
    const std::optional<std::string>& save_failure() const { return save_failure_; }

    /// All of the moves, or on a refusal none. Moves that begin with a draw replace a tile that awaits its figure.
    std::optional<Refusal> play(App& app, std::span<const Move> moves);
    std::optional<Refusal> play(App& app, Move move) { return play(app, std::span(&move, 1)); }

    // Each goes to the next moment at which a person has a decision, but for a figure move. In a match, only
    // within the turn.
    bool can_undo() const;
    bool can_redo() const { return !game_.record().redo.empty(); }
    void undo(App& app);
    void redo(App& app);

    /// It is saved with the next change, which running out of time is.
    void use_time(App& app, Seat seat, Seconds seconds);
    bool set_player(App& app, Seat seat, const Player& player);
    /// Puts another game on the table.
    void replace(App& app, Game game);

    void save(App& app);
    void on_result(const Input& result);

private:
    bool is_stop(std::size_t moment) const;
    void make_forced_moves();
    void changed(App& app, std::optional<std::size_t> played_from);

    Game game_;
    std::vector<Move> later_turns_;  ///< To redo, once the turn that is being mended is over.
    std::optional<GameKey> key_;
    Keeping keeping_;
    bool has_changed_ = true;
    std::optional<std::size_t> played_from_;
    std::optional<std::string> save_failure_;
};

}  // namespace bastide::ui
