#include "ui/table/question_words.hpp"

#include "rules/one_for_each.hpp"
#include "ui/table/picking.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

// "Ada +8, Ben −3".
std::string changes_in_words(const Scores& gains, std::span<const Player> players) {
    std::vector<std::string> changes;
    for (std::size_t player = 0; player < players.size(); ++player)
        if (const int gain = gains[player]; gain != 0)
            changes.push_back(name_of(players[player]) + (gain > 0 ? " +" : " −") + std::to_string(std::abs(gain)));
    return joined(changes);
}

std::string who_waits(const State& state, std::span<const Player> players, Quarter quarter) {
    Set<Seat> owners;
    for (const Waiting& waiting : state.waiting)
        if (waiting.quarter == quarter) owners.add(waiting.owner);
    return owners.empty() ? say("Nobody waits there.")
                          : say("There he holds back {names}.", {{"names", names_of(owners, players)}});
}

std::string use_of(const State& state, Quarter quarter) {
    const std::string use = say(for_this(
        quarter, sentence("Can join a city as it is finished."), sentence("Can join a road as it is finished."),
        state.rules.has(Expansion::cult) ? sentence("Can join a monastery or shrine as it is finished.")
                                         : sentence("Can join a monastery as it is finished."),
        sentence("Can join any field at the end.")));
    return quarter == state.count ? as_sentences({use, say("The Count must leave first.")}) : use;
}

std::string totals_after(const State& state, std::span<const Player> players, Move move) {
    const Scores gains = gains_from(state, move);
    std::vector<std::string> totals;
    for (std::size_t player = 0; player < players.size(); ++player)
        totals.push_back(name_of(players[player]) + ' ' + std::to_string(state.scores[player] + gains[player]));
    State after = state;
    play(after, move);
    return say(after.turn.step == Step::score ? sentence("Then {totals}, and you choose again.")
                                              : sentence("The turn ends with {totals}."),
               {{"totals", joined(totals)}});
}

// Fields differ mostly in their cities: "Ada’s field, by 3 finished cities".
std::string field_label(const Feature& field, const std::string& title, FigureKind deployed) {
    const auto cities = std::ranges::count(field.cities, true, &Feature::City::finished);
    const std::string label = say_count("{field}, by {count} finished city", "{field}, by {count} finished cities",
                                        cities, {{"field", field.leaders.empty() ? say("A free field") : title}});
    return deployed == FigureKind::meeple ? label : labelled(name_of(deployed), label);
}

}  // namespace

std::optional<QuestionWords> question_in(const State& state, std::span<const Player> players) {
    const std::initializer_list<Named> names{{"name", name_of(players[index(state.turn.to_move)])},
                                             {"owner", name_of(players[index(state.turn.owner)])}};
    switch (state.turn.step) {
        case Step::tile:
        case Step::figure:
        case Step::dragon:
        case Step::over: break;
        case Step::deploy:
            if (state.turn.at_end)
                return QuestionWords{say("{name}, you may deploy a meeple from the market to a field.", names),
                                     say("AT THE MARKET"), say("Deploy to a field?"),
                                     say("Before the final scoring, the players take turns to move one meeple from the "
                                         "market to any field."),
                                     say("Deploy no more")};
            return QuestionWords{say("{name}, you may deploy a meeple from the City.", names), say("MAY DEPLOY"),
                                 say("Join in before the scoring?"),
                                 say("Waiting meeples may join what {owner}’s tile has finished, and go home once it "
                                     "is scored. The points hold if nobody else joins.",
                                     names),
                                 say("Deploy no one")};
        case Step::send:
            return QuestionWords{say("{name}, you may send a meeple to the City.", names), say("MAY SEND"),
                                 say("Send a meeple to the City?"),
                                 say("What you finished paid another player, and you nothing. So a meeple of yours may "
                                     "wait in a quarter, and you may then move the Count."),
                                 say("Send no one")};
        case Step::count:
            return QuestionWords{say("{name}, you may move the Count.", names), say("MAY MOVE THE COUNT"),
                                 say("Move the Count?"), say("No meeple leaves the quarter where he stands."),
                                 say("Leave him where he is")};
        case Step::score:
            return QuestionWords{
                say("Choose which feature is scored next."), say("CHOOSE THE ORDER"), say("Which is scored next?"),
                say("A feature pays only if one of its leaders is last at that moment, so the order matters."), ""};
    }
    return std::nullopt;
}

std::string answer_label(const State& state, std::span<const Player> players, Move move) {
    if (move.kind == MoveKind::pass) return question_in(state, players).value().decline;
    const auto spot = spot_of(state, move);
    if (!spot) return label_of(move);
    const Appraisal appraisal = appraise(state, *spot);
    const std::string feature = explain(appraisal, players, state).title;
    if (state.turn.at_end) return field_label(appraisal.feature, feature, move.figure);
    return move.kind == MoveKind::deploy ? labelled(name_of(move.figure), feature) : feature;
}

std::string answer_note(const State& state, std::span<const Player> players, Move move, bool with_points) {
    if (state.turn.step == Step::count)
        return who_waits(state, players, move.kind == MoveKind::count ? move.quarter : state.count);
    if (state.turn.step == Step::send) return move.kind == MoveKind::send ? use_of(state, move.quarter) : "";
    if (!with_points) return {};
    if (move.kind == MoveKind::score) return totals_after(state, players, move);
    std::string changes = changes_in_words(gains_from(state, move), players);
    if (!changes.empty()) return changes;
    return state.turn.at_end ? say("No score changes.") : say("No one scores.");
}

}  // namespace bastide::ui
