#pragma once

#include "rules/state.hpp"
#include "ui/session.hpp"

namespace bastide::ui::workbench {

/// The position on the workbench, with its history. Like a game, it is saved after every change.
class Bench {
public:
    /// The record must be a bare position that the engine accepts. Without a key it gets one when it first changes.
    Bench(const Record& record, std::optional<GameKey> key);

    const Record& record() const { return session_.game().record(); }
    const Position& position() const { return *record().position; }
    const std::vector<Player>& players() const { return record().players; }
    /// It awaits a tile even if the bag is empty, so its points never include the final scoring.
    const State& state() const { return *state_; }
    const Session& session() const { return session_; }

    /// Says whether the position can be; if not, it tells the player why.
    bool change(App& app, Record next);
    bool can_undo() const { return !earlier_.empty(); }
    bool can_redo() const { return !later_.empty(); }
    void undo(App& app) { step(app, earlier_, later_); }
    void redo(App& app) { step(app, later_, earlier_); }

    void on_result(const Input& result) { session_.on_result(result); }

private:
    void step(App& app, std::vector<Record>& from, std::vector<Record>& to);
    void rebuild();

    Session session_;
    std::unique_ptr<State> state_;
    std::vector<Record> earlier_;
    std::vector<Record> later_;
};

}  // namespace bastide::ui::workbench
