#include "ui/workbench/bench.hpp"

#include "rules/setup.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/refusal_words.hpp"

namespace bastide::ui::workbench {

Bench::Bench(const Record& record, std::optional<GameKey> key) : session_(*Game::open(record), std::move(key)) {
    rebuild();
}

bool Bench::change(App& app, Record next) {
    if (next == record()) return true;
    auto game = Game::open(next);
    if (!game) {
        const RecordError& error = game.error();
        app.warn(error.refusal ? describe(*error.refusal, next.players, Voice::table) : describe(error));
        app.play(Sound::refusal);
        return false;
    }
    earlier_.push_back(record());
    later_.clear();
    session_.replace(app, std::move(*game));
    rebuild();
    return true;
}

void Bench::step(App& app, std::vector<Record>& from, std::vector<Record>& to) {
    if (from.empty()) return;
    to.push_back(record());
    session_.replace(app, *Game::open(from.back()));
    from.pop_back();
    rebuild();
}

void Bench::rebuild() {
    state_ = std::make_unique<State>(*from_position(record().rules, players().size(), position()));
}

}  // namespace bastide::ui::workbench
