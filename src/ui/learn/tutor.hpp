#pragma once

#include "ui/kit/layout.hpp"
#include "ui/learn/course.hpp"
#include "ui/table/guest.hpp"

namespace bastide::ui {

/// Takes a learner through a lesson at the real table. tutor.cpp follows the lesson, and tutor_layout.cpp draws it.
/// For a class, it opens the lesson's slide show over itself.
class Tutor : public Guest {
public:
    Tutor(Lesson lesson, std::optional<std::size_t> place_in_course, LessonRun run);

    void limit(const App& app, Allowed& allowed) const override;
    bool on(App& app, TableParts table, const TableEvent& event) override;
    void describe(Aside& aside) const override;
    void add_news(const App& app, const Draft& draft, News& news) const override;
    void mark(Page& page, TableParts table, const Grid& grid) override;
    void lay_out(Page& page, TableParts table, Rect& column) override;

private:
    enum class Stage : std::uint8_t {
        arriving,  // the step's table is not yet laid
        opening,   // the other player is about to move
        waiting,   // for the learner
        solved,    // the learner's move is being played
        done,
    };
    struct Passage {
        std::string text;
        Rgba colour = palette::ink;
        bool is_reply = false;
    };

    const LessonStep& step() const { return lesson_.steps[at_]; }
    bool is(LessonStep::Kind kind) const { return step().kind == kind; }
    bool is_last() const { return at_ + 1 == lesson_.steps.size(); }

    bool is_assigned() const { return static_cast<bool>(run_.on_attempt); }
    bool may_show_solution() const {
        return lets_play() && (!is_assigned() || has_tried_ || is(LessonStep::Kind::game));
    }
    void note_attempt(App& app, const Attempt& attempt);
    /// Any lesson but a learner's own way through the course.
    bool is_staged() const { return !place_; }
    bool chooses_among_stars() const;
    Staging staging() const;
    Rect frame() const;
    bool has_sequel() const;
    bool withholds() const;
    bool leads_to_review() const { return stage_ == Stage::done && is(LessonStep::Kind::game) && !is_reviewed_; }
    bool lets_play() const;
    void refresh(App& app, TableParts table);
    bool on_key(App& app, TableParts table, const KeyPressed& key);
    bool accepts(App& app, TableParts table, std::span<const Move> moves);
    void go_to(std::size_t number);
    void arrive(App& app, TableParts table);
    void play_opening_turn(App& app, TableParts table);
    void pause(App& app);
    void begin_waiting(App& app);
    void follow_free_game(App& app, TableParts table);
    void finish_step(App& app, TableParts table);
    void walk_final_scoring(App& app, const Game& game);
    void pick(App& app, TableParts table, std::size_t choice);
    void choose(App& app, TableParts table, std::size_t choice);
    void show_me(TableParts table);
    void open_show(App& app);
    void go_on(App& app);
    void open_short_form(App& app) const;
    void open_review(App& app, const Game& game);
    void reply(App& app, std::string text);

    std::vector<Passage> passages() const;
    std::string stars_in_words(const Draft& draft) const;
    std::span<const Cell> stars() const;
    // `zoom` enlarges each for an upright screen.
    View head(float zoom) const;
    View choices(TableParts table, float zoom);
    View side_road();
    View buttons(TableParts table, float zoom);

    Lesson lesson_;
    Document document_;
    std::optional<std::size_t> place_;
    LessonRun run_;
    std::size_t at_;
    bool is_about_tiles_alone_;
    bool has_tried_ = false;
    std::optional<std::size_t> picked_;  // a pupil's answer, until it is checked
    Seconds deaf_until_ = 0;             // to Enter, which may have been doubled on an answer
    Stage stage_ = Stage::arriving;
    std::optional<Seconds> move_due_;
    std::optional<std::size_t> advised_at_;  // the moment of the free game that `tip_` is for
    std::optional<std::size_t> warned_at_;
    std::string tip_;
    std::string reply_;
    std::vector<std::size_t> ruled_out_;
    bool is_reviewed_ = false;
    bool found_another_move_ = false;   // right, but not this task's solution
    bool replaces_their_move_ = false;  // this step goes on from the solution of such a task
    float scroll_ = 0;
};

}  // namespace bastide::ui
