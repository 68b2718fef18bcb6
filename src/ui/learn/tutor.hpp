#pragma once

#include "ui/learn/lesson.hpp"
#include "ui/table/coach.hpp"

namespace bastide::ui {

/// Takes a learner through a lesson at the real table. tutor.cpp follows the lesson, and tutor_layout.cpp draws it.
class Tutor : public Coach {
public:
    Tutor(Lesson lesson, std::optional<std::size_t> place_in_course);

    void refresh(App& app, TableParts table) override;
    bool on_key(App& app, TableParts table, const KeyPressed& key) override;
    bool lets_play() const override;
    bool accepts(App& app, TableParts table, std::span<const Move> moves) override;
    bool runs_the_game() const override { return true; }
    bool is_asking() const override { return is(LessonStep::Kind::ask) && stage_ < Stage::solved; }
    std::optional<std::string> prompt() const override;
    std::optional<Document> document() const override;
    std::optional<std::string> title() const override { return lesson_.title; }
    std::span<const Cell> stars() const override;
    void add_news(const App& app, const Draft& draft, News& news) const override;
    float column_width(const Page& page) const override;
    void mark(Page& page, TableParts table, const Grid& grid) override;
    void lay_out(const App& app, Page& page, TableParts table, Rect column) override;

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

    void go_to(std::size_t number);
    void arrive(App& app, TableParts table);
    void pause(App& app);
    void begin_waiting(App& app);
    void follow_free_game(App& app, TableParts table);
    void finish_step(App& app, TableParts table);
    void walk_final_scoring(App& app, const Game& game);
    void choose(App& app, TableParts table, std::size_t choice);
    void show_me(TableParts table);
    void page_down(App& app, TableParts table);
    void go_on(App& app);
    void reply(App& app, std::string text);

    std::vector<Passage> passages(const Page& page) const;
    std::string stars_in_words(const Draft& draft) const;
    bool shows_number(const Page& page) const { return place_ && !page.presenting(); }
    void lay_out_head(Page& page, Rect& rest) const;
    void lay_out_choices(Page& page, TableParts table, Rect room);
    void lay_out_buttons(Page& page, TableParts table, Rect row);

    Lesson lesson_;
    std::optional<std::size_t> place_;
    std::size_t at_ = 0;
    Stage stage_ = Stage::arriving;
    std::optional<Seconds> move_due_;
    std::optional<std::size_t> advised_at_;  // the moment of the free game that `tip_` is for
    std::optional<std::size_t> warned_at_;
    std::string tip_;
    std::string reply_;
    std::vector<std::size_t> ruled_out_;
    bool outcome_hidden_ = false;  // in presentation mode, until Page Down
    float scroll_ = 0;
};

}  // namespace bastide::ui
