// Asks one question of a round, and explains it on the board. The question stands over the board throughout, and the
// answer comes in the very boxes that it is typed in. For a class, it opens the round's slide show over itself.

#include "ui/app/screens.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/grid.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/progress/round.hpp"
#include "ui/quiz/answer_pad.hpp"
#include "ui/quiz/last_turn.hpp"
#include "ui/quiz/miscounts.hpp"
#include "ui/quiz/quiz_deck.hpp"
#include "ui/quiz/working.hpp"
#include "ui/table/note.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

class Asking : public Screen {
public:
    Asking(std::shared_ptr<Round> round, QuizQuestion question)
        : round_(std::move(round)),
          question_(std::move(question)),
          board_(Tableau(question_.state(), question_.players())),
          scored_(question_.state_as_scored(), question_.players()),
          pad_(question_.players()),
          steps_(working_of(question_, scored_)) {
        round_->illustrate(board_.tableau());
        Rect whole = board_.tableau().bounds();
        for (const Spotlight& light : steps_) whole = whole.joined(light.extent.value_or(whole));
        board_.set_whole(whole.inset(-0.2F));
    }

    bool can_present() const override { return !round_->plan().is_assigned; }
    std::optional<Rules> rules_in_play() const override { return question_.game.rules(); }
    void on_show(App& app) override { frame(app); }
    void refresh(App& app) override {
        if (app.presenting()) return app.is_on_top(*this) ? app.push(round_show(round_, !has_shown_)) : void();
        has_shown_ = true;
        board_.refresh(app, places(app.blank_page()).board);
    }
    void on_gesture(App& app, const Gesture& gesture) override { board_.camera().on_gesture(app, gesture); }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.key == Key::escape) {
            round_->leave(app);
        } else if (key.key == Key::f5 && can_present()) {
            app.set_presenting(true);
        } else if (key.key == Key::home) {
            frame(app);
        } else if (key.key == Key::page_down) {
            if (!key.repeat) reveal(app);
        } else if (key.key == Key::page_up) {
            if (step_ > 0U) explain_step(*step_ - 1);
        } else {
            return !step_ && pad_.on_key(key);
        }
        return true;
    }

    void lay_out(const App& /*app*/, Page& page) override {
        backdrop(page);
        const Places at = places(page);
        const auto story = [&] { draw_story(page, board_.grid(page.now()), question_); };
        const bool tells_story = !step_ || steps_[*step_].regions.empty();
        board_.draw(page, {.lights = one_or_none(step_ ? &steps_[*step_] : nullptr),
                           .under_figures = tells_story ? story : std::function<void()>(),
                           .seams = true});
        question_banner().draw(page, at.banner);
        sheet_with(step_ ? explained(steps_[*step_], guess()) : asked(page.attention().by_touch), step_.has_value())
            .draw(page, at.sheet);
        page.keep_notice_below(at.banner.bottom());
        page.start_focus_on("go on");
        if (!step_) page.walk_with_tab(pad_.typing_id());
        read_board(page, board_.grid(page.now()), board_.tableau());
    }

    News news(const App& /*app*/) const override {
        if (!step_) {
            News lines{round_->heading(), wording()};
            for (const News& more : {holdings_of(question_), figures_in_words(question_.state(), question_.players())})
                lines.insert(lines.end(), more.begin(), more.end());
            return {as_sentences(lines)};
        }
        News lines{as_sentences({verdict(), answer_of(question_), guess()})};
        add_news(lines, step_words(), steps_[*step_].explanation, all_lines);
        return lines;
    }

private:
    struct Places {
        Rect sheet, banner, board;
    };

    // The sheet spreads until all that it will ever hold fits, so that the board lies still.
    Places places(const Page& page) {
        zoom_ = is_upright(page) ? 1.5F : 1;
        Rect rest = page.bounds().inset(10);
        Views sheets{sheet_with(asked(false), false)};
        const std::string room_for_guess = " \n \n ";
        for (const Spotlight& light : steps_) sheets.push_back(sheet_with(explained(light, room_for_guess), true));
        if (is_upright(page)) {
            float height = 0;
            for (const View& sheet : sheets) height = std::max(height, sheet.height(page, rest.width));
            const Rect sheet = rest.cut_bottom(std::min(height, rest.height * 0.45F), 10);
            const Rect banner = rest.cut_top(question_banner().height(page, rest.width), 6);
            return {sheet, banner, rest};
        }
        float width = page.sizes().question;
        for (const View& sheet : sheets)
            while (sheet.height(page, width) > rest.height && width < rest.width * 0.56F) width += 30;
        const Rect sheet = rest.cut_left(width, 10);
        const Rect banner = rest.cut_top(question_banner().height(page, rest.width), 6);
        return {sheet, banner, rest};
    }

    void frame(App& app) {
        if (app.presenting()) return;
        refresh(app);
        board_.camera().fit(app, board_.whole(), 170 * zoom_);
    }

    std::string wording() const { return as_sentences({story_of(question_), say("Who scores how much?")}); }
    std::string verdict() const {
        return !was_right_ ? say("The answer") : *was_right_ ? say("Right!") : say("Not quite.");
    }
    std::string guess() const { return miscount_ ? guess_at(*miscount_) : ""; }
    std::string step_words() const {
        return say("{step} of {count}", {{"step", step_.value_or(0) + 1}, {"count", steps_.size()}});
    }
    bool has_more() const { return step_.value_or(0) + 1 < steps_.size(); }

    void explain_step(std::size_t number) {
        if (!step_) board_.show(scored_);
        step_ = number;
        scroll_ = 0;
    }
    void check(App& app) {
        if (!pad_.is_touched()) return app.notify(say("Type the points first. If nobody scores, type 0."));
        app.dismiss_notice();
        was_right_ = pad_.given() == question_.answer;
        miscount_ = miscount_behind(pad_.given(), question_);
        round_->mark(app, *was_right_ ? Grade::right : Grade::missed, pad_.given());
        app.play(*was_right_ ? Sound::success : Sound::refusal);
        explain_step(0);
    }
    // To look is to miss it.
    void reveal(App& app) {
        if (step_) return has_more() ? explain_step(*step_ + 1) : round_->go_on(app);
        if (pad_.is_touched()) return check(app);
        if (round_->plan().is_assigned) return;
        round_->mark(app, Grade::missed);
        explain_step(0);
    }

    Font sized(Font font) const { return {font.face, std::round(font.size * zoom_)}; }

    View question_banner() const {
        return paragraph(wording(), sized(type::name), palette::ink, Align::centre).middle().on_sheet(20, 12);
    }

    View head() const {
        return row({label(round_->plan().title, type::section, palette::title).grows(),
                    label(round_->heading(), type::aside, palette::quiet)});
    }

    View asked(bool by_touch) {
        Views held;
        for (const std::string& line : holdings_of(question_)) held.push_back(paragraph(line, sized(type::note)));
        const bool has_holdings = !held.empty();
        const View holdings =
            column({label(say("Before this tile"), type::aside, palette::quiet), column(std::move(held), 0)}, 0);
        return column(
            {pad_.keys(sized(type::score)), quoted(holdings, palette::gold).when(has_holdings),
             paragraph(summary_of(question_.game.rules()), type::small, palette::quiet),
             paragraph(by_touch
                           ? say("Tap a player, and then the points.")
                           : say("Pick a player and type the points. Tab goes to the next player, and Enter checks."),
                       sized(type::aside), palette::quiet)},
            10);
    }

    View explained(const Spotlight& light, const std::string& slip) const {
        const Rgba colour = !was_right_ ? palette::title : *was_right_ ? palette::go : palette::warning;
        return column({label(verdict(), sized({Face::serif, 27}), colour), paragraph(slip, sized(type::note)),
                       hairline(), large_explanation_view(light.explanation, light.owners)},
                      6);
    }

    View stepper() {
        const auto back = [this](App&) { explain_step(*step_ - 1); };
        const auto on = [this](App&) { explain_step(*step_ + 1); };
        return row({icon_button("back", art::Icon::left, say("Back (Page Up)"), back, step_ > 0U),
                    label(step_words(), type::aside, palette::quiet, Align::centre).grows(),
                    icon_button("on", art::Icon::right, say("On (Page Down)"), on, has_more())});
    }

    // Whoever was right need not hear it all.
    View main_button() {
        const auto make = [this](const std::string& text, const Action& press) {
            return button("go on", text, press, {.tone = Tone::primary, .font = sized(type::body)}).grows();
        };
        if (!step_) return make(say("Check"), [this](App& app) { check(app); });
        if (has_more() && was_right_ != true) return make(say("Explain the rest"), [this](App& app) { reveal(app); });
        const std::string last = round_->plan().is_assigned ? say("Hand in") : say("To the summary");
        return make(round_->is_last() ? last : say("Next"), [this](App& app) { round_->go_on(app); });
    }

    View sheet_with(View content, bool is_explanation) {
        const View leave = button("leave", say("Leave"), [this](App& app) { round_->leave(app); },
                                  {.tip = say("Leave (Esc)"), .focusable = false, .font = sized(type::body)});
        return column({head(), hairline(),
                       column({pad_.captions(sized(type::name)).when(is_explanation),
                               pad_.entries(sized(type::name), is_explanation ? &question_.answer : nullptr)},
                              0),
                       scrolling(std::move(content), scroll_), stepper().when(is_explanation && steps_.size() > 1),
                       row({leave, main_button()}).high(button_height * zoom_)},
                      8)
            .on_sheet();
    }

    std::shared_ptr<Round> round_;
    QuizQuestion question_;
    BoardView board_;
    Tableau scored_;
    AnswerPad pad_;

    std::vector<Spotlight> steps_;
    std::optional<std::size_t> step_;  // once the answer shows
    std::optional<bool> was_right_;
    std::optional<Miscount> miscount_;
    bool has_shown_ = false;  // other than as a slide
    float zoom_ = 1;          // an upright screen has room for larger words
    float scroll_ = 0;
};

}  // namespace

ScreenPtr question_screen(std::shared_ptr<Round> round) {
    std::optional<QuizQuestion> question = question_in(round->current());
    if (!question) return nullptr;
    return std::make_unique<Asking>(std::move(round), *std::move(question));
}

}  // namespace bastide::ui
