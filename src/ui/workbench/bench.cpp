#include "ui/workbench/bench.hpp"

#include "ui/words/record_words.hpp"
#include "ui/words/refusal_words.hpp"

namespace bastide::ui::workbench {

Bench::Bench(Arrangement arrangement, std::optional<GameKey> key)
    : present_(std::move(arrangement)), session_(present_.game(), std::move(key)) {}

Bench::Bench(Arrangement arrangement)
    : present_(std::move(arrangement)), session_(present_.game(), std::nullopt, Session::Keeping::unsaved) {}

bool Bench::change(App& app, const Record& next) {
    if (next == record()) return true;
    auto arrangement = Arrangement::of(next);
    if (!arrangement) {
        const RecordError& error = arrangement.error();
        app.warn(error.refusal ? describe(*error.refusal, next.players, Voice::table) : describe(error));
        app.play(Sound::refusal);
        return false;
    }
    if (!is_for_lesson()) earlier_.push_back(present_);
    later_.clear();
    show(app, std::move(*arrangement));
    return true;
}

void Bench::step(App& app, std::vector<Arrangement>& from, std::vector<Arrangement>& to) {
    if (from.empty()) return;
    to.push_back(present_);
    show(app, std::move(from.back()));
    from.pop_back();
}

void Bench::show(App& app, Arrangement next) {
    present_ = std::move(next);
    session_.replace(app, present_.game());
}

}  // namespace bastide::ui::workbench
