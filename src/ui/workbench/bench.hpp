#pragma once

#include "ui/app/session.hpp"
#include "ui/workbench/arrangement.hpp"

namespace bastide::ui::workbench {

/// The position on the workbench, with its history. Like a game, it is saved after every change.
class Bench {
public:
    /// Without a key it gets one when it first changes.
    Bench(Arrangement arrangement, std::optional<GameKey> key);
    /// For a lesson's table, which the editor saves and undoes itself.
    explicit Bench(Arrangement arrangement);

    /// Such a table has no names, goods, dragon or fairy.
    bool is_for_lesson() const { return !session_.is_saved(); }

    const Record& record() const { return session_.game().record(); }
    const Position& position() const { return *record().position; }
    const std::vector<Player>& players() const { return record().players; }
    const State& state() const { return present_.state(); }
    const Session& session() const { return session_; }

    /// Says whether the position can be; if not, it tells the player why.
    bool change(App& app, const Record& next);
    /// Puts another position there, which is no step to undo.
    void show(App& app, Arrangement next);
    bool can_undo() const { return !earlier_.empty(); }
    bool can_redo() const { return !later_.empty(); }
    void undo(App& app) { step(app, earlier_, later_); }
    void redo(App& app) { step(app, later_, earlier_); }

    bool take_change() { return session_.take_change(); }
    void on_result(const Input& result) { session_.on_result(result); }

private:
    void step(App& app, std::vector<Arrangement>& from, std::vector<Arrangement>& to);

    Arrangement present_;
    Session session_;
    std::vector<Arrangement> earlier_;
    std::vector<Arrangement> later_;
};

}  // namespace bastide::ui::workbench
