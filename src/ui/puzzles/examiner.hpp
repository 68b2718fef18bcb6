#pragma once

#include "ai/puzzles/try_answer.hpp"
#include "ui/advice/request.hpp"
#include "ui/kit/layout.hpp"
#include "ui/puzzles/problem.hpp"
#include "ui/table/guest.hpp"

namespace bastide::ui {

/// Sets a problem at the real table. examiner.cpp judges the tries, examiner_words.cpp says what it finds, and
/// examiner_layout.cpp draws that.
class Examiner : public Guest {
public:
    explicit Examiner(Problem problem);

    void limit(const App& app, Allowed& allowed) const override;
    bool on(App& app, TableParts table, const TableEvent& event) override;
    void describe(Aside& aside) const override;
    void add_news(const App& app, const Draft& draft, News& news) const override;
    void mark(Page& page, TableParts table, const Grid& grid) override;
    void lay_out(Page& page, TableParts table, Rect& column) override;
    View panel_view(const Page& page, TableParts table) override;

private:
    enum class Stage : std::uint8_t { asking, weighing, refuted, solved, shown };
    enum class Help : std::uint8_t { none, theme, feature, space };
    /// How a try that is no solution stands to one's own game.
    enum class Verdict : std::uint8_t { none, as_good, better_than_played, as_played, no_better };
    struct Gap {
        Cell cell;
        int fitting = 0;  // tiles left
    };
    struct Passage {
        enum class Kind : std::uint8_t { task, fact, hint, wrong, right, reason, detail };
        Kind kind = Kind::reason;
        std::string text;
    };

    const State& start() const { return problem_.game.state(); }
    const ai::Choice& solution() const { return problem_.solutions.front(); }
    /// More players leave no room in the panel.
    bool has_column() const { return start().players > 2; }
    bool is_over() const { return stage_ >= Stage::solved; }
    bool offers_hint() const { return stage_ == Stage::asking && problem_.has_hints && help_ != Help::space; }
    bool offers_skip() const { return problem_.skip && !grade_; }

    bool on_key(App& app, TableParts table, const KeyPressed& key);
    void refresh(App& app, TableParts table);
    void judge(App& app, TableParts table, const ai::Choice& tried);
    void take_weight(App& app, TableParts table, const TryWeighed& weighed);
    void refute(App& app, TableParts table);
    void accept(App& app, TableParts table);
    void finish(App& app, TableParts table, Stage stage);
    void play_turn(App& app, TableParts table);
    void grade(App& app, Grade grade);
    void give_hint(App& app, TableParts table);
    void try_again(App& app, TableParts table);
    void show_solution(App& app, TableParts table);
    void light_up(const Game& game, std::optional<Spot> spot);
    void count_gaps(const State& state, Spot spot, bool only_holes);
    void light_hint();

    std::vector<Passage> passages() const;
    std::vector<Passage> question() const;
    std::vector<Passage> refutation() const;
    std::vector<Passage> reasons() const;
    std::string hint_words() const;

    View head() const;
    View buttons(const Page& page, TableParts table);
    View sheet_view(const Page& page, TableParts table);

    Problem problem_;
    Document document_;
    std::vector<ai::Ground> reasons_;  // of the first solution
    std::optional<int> best_margin_;   // if it is exact
    Rect frame_;
    bool shows_fields_ = false;

    Stage stage_ = Stage::asking;
    Help help_ = Help::none;
    std::optional<Grade> grade_;
    Request request_;

    // The latest try, or the solution once it is shown.
    ai::Choice turn_;
    std::optional<Game> after_turn_;
    std::optional<ai::TryAnswer> answer_;
    Verdict verdict_ = Verdict::none;
    std::optional<Seconds> reply_due_;
    std::optional<ai::Idea> idea_;  // of `turn_`, once it is over
    std::vector<ai::Ground> grounds_;

    std::vector<Spotlight> lights_;
    std::vector<Gap> gaps_;  // of what is lit
    std::vector<Cell> stars_;
    Span cheer_;
    float scroll_ = 0;
};

}  // namespace bastide::ui
