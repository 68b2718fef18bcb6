#include "ui/app/unsaved.hpp"

#include "record/text.hpp"
#include "ui/app/app.hpp"
#include "ui/app/screens.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr Seconds between_tries = 10;

void tell_of_copy(App& app, const GameSaved& saved) {
    app.notify(saved.had_comments
                   ? say("That file has comments, which saving would lose. It stays as it is, and this is now a copy "
                         "among your saved games.")
                   : say("This game was changed elsewhere, so yours is now kept as a game of its own."));
}

}  // namespace

const Unsaved::Entry* Unsaved::find(const GameKey& key) const {
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    return found == entries_.end() ? nullptr : &*found;
}

void Unsaved::note_asked(const GameKey& key, const std::string& text) {
    auto entry = std::ranges::find(entries_, key, &Entry::key);
    if (entry == entries_.end()) entry = entries_.insert(entry, {key});
    entry->text = text;
    ++entry->unanswered;
}

void Unsaved::note_answer(App& app, const GameSaved& saved) {
    if (!saved.failure && saved.saved_as != saved.key) tell_of_copy(app, saved);
    const auto entry = std::ranges::find(entries_, saved.key, &Entry::key);
    if (entry == entries_.end() || entry->unanswered == 0) return;
    --entry->unanswered;
    entry->failure = saved.failure ? std::optional(plain_text(*saved.failure)) : std::nullopt;
    if (saved.failure) {
        next_try_ = app.now() + between_tries;
        app.wake_at(next_try_);
    } else if (entry->unanswered == 0) {
        entries_.erase(entry);
    }
}

void Unsaved::try_again(App& app) const {
    for (const Entry& entry : entries_)
        if (entry.unanswered == 0) app.ask(SaveGame{entry.key, entry.text});
}

void Unsaved::forget(const GameKey& key) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.key == key; });
}

void Unsaved::stay() {
    quitting_ = false;
    for (Entry& entry : entries_) entry.had_last_try = false;
}

void Unsaved::remind(App& app, const Screen& shown) {
    const auto failed = std::ranges::find_if(
        entries_, [](const Entry& entry) { return entry.failure && entry.unanswered == 0 && !entry.had_last_try; });
    if (entries_.empty() || shown.tells_of_failed_save()) reminded_ = nullptr;
    if (failed != entries_.end() && !shown.tells_of_failed_save() && std::exchange(reminded_, &shown) != &shown)
        app.warn(say("The game could not be saved: {reason}", {{"reason", *failed->failure}}));
}

void Unsaved::settle(App& app) {
    if (app.now() >= next_try_) try_again(app);
    if (asking_) return;
    for (Entry& entry : entries_) {
        if (entry.unanswered > 0 || (!quitting_ && app.has_open(entry.key))) continue;
        if (std::exchange(entry.had_last_try, true)) {
            asking_ = true;
            return app.push(unsaved_dialog(entry));
        }
        app.ask(SaveGame{entry.key, entry.text});
    }
    if (entries_.empty() && std::exchange(quitting_, false)) app.ask(Quit{});
}

}  // namespace bastide::ui
