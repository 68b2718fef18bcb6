// One look back at a game: what the master has found so far, and how far its players have got with their own moves.
#pragma once

#include <map>

#include "ai/advice/review.hpp"
#include "record/grade.hpp"
#include "ui/app/app.hpp"

namespace bastide::ui {

/// The review's screens share it. They keep copies of its slips, which `take` replaces.
class Study {
public:
    using Slip = ai::Review::Slip;

    explicit Study(Game game);

    const Game& game() const { return game_; }
    /// One for each account, named for whoever made its moves.
    const std::vector<Player>& players() const { return players_; }
    const ai::Review& review() const { return *review_; }
    const ai::Review::Account& account(Seat player) const { return review_->accounts[player]; }
    /// What has been found by now. The questions of seats whose person is known join their practice.
    void take(App& app, std::shared_ptr<const ai::Review> review);

    /// The seats that a person has played.
    const std::vector<Seat>& people() const { return people_; }
    /// The learner's if that is known, or else that of a person who lost.
    Seat first_seat(const App& app) const;
    /// Whether it is settled whose practice a seat's questions go to, be it nobody's.
    bool knows_person(const App& app, Seat player) const;
    /// A name as `Learner` takes it.
    void set_person(App& app, Seat player, std::optional<std::string> person);
    /// Who has been given the seat's questions to practise.
    std::optional<std::string> practised_by(Seat player) const;

    /// In the order of play.
    std::vector<Slip> questions(Seat player) const;
    /// The first that is still secret.
    std::optional<Slip> next_question(Seat player) const;
    /// A question whose answer has not been seen.
    bool is_secret(const Slip& slip) const { return slip.is_question && !answers_.contains(slip.moment); }
    /// One that is not asked about may share its theme with one that is.
    bool may_name_theme(Seat player, const Slip& slip) const {
        return answers_.contains(slip.moment) || !next_question(player);
    }
    std::optional<Grade> grade_of(const Slip& slip) const;
    /// The first counts. With no grade, the answer was shown without a try.
    void note_answer(const Slip& slip, std::optional<Grade> grade) { answers_.emplace(slip.moment, grade); }

private:
    bool is_learners(const App& app, Seat player) const;
    void hand_out_practice(App& app);

    Game game_;
    std::vector<Player> players_;
    std::vector<Seat> people_;
    std::shared_ptr<const ai::Review> review_;
    std::map<Seat, std::optional<std::string>> persons_;  ///< As they were said to be.
    std::map<Seat, std::string> practised_by_;
    std::map<std::size_t, std::optional<Grade>> answers_;  ///< By moment.
};

/// Over the present screen: the question about a slip, once it is known whose seat it is. That leads to the comparison.
void ask_about(App& app, const std::shared_ptr<Study>& study, Seat player, const Study::Slip& slip);
/// The move played beside the better one.
ScreenPtr comparison_screen(std::shared_ptr<Study> study, Seat player, const Study::Slip& slip);

}  // namespace bastide::ui
