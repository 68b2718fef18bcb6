// Choosing a quiz.

#include "record/text.hpp"
#include "ui/app/app.hpp"
#include "ui/app/screens.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/progress/learner_button.hpp"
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
        const View difficulty =
            choice("difficulty", names_up_to(Difficulty::hard), index(quiz_.difficulty),
                   [this](App&, std::size_t chosen) { quiz_.difficulty = static_cast<Difficulty>(chosen); });
        const View rules =
            rules_editor(quiz_.rules, 1, {.only_scoring = true, .needs_farmers = needs_farmers(quiz_), .brief = true});
        dialog(
            page, say("Who scores how much?"), 980,
            column({line(say("Topics"), topics()), line(say("Difficulty"), difficulty), line(say("Length"), length()),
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

    std::optional<Assignment> assignment(App& app) const {
        if (!quiz_.length) {
            app.warn(say("A quiz without end cannot be handed out or printed. Choose its length."));
            return std::nullopt;
        }
        const std::optional<Quiz> quiz = chosen(app);
        return quiz ? std::optional(assignment_of(*quiz)) : std::nullopt;
    }

    // Mixed stands alone, and is what is left when no other is chosen.
    void switch_topic(Topic topic) {
        std::vector<Topic> wanted = topics_of(quiz_);
        if (std::erase(wanted, topic) == 0) wanted.push_back(topic);
        std::erase(wanted, Topic::mixed);
        if (topic == Topic::mixed || wanted.empty()) wanted = {Topic::mixed};
        quiz_.topic = wanted.front();
        quiz_.other_topics = {};
        for (const Topic other : wanted) quiz_.other_topics.add(other);
    }

    View topics() {
        const std::vector<Topic> wanted = topics_of(quiz_);
        Views all;
        for (const std::string& name : names_up_to(Topic::mixed)) {
            const auto topic = static_cast<Topic>(all.size());
            const bool is_on = std::ranges::count(wanted, topic) > 0;
            all.push_back(button("topic " + std::to_string(all.size()), name,
                                 [this, topic](App&) { switch_topic(topic); },
                                 {.tone = is_on ? Tone::selected : Tone::plain,
                                  .tip = topic == Topic::mixed ? "" : say("You can choose several."),
                                  .font = type::note,
                                  .on = is_on}));
        }
        return columns(std::move(all), 6);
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
             label(say("The same choices and number give the same questions."), type::aside, palette::quiet).grows()});
    }

    View buttons(const App& shown) {
        const auto print = [this](App& app) {
            if (auto work = assignment(app)) app.push(print_screen({*std::move(work)}));
        };
        const auto hand_out = [this](App& app) {
            if (auto work = assignment(app)) app.push(hand_out_screen(*std::move(work)));
        };
        const auto present_it = [this](App& app) { start(app, true); };
        return row({learner_button(shown).wide(210),
                    columns({button("present", say("Present"), present_it,
                                    {.icon = art::Icon::projector,
                                     .tip = say("Large text on a light ground (P turns it on and off)")}),
                             button("hand out", say("Hand out"), hand_out, {.icon = art::Icon::link}),
                             button("print", say("Print"), print, {.icon = art::Icon::printer})},
                            10)
                        .grows(),
                    button("start", say("Start the quiz"), [this](App& app) { start(app, false); },
                           {.tone = Tone::primary})
                        .wide(200)},
                   10)
            .high(46);
    }

    Quiz quiz_;
    TextField seed_{10};
};

}  // namespace

ScreenPtr quiz_screen() { return std::make_unique<QuizScreen>(); }

}  // namespace bastide::ui
