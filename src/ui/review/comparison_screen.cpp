// A costly move beside the master's, with its theme and the ways on from it.
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/app/solo.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/progress/learner.hpp"
#include "ui/review/review_words.hpp"
#include "ui/review/slip_view.hpp"
#include "ui/review/study.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

class ComparisonScreen : public Screen {
public:
    ComparisonScreen(std::shared_ptr<Study> study, Seat player, const Study::Slip& slip)
        : study_(std::move(study)),
          player_(player),
          slip_(slip),
          view_(study_->game(), slip),
          maker_(is_shared(study_->game(), player) ? maker_words(study_->game(), slip.moment) : "") {
        study_->note_answer(slip_, std::nullopt);
    }

    News news(const App& /*app*/) const override {
        return {as_sentences({headline(slip_), view_.in_words(), theme_words(slip_)})};
    }

    void lay_out(const App& /*app*/, Page& page) override {
        backdrop(page);
        const View head = row({icon_button("back", art::Icon::left, say("Back (Esc)"), close_screen),
                               label(headline(slip_), type::heading, palette::title).grows(),
                               label(maker_, type::aside, palette::title).when(!maker_.empty())},
                              12);
        column({head, View{[this](Page& on, Rect rect) { view_.draw(on, rect); }}.grows(), hairline(), foot()}, 10)
            .on_sheet(22, 16)
            .draw(page, room_for(page, {1500, 860}));
        page.start_focus_on("onward");
    }

private:
    View foot() {
        const auto to_lesson = [this](App& app) {
            open_lesson(app, "strategy-" + std::string(word_for(*slip_.theme)));
        };
        const auto go_on = [this](App& app) {
            const std::optional<Study::Slip> next = study_->next_question(player_);
            app.pop();
            if (next) ask_about(app, study_, player_, *next);
        };
        return row({label(theme_words(slip_), type::body, palette::title).gives_way().when(slip_.theme.has_value()),
                    button("lesson", say("Learn this theme"), to_lesson, {.icon = art::Icon::book})
                        .when(slip_.theme.has_value()),
                    spring(),
                    button("try again", say("Try again from here"), [this](App& app) { try_again(app); },
                           {.icon = art::Icon::undo, .tip = say("It becomes a new game; this one is kept as it is.")}),
                    button("onward", study_->next_question(player_) ? say("Next move") : say("Back to the review"),
                           go_on, {.tone = Tone::primary})},
                   10);
    }

    // Whoever tries again is a person.
    void try_again(App& app) const {
        Game again = second_try(study_->game(), slip_.moment);
        Player player = again.player(player_);
        player.computer.reset();
        again.set_player(player_, player);
        app.go_home(table_screen(std::make_shared<Session>(std::move(again))));
    }

    std::shared_ptr<Study> study_;
    Seat player_;
    Study::Slip slip_;
    SlipView view_;
    std::string maker_;  ///< Where the seat changed hands.
};

}  // namespace

ScreenPtr comparison_screen(std::shared_ptr<Study> study, Seat player, const Study::Slip& slip) {
    return std::make_unique<ComparisonScreen>(std::move(study), player, slip);
}

}  // namespace bastide::ui
