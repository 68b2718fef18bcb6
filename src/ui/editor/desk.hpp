#pragma once

#include "ui/app/app.hpp"
#include "ui/authoring/manuscript.hpp"

namespace bastide::ui::editor {

/// The lesson being edited, the step that is open, and the one history of every change. Each change is saved.
class Desk {
public:
    /// What the screen has yet to follow. Each includes those before it.
    enum class Change : std::uint8_t { none, typed, edited, turned };

    /// With no `paper`, it gets a name on the shelf at its first change; if it `is_borrowed`, the teacher is told.
    Desk(Manuscript manuscript, std::optional<std::string> paper, bool is_borrowed);

    const Manuscript& manuscript() const { return manuscript_; }
    bool is_empty() const { return manuscript_.size() == 0; }
    std::size_t at() const { return at_; }
    const StepDraft& step() const { return manuscript_.step(at_); }
    std::size_t place_for_new_step() const { return is_empty() ? 0 : at_ + 1; }
    Change take_change() { return std::exchange(change_, Change::none); }

    void open_step(std::size_t number);
    /// Each of these says whether the edit could be made; if not, it tells the teacher why.
    bool edit(App& app, const Edited& edited);
    /// For steps that come, go or move.
    bool rearrange(App& app, const Edited& edited, std::size_t then_at);
    /// Typing that goes on in one field is one change to undo.
    bool type(App& app, const Edited& edited, const std::string& field);

    /// Shelves a new lesson that has had no change yet.
    void keep(App& app) {
        if (!paper_ && !is_borrowed_) save(app);
    }

    bool can_undo() const { return !earlier_.empty(); }
    bool can_redo() const { return !later_.empty(); }
    void undo(App& app) { go_through(app, earlier_, later_); }
    void redo(App& app) { go_through(app, later_, earlier_); }

private:
    /// Undoing and redoing both open the step that they change.
    struct Version {
        Manuscript manuscript;
        std::size_t at = 0;
        std::size_t left_at = 0;
    };

    bool make(App& app, const Edited& edited, std::size_t then_at, Change change, const std::string& field = {});
    void go_through(App& app, std::vector<Version>& from, std::vector<Version>& to);
    void note(Change change) { change_ = std::max(change_, change); }
    void save(App& app);

    Manuscript manuscript_;
    std::size_t at_ = 0;
    std::optional<std::string> paper_;
    bool is_borrowed_;
    std::vector<Version> earlier_;
    std::vector<Version> later_;
    std::string typing_in_;
    Change change_ = Change::turned;
};

}  // namespace bastide::ui::editor
