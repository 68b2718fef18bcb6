// From the review to a question: whose seat it is, and then the problem.
#include "ui/forms/dialogs.hpp"
#include "ui/people/names_book.hpp"
#include "ui/progress/learner.hpp"
#include "ui/puzzles/problem.hpp"
#include "ui/review/own_move.hpp"
#include "ui/review/review_words.hpp"
#include "ui/review/study.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

ScreenPtr slip_problem_screen(const std::shared_ptr<Study>& study, Seat player, const Study::Slip& slip) {
    const std::vector<Study::Slip> all = study->questions(player);
    const auto number = std::ranges::find(all, slip.moment, &Study::Slip::moment) - all.begin() + 1;
    const OwnMove move = own_move_of(study->game(), slip);
    Problem problem{.game = move.game, .solutions = {move.better}, .played = move.played};
    problem.heading = say("Move {number} of {count}", {{"number", number}, {"count", all.size()}});
    problem.task = as_sentences({headline(slip), say("Find a better move.")});
    problem.marked = [=](App&, Grade grade) { study->note_answer(slip, grade); };
    problem.onward = say("Compare the two");
    problem.go_on = [=](App& app) { app.replace(comparison_screen(study, player, slip)); };
    return problem_screen(std::move(problem));
}

ScreenPtr whose_seat_screen(const App& app, const std::shared_ptr<Study>& study, Seat player, Action then) {
    std::vector<Option> options;
    std::vector<std::optional<std::string>> persons;
    const auto offer = [&](art::Icon picture, std::string text, std::optional<std::string> person) {
        options.push_back({art::IconPicture{picture, palette::ink}, std::move(text),
                           person ? practice_note(*person) : say("Nothing is kept for practice.")});
        persons.push_back(std::move(person));
    };
    const Player& seated = study->game().player(player);
    offer(art::Icon::person, say("I did"), learner_name(app));
    if (!is_named_for_colour(seated))
        offer(art::Icon::person, say("{name} did, who is someone else", {{"name", name_of(seated)}}),
              present_name(app, seated.name));
    offer(art::Icon::eye, say("I am only looking"), std::nullopt);
    return picker_screen(say("Who played {colour}?", {{"colour", name_of(seated.colour)}}), std::move(options),
                         std::nullopt, [=, then = std::move(then)](App& to, std::size_t chosen) {
                             study->set_person(to, player, persons[chosen]);
                             then(to);
                         });
}

}  // namespace

void ask_about(App& app, const std::shared_ptr<Study>& study, Seat player, const Study::Slip& slip) {
    const auto ask = [=](App& to) { to.push(slip_problem_screen(study, player, slip)); };
    if (study->knows_person(app, player))
        ask(app);
    else
        app.push(whose_seat_screen(app, study, player, ask));
}

}  // namespace bastide::ui
