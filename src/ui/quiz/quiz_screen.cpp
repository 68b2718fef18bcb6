// Choosing a quiz.

#include "record/text.hpp"
#include "ui/app/app.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/progress/learner_button.hpp"
#include "ui/quiz/worksheet.hpp"
#include "ui/setup/rules_editor.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

template <class Enum>
std::vector<std::string> names_up_to(Enum last) {
    std::vector<std::string> names;
    for (std::size_t number = 0; number <= index(last); ++number) names.push_back(name_of(static_cast<Enum>(number)));
    return names;
}

class QuizScreen : public Screen {
public:
    void on_show(App& app) override {
        if (seed_.text().empty()) pick_seed(app);
    }

    void lay_out(const App& shown, Page& page) override {
        backdrop(page);
        const auto line = [](std::string heading, View content) {
            return row({column({label(std::move(heading), type::name, palette::title).high(button_height)}).wide(120),
                        std::move(content).grows()},
                       0);
        };
        const View topic = choice("topic", names_up_to(Topic::mixed), index(quiz_.topic),
                                  [this](App&, std::size_t chosen) { quiz_.topic = static_cast<Topic>(chosen); });
        const View difficulty =
            choice("difficulty", names_up_to(Difficulty::hard), index(quiz_.difficulty),
                   [this](App&, std::size_t chosen) { quiz_.difficulty = static_cast<Difficulty>(chosen); });
        const View rules =
            rules_editor(quiz_.rules, 1, {.only_scoring = true, .needs_farmers = needs_farmers(quiz_), .brief = true});
        dialog(page, say("Who scores how much?"), 980,
               column({line(say("Topic"), topic), line(say("Difficulty"), difficulty), line(say("Length"), length()),
                       line(say("With"), rules), line(say("Number"), seed()), buttons(shown)},
                      12));
        page.start_focus_on("start");
    }

private:
    void pick_seed(App& app) { seed_.set_text(std::to_string(1000 + app.random_seed() % 9000)); }

    std::optional<Quiz> chosen(App& app) const {
        Quiz quiz = quiz_;
        if (const auto seed = read_integer<std::uint32_t>(trimmed(seed_.text()))) {
            quiz.seed = *seed;
            return quiz;
        }
        app.warn(say("A quiz’s number is a whole number from 0 to {most}.", {{"most", UINT32_MAX}}));
        return std::nullopt;
    }

    void start(App& app, bool presenting) const {
        const auto quiz = chosen(app);
        if (!quiz) return;
        app.set_presenting(presenting);
        start_quiz(app, *quiz);
    }

    View length() {
        static constexpr std::array<std::optional<int>, 4> lengths{5, usual_quiz_length, 20, std::nullopt};
        std::vector<std::string> names;
        names.reserve(lengths.size());
        for (std::optional<int> count : lengths)
            names.push_back(count ? say_count("{count} question", "{count} questions", *count) : say("Without end"));
        return choice("length", names, std::ranges::find(lengths, quiz_.length) - lengths.begin(),
                      [this](App&, std::size_t chosen) { quiz_.length = lengths[chosen]; });
    }

    View seed() {
        return row(
            {seed_.view("seed", say("Number"), say("A number"), [this](App& app) { start(app, false); }).wide(140),
             icon_button("new seed", art::Icon::rotate, say("Another number"), [this](App& app) { pick_seed(app); }),
             label(say("The same choices and number give a class the same questions."), type::aside, palette::quiet)
                 .grows()});
    }

    View buttons(const App& shown) {
        const auto print = [this](App& app) {
            if (const auto quiz = chosen(app)) app.ask(worksheet_of(*quiz, app.measure()));
        };
        return columns({learner_button(shown),
                        button("worksheet", say("Worksheet (PDF)"), print,
                               {.icon = art::Icon::save,
                                .tip = say("{number} questions to print, with their answers",
                                           {{"number", worksheet_questions}})}),
                        button("present", say("Present to a class"), [this](App& app) { start(app, true); },
                               {.icon = art::Icon::eye,
                                .tip = say("Large text on a light ground (P turns it on and off)")}),
                        button("start", say("Start the quiz"), [this](App& app) { start(app, false); },
                               {.tone = Tone::primary})},
                       10)
            .high(46);
    }

    Quiz quiz_;
    TextField seed_{10};
};

}  // namespace

ScreenPtr quiz_screen() { return std::make_unique<QuizScreen>(); }

}  // namespace bastide::ui
