// Choosing a quiz.

#include "record/text.hpp"
#include "ui/app/app.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/quiz/asking.hpp"
#include "ui/quiz/worksheet.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// The rivers change no score, so they have no place here.
constexpr std::array scoring_expansions{Expansion::abbot, Expansion::inns_cathedrals, Expansion::traders_builders,
                                        Expansion::princess_dragon};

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

    void lay_out(const App& /*app*/, Page& page) override {
        backdrop(page);
        Rect rest = dialog(page, say("Who scores how much?"), {820, 520});
        const auto row = [&](const std::string& heading, float height = button_height) {
            Rect rect = rest.cut_top(height, 12);
            page.label(rect.cut_left(120).cut_top(button_height), heading, type::name, palette::title);
            return rect;
        };
        choice(page, "topic", row(say("Topic")), names_up_to(Topic::mixed), index(quiz_.topic),
               [this](App&, std::size_t chosen) { quiz_.topic = static_cast<Topic>(chosen); });
        choice(page, "difficulty", row(say("Difficulty")), names_up_to(Difficulty::hard), index(quiz_.difficulty),
               [this](App&, std::size_t chosen) { quiz_.difficulty = static_cast<Difficulty>(chosen); });
        page.about(say("Edition"));
        choice(
            page, "edition", row(say("Edition")),
            std::array{say_as("edition", "First"), say_as("edition", "Second"), say_as("edition", "Third (today’s)")},
            index(quiz_.rules.edition) - 1,
            [this](App&, std::size_t chosen) { quiz_.rules.edition = static_cast<Edition>(chosen + 1); });
        page.about();
        lay_out_rules(page, row(say("With"), 3 * button_height));
        lay_out_seed(page, row(say("Seed")));
        lay_out_buttons(page, rest.cut_bottom(button_height + 6));
    }

private:
    void pick_seed(App& app) { seed_.set_text(std::to_string(1000 + app.random_seed() % 9000)); }

    std::optional<Quiz> chosen(App& app) const {
        Quiz quiz = quiz_;
        quiz.rules.farmers |= quiz.topic == Topic::fields;
        if (const auto seed = read_integer<std::uint32_t>(trimmed(seed_.text()))) {
            quiz.seed = *seed;
            return quiz;
        }
        app.warn(say("A seed is a whole number from 0 to {most}.", {{"most", UINT32_MAX}}));
        return std::nullopt;
    }

    void start(App& app, bool presenting) const {
        const auto quiz = chosen(app);
        if (!quiz) return;
        app.set_presenting(presenting);
        app.push(asking_screen(*quiz));
    }

    void lay_out_rules(Page& page, Rect rect) {
        const bool needs_farmers = quiz_.topic == Topic::fields;
        const auto place = [&](int at) {
            const int rows_above = at / 2;
            return Rect(rect).cut_top(button_height).column(at % 2, 2, 8).moved({0, button_height * rows_above});
        };
        toggle(
            page, "farmers", place(0), say("Farmers"), quiz_.rules.farmers || needs_farmers,
            [this](App&) { quiz_.rules.farmers = !quiz_.rules.farmers; }, !needs_farmers);
        for (int at = 1; Expansion expansion : scoring_expansions) {
            Set<Expansion>& boxes = quiz_.rules.expansions;
            toggle(page, "expansion " + std::to_string(index(expansion)), place(at++), name_of(expansion),
                   boxes.has(expansion), [&boxes, expansion](App&) {
                       boxes.has(expansion) ? boxes.remove(expansion) : boxes.add(expansion);
                   });
        }
    }

    void lay_out_seed(Page& page, Rect row) {
        seed_.lay_out(page, "seed", say("Seed"), row.cut_left(140, 6), say("A number"),
                      [this](App& app) { start(app, false); });
        button(page, "new seed", row.cut_left(button_height, 14), "", [this](App& app) { pick_seed(app); },
               {.icon = art::Icon::rotate, .tip = say("Another seed")});
        page.label(row, say("The same choices and seed give a class the same questions."), type::aside, palette::quiet);
    }

    void lay_out_buttons(Page& page, Rect row) {
        const auto print = [this](App& app) {
            if (const auto quiz = chosen(app)) app.ask(worksheet_of(*quiz, app.measure()));
        };
        button(page, "worksheet", row.column(0, 3, 10), say("Worksheet (PDF)"), print,
               {.icon = art::Icon::save,
                .tip = say("{number} questions to print, with their answers", {{"number", worksheet_questions}})});
        button(page, "present", row.column(1, 3, 10), say("Present to a class"), [this](App& app) { start(app, true); },
               {.icon = art::Icon::eye, .tip = say("Large text on a light ground (P turns it on and off)")});
        button(page, "start", row.column(2, 3, 10), say("Start the quiz"), [this](App& app) { start(app, false); },
               {.tone = Tone::primary});
        page.start_focus_on("start");
    }

    Quiz quiz_;
    TextField seed_{10};
};

}  // namespace

ScreenPtr quiz_screen() { return std::make_unique<QuizScreen>(); }

}  // namespace bastide::ui
