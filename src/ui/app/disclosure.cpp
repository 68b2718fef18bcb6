#include "ui/app/disclosure.hpp"

namespace bastide::ui {
namespace {

Set<Aid> fields_if(bool wanted) { return wanted ? Set<Aid>{Aid::fields} : Set<Aid>{}; }

}  // namespace

Disclosure::Disclosure(Answers answers, Set<Aid> wanted) : answers_(answers), aids_(wanted) {
    if (answers == Answers::open) return;
    for (Aid unasked_answer : {Aid::forecast, Aid::fields, Aid::preview}) aids_.remove(unasked_answer);
}

Disclosure::Answers Disclosure::answers_on_screen(const App& app) {
    return app.presenting() ? Answers::on_page_down : Answers::open;
}

Disclosure Disclosure::of_game(const App& app, const Game& game) {
    if (is_match_in_play(game)) return {};
    return {answers_on_screen(app), aids_on(app, company_of(game))};
}

Disclosure Disclosure::of_lesson(const App& app, bool is_asking) {
    return {is_asking ? Answers::withheld : answers_on_screen(app), {}};
}

Disclosure Disclosure::of_problem(const App& app, bool with_bag, bool wants_fields) {
    Set<Aid> aids = fields_if(wants_fields);
    if (with_bag) aids.add(Aid::bag);
    return {answers_on_screen(app), aids};
}

Disclosure Disclosure::of_handout(bool wants_fields, bool explained) {
    return {explained ? Answers::open : Answers::withheld, fields_if(wants_fields)};
}

}  // namespace bastide::ui
