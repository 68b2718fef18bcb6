// The final scoring as a walk: one feature at a time, the camera going there and the scores rising.
#include "rules/survey.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/table/roster.hpp"
#include "ui/words/say.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

class FinalScoring : public Screen {
public:
    FinalScoring(const State& state, std::vector<Player> players, const Scores& before, Action done)
        : board_(Tableau(state, players)), awards_(awards_if_ended(state)), before_(before), done_(std::move(done)) {}

    bool can_present() const override { return true; }
    std::optional<Rules> rules_in_play() const override { return board_.tableau().state().rules; }

    void refresh(App& app) override {
        const Page page = app.blank_page();
        const Places where = places(page);
        board_.refresh(app, where.board);
        if (std::exchange(measured_for_, page.size()) != page.size()) measure(page, where.column.width - 40);
        const bool paid = light_ && (!page.presenting() || revealed_ >= light_->explanation.lines.size());
        if (paid == paid_) return;
        paid_ = paid;
        if (!paid) return;
        flight_ = app.animate(0.7, 0.35);
        app.play(Sound::points, flight_.end() - app.now());
    }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.key == Key::right || key.key == Key::page_down)
            forward(app, key.repeat);
        else if (key.key == Key::left || key.key == Key::page_up || key.key == Key::backspace)
            go_to(app, std::max<std::size_t>(step_, 1) - 1, true);
        else if (key.key == Key::escape || key.key == Key::end)
            finish(app);
        else
            return !key.is('e') && board_.on_key(app, key);
        return true;
    }

    News news(const App& app) const override {
        News lines;
        add_news(lines, progress(), light_ ? light_->explanation : introduction(),
                 light_ && app.presenting() ? std::min(revealed_, light_->explanation.lines.size()) : all_lines);
        if (paid_) lines.push_back(scores_in_words(board_.tableau().players(), totals(flight_.end())) + '.');
        return lines;
    }

    void on_gesture(App& app, const Gesture& gesture) override { board_.camera().on_gesture(app, gesture); }

    void lay_out(const App&, Page& page) override {
        const Places where = places(page);
        backdrop(page);
        const Grid grid = board_.grid(page.now());
        board_.draw(page, {.lights = one_or_none(light_ ? &*light_ : nullptr),
                           .numbered = !page.presenting() || revealed_ > 0});
        board_.lay_out_buttons(page, {where.board.right() - BoardView::buttons_size.width, where.board.bottom()});
        lay_out_column(page, where.column);

        const State& state = board_.tableau().state();
        const Roster roster{board_.tableau().players(), &state, totals(page.now()), state.supply};
        const Rect listed = begin_panel(page, roster, 0);
        draw_roster(page, listed, roster);
        Rect below = panel_rect(page);
        below.cut_top(listed.bottom() - below.y);
        if (!page.presenting()) draw_scored(page, below.inset(18, 6));
        if (paid_) draw_flights(page, grid, homes_in(page, listed, roster));
        read_board(page, grid, board_.tableau());
    }

private:
    struct Places {
        Rect column, board;
    };

    static Places places(const Page& page) {
        Rect rest = page.bounds().inset(10);
        rest.cut_right(panel_rect(page).width, 10);
        const Rect left = rest.cut_left(page.sizes().column, 10);
        return {left, rest};
    }

    std::string progress() const {
        return step_ > 0 ? say("{step} of {count}", {{"step", step_}, {"count", awards_.size()}}) : "";
    }

    // Step 0 introduces the walk, and step n shows award n.
    void go_to(App& app, std::size_t step, bool backwards) {
        step_ = step;
        light_ = step > 0 ? std::optional(spotlight_on(board_.tableau(), awards_[step - 1])) : std::nullopt;
        revealed_ = backwards ? all_lines : 0;
        paid_ = backwards && light_;
        flight_ = {};
        scroll_ = 0;
        board_.camera().fit(app, light_ && light_->extent ? light_->extent->inset(-0.7F) : board_.whole(), 110);
    }

    void forward(App& app, bool held = false) {
        if (app.presenting() && light_ && revealed_ < light_->explanation.lines.size())
            ++revealed_;
        else if (step_ < awards_.size())
            go_to(app, step_ + 1, false);
        else if (!held)
            finish(app);
    }

    void finish(App& app) {
        app.pop();
        app.play(Sound::finale);
        if (done_) done_(app);
    }

    Scores totals(Seconds now) const {
        Scores scores = before_;
        const bool has_arrived = paid_ && flight_.is_over(now);
        for (const Award& award : std::span(awards_).first(step_ - (light_ && !has_arrived ? 1 : 0)))
            for (const Payment& payment : award.payments) scores[payment.seat] += payment.sum.total();
        return scores;
    }

    void draw_flights(Page& page, const Grid& grid, const Homes& homes) const {
        if (flight_.is_over(page.now()) || page.now() < flight_.start) return;
        const Point from = light_->extent ? rect_of(grid, *light_->extent).centre() : page.bounds().centre();
        for (const Payment& payment : awards_[step_ - 1].payments)
            draw_points(page, hop(from, homes.points[payment.seat], ease_in_out(flight_.progress(page.now())), 50),
                        payment.sum.total(), board_.tableau().colour_of(payment.seat));
    }

    // Newest first, as many as fit.
    void draw_scored(Page& page, Rect rest) const {
        flourish(page, rest.cut_top(10, 8).centre(), 192);
        for (std::size_t award = step_; award-- > 0;) {
            const std::string line = headline(awards_[award], board_.tableau().players());
            const float height = page.height_of(line, type::small, rest.width);
            if (height + 8 > rest.height) return;
            page.paragraph(rest.cut_top(height, 5), line, type::small,
                           award + 1 == step_ ? palette::title : palette::quiet);
        }
    }

    // The sheet suits the longest explanation, so that its buttons stay under the pointer from step to step.
    void measure(const Page& page, float width) {
        text_height_ = explanation_view(introduction()).height(page, width);
        for (const Award& award : awards_) {
            const Spotlight light = spotlight_on(board_.tableau(), award);
            text_height_ =
                std::max(text_height_, explanation_view(light.explanation, light.owners).height(page, width));
        }
    }

    Explanation introduction() const {
        const State& state = board_.tableau().state();
        Explanation text{say("The game has ended")};
        const auto add = [&](bool applies, const char* line) {
            if (applies) text.lines.push_back({.text = say(line)});
        };
        const bool pays = !awards_.empty();
        add(!pays, sentence("No meeple is left on the table, so the scores stand as they are."));
        add(pays, sentence("Whatever still has someone in it is scored now, one at a time."));
        add(pays, sentence("An unfinished city pays less than a finished one would."));
        add(pays && state.rules.solo, sentence("Every colour is paid now, last or not."));
        add(std::ranges::count(awards_, Source::title, &Award::source) > 0,
            sentence("Each title pays whoever holds it."));
        add(!state.waiting.empty(), sentence("Followers who still wait in the City score nothing."));
        add(pays && state.rules.farmers, sentence("The fields come last."));
        return text;
    }

    void lay_out_column(Page& page, Rect rect) {
        const bool is_last = step_ == awards_.size() && (paid_ || !light_);
        const View text =
            light_ ? explanation_view(light_->explanation, light_->owners, page.presenting() ? revealed_ : all_lines)
                   : explanation_view(introduction());
        const View all =
            column({column({label(say("Final scoring"), type::heading, palette::title, Align::centre),
                            label(progress(), type::sum, palette::quiet, Align::centre), flourish(192)},
                           5),
                    scrolling(text, scroll_).high(text_height_ + 8),
                    button("next",
                           is_last      ? say("See the result")
                           : step_ == 0 ? say("Begin")
                                        : say("Next"),
                           [this](App& app) { forward(app); },
                           {.tone = Tone::primary, .icon = is_last ? art::Icon::crown : art::Icon::right})
                        .high(44),
                    columns({button("back", say("Back"), [this](App& app) { go_to(app, step_ - 1, true); },
                                    {.icon = art::Icon::left, .enabled = step_ > 0}),
                             button("skip", say("Skip"), [this](App& app) { finish(app); },
                                    {.icon = art::Icon::last, .tip = say("Straight to the result (Esc)")})})})
                .on_sheet();
        all.draw(page, rect.cut_top(std::min(rect.height, all.height(page, rect.width))));
        page.start_focus_on("next");
    }

    BoardView board_;
    std::vector<Award> awards_;
    Scores before_;
    Action done_;
    std::size_t step_ = 0;
    std::optional<Spotlight> light_;
    std::size_t revealed_ = 0;
    bool paid_ = false;
    Span flight_;
    float scroll_ = 0;
    Size measured_for_;
    float text_height_ = 0;
};

}  // namespace

ScreenPtr final_scoring_screen(const State& state, std::vector<Player> players, const Scores& before, Action done) {
    return std::make_unique<FinalScoring>(state, std::move(players), before, std::move(done));
}

}  // namespace bastide::ui
