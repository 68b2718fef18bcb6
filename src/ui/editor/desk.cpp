#include "ui/editor/desk.hpp"

#include "ui/app/shelves.hpp"
#include "ui/editor/copy_title.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::editor {

Desk::Desk(Manuscript manuscript, std::optional<std::string> paper, bool is_borrowed)
    : manuscript_(std::move(manuscript)), paper_(std::move(paper)), is_borrowed_(is_borrowed) {}

void Desk::open_step(std::size_t number) {
    if (number >= manuscript_.size() || std::exchange(at_, number) == number) return;
    typing_in_.clear();
    note(Change::turned);
}

bool Desk::edit(App& app, const Edited& edited) { return make(app, edited, at_, Change::edited); }

bool Desk::rearrange(App& app, const Edited& edited, std::size_t then_at) {
    return make(app, edited, then_at, Change::turned);
}

bool Desk::type(App& app, const Edited& edited, const std::string& field) {
    return make(app, edited, at_, Change::typed, field);
}

bool Desk::make(App& app, const Edited& edited, std::size_t then_at, Change change, const std::string& field) {
    if (!edited) {
        app.warn(edited.error());
        app.play(Sound::refusal);
        note(Change::edited);  // so that the fields and the board go back to what is written
        return false;
    }
    note(change);
    const std::size_t before = std::exchange(at_, std::min(then_at, std::max<std::size_t>(edited->size(), 1) - 1));
    if (*edited == manuscript_) return true;
    const bool becomes_copy = !paper_ && is_borrowed_;
    if (becomes_copy) manuscript_ = titled_as_copy(app, manuscript_);
    if (std::exchange(typing_in_, field) != field || field.empty()) earlier_.push_back({manuscript_, before, at_});
    later_.clear();
    manuscript_ = becomes_copy ? titled_as_copy(app, *edited) : *edited;
    save(app);
    return true;
}

void Desk::go_through(App& app, std::vector<Version>& from, std::vector<Version>& to) {
    if (from.empty()) return;
    Version wanted = std::move(from.back());
    from.pop_back();
    const bool stays = wanted.at == at_ && wanted.left_at == at_ && wanted.manuscript.size() == manuscript_.size();
    to.push_back({std::exchange(manuscript_, std::move(wanted.manuscript)), wanted.left_at, wanted.at});
    at_ = wanted.at;
    typing_in_.clear();
    note(stays ? Change::edited : Change::turned);
    save(app);
}

void Desk::save(App& app) {
    if (!paper_) {
        paper_ = new_paper_name(app);
        if (is_borrowed_) app.notify(say("You are now editing a copy of your own. It is saved under Your lessons."));
    }
    store_paper(app, Shelf::lessons, *paper_, manuscript_.text());
}

}  // namespace bastide::ui::editor
