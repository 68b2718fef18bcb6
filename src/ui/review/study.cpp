#include "ui/review/study.hpp"

#include "record/credit.hpp"
#include "record/outcome.hpp"
#include "ui/people/names_book.hpp"
#include "ui/progress/learner.hpp"
#include "ui/review/own_move.hpp"
#include "ui/review/review_words.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui {

Study::Study(Game game)
    : game_(std::move(game)),
      players_(reviewed_players(game_, credited_players(game_))),
      review_(std::make_shared<const ai::Review>(ai::Review{ai::standings_of(game_)})) {
    for (std::size_t number = 0; number < players_.size(); ++number)
        if (credit_for(game_, seat(number)).person > 0) people_.push_back(seat(number));
}

void Study::take(App& app, std::shared_ptr<const ai::Review> review) {
    review_ = std::move(review);
    hand_out_practice(app);
}

// A lone person is whoever is learning, unless both have names and those differ.
bool Study::is_learners(const App& app, Seat player) const {
    const std::string learner = learner_name(app);
    const Player& seated = game_.player(player);
    if (learner.empty() || is_named_for_colour(seated)) return people_.size() == 1;
    return person_key(present_name(app, seated.name)) == person_key(learner);
}

Seat Study::first_seat(const App& app) const {
    const Set<Seat> winners = outcome_of(game_).winners;
    const auto claim = [&](Seat player) { return std::pair(is_learners(app, player), !winners.has(player)); };
    return people_.empty() ? seat(0) : std::ranges::max(people_, {}, claim);
}

bool Study::knows_person(const App& app, Seat player) const {
    return persons_.contains(player) || is_learners(app, player);
}

void Study::set_person(App& app, Seat player, std::optional<std::string> person) {
    persons_[player] = std::move(person);
    hand_out_practice(app);
}

std::optional<std::string> Study::practised_by(Seat player) const {
    const auto found = practised_by_.find(player);
    return found != practised_by_.end() ? std::optional(found->second) : std::nullopt;
}

void Study::hand_out_practice(App& app) {
    for (Seat player : people_) {
        if (practised_by_.contains(player) || !knows_person(app, player)) continue;
        const std::optional<std::string> person = persons_.contains(player) ? persons_[player] : learner_name(app);
        if (!person) continue;
        for (const Slip& slip : questions(player)) {
            add_to_practice(app, *person,
                            {.kind = Exercise::Kind::own_move,
                             .code = code_of(own_move_of(game_, slip)),
                             .subject = slip.theme ? Subject(*slip.theme) : Subject(OwnGames{})});
            practised_by_[player] = *person;
        }
    }
}

std::vector<Study::Slip> Study::questions(Seat player) const {
    std::vector<Slip> slips = account(player).slips;
    std::erase_if(slips, [](const Slip& slip) { return !slip.is_question; });
    std::ranges::sort(slips, {}, &Slip::moment);
    return slips;
}

std::optional<Study::Slip> Study::next_question(Seat player) const {
    for (const Slip& slip : questions(player))
        if (is_secret(slip)) return slip;
    return std::nullopt;
}

std::optional<Grade> Study::grade_of(const Slip& slip) const {
    const auto found = answers_.find(slip.moment);
    return found != answers_.end() ? found->second : std::nullopt;
}

}  // namespace bastide::ui
