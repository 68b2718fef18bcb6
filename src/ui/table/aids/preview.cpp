#include "ui/table/aids/preview.hpp"

#include "rules/one_for_each.hpp"
#include "rules/survey.hpp"
#include "rules/turn.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

void tell_joins(const Draft& draft, std::span<const Player> players, std::vector<std::string>& lines) {
    const State& before = draft.base();
    const State& after = draft.figuring()->state();
    std::vector<FeatureId> told;
    for (const PlacedFigure& one : before.figures) {
        const FeatureId merged = after.board.feature_of(one.node);
        const bool is_joined = std::ranges::any_of(before.figures, [&](const PlacedFigure& other) {
            return after.board.feature_of(other.node) == merged &&
                   before.board.feature_of(other.node) != before.board.feature_of(one.node);
        });
        if (!is_joined || std::ranges::find(told, merged) != told.end()) continue;
        told.push_back(merged);
        const Feature feature = survey(after, merged);
        Set<Seat> owners;
        for (const Figure& figure : feature.figures) owners.add(figure.owner);
        lines.push_back(say(for_this(feature.kind, sentence("Joins the cities of {names}. In the lead: {leaders}."),
                                     sentence("Joins the roads of {names}. In the lead: {leaders}."), "",
                                     sentence("Joins the fields of {names}. In the lead: {leaders}."), "", ""),
                            {{"names", names_of(owners, players)}, {"leaders", names_of(feature.leaders, players)}}));
    }
}

const char* finishing_words(const Feature& feature) {
    if (feature.leaders.empty())
        return for_this(noun_for(feature), sentence("Finishes a city worth {points}, with no one in it."),
                        sentence("Finishes a road worth {points}, with no one on it."), "", "",
                        sentence("Finishes a monastery worth {points}, with no one in it."),
                        sentence("Finishes a garden worth {points}, with no one in it."),
                        sentence("Finishes a shrine worth {points}, with no one in it."));
    return for_this(noun_for(feature), sentence("Finishes a city: {points} for {names}."),
                    sentence("Finishes a road: {points} for {names}."), "", "",
                    sentence("Finishes a monastery: {points} for {names}."),
                    sentence("Finishes a garden: {points} for {names}."),
                    sentence("Finishes a shrine: {points} for {names}."));
}

void tell_finishes(const State& state, const Events& events, std::span<const Player> players,
                   std::vector<std::string>& lines) {
    for (FeatureId id : state.board.just_finished()) {
        const Spot spot = state.board.spot_of(static_cast<NodeId>(id));
        const auto unpaid = std::ranges::find_if(events.awards, [&](const Award& award) {
            return award.feature.contains(spot) && !award.payments.empty() &&
                   award.payments.front().sum.remarks.has(Remark::not_last);
        });
        const Appraisal appraisal = appraise(state, spot);
        const Feature& feature = appraisal.feature;
        lines.push_back(unpaid != events.awards.end()
                            ? headline(*unpaid, players)
                            : say(finishing_words(feature), {{"points", appraisal.if_finished->total()},
                                                             {"names", names_of(feature.leaders, players)}}));
    }
}

}  // namespace

std::string preview_of(const Draft& draft, std::span<const Player> players) {
    if (!draft.laid()) return {};
    const Figuring& figuring = *draft.figuring();
    State after = figuring.state();
    Events events;
    play_to_scoring(after, figuring.chosen(), events);

    std::vector<std::string> lines;
    tell_joins(draft, players, lines);
    if (after.turn.step == Step::score)
        lines.push_back(say("Finishes several features. You choose their order next."));
    else
        tell_finishes(before_scoring(draft.base(), draft.moves()), events, players, lines);
    State next = figuring.state();
    play(next, figuring.chosen());
    if (next.turn.step == Step::deploy && !next.turn.at_end)
        lines.push_back(say("Meeples from the City may join in before it is scored."));
    for (const Homecoming& home : events.homecomings)
        if (home.cause == Homecoming::Cause::challenge)
            lines.push_back(say("{name} loses the challenge, and gets nothing.",
                                {{"name", name_of(players[index(home.figure.owner)])}}));
    for (const TitleTaken& taken : events.titles)
        lines.push_back(say("{title}: yours, and the size to beat is {size}.",
                            {{"title", name_of(taken.title)}, {"size", taken.size}}));
    if (after.turn.step == Step::send) lines.push_back(say("You may then send a meeple to the City."));
    for (const GoodsTaken& taken : events.goods)
        lines.push_back(say("{good}: you take {count}.", {{"good", name_of(taken.good)}, {"count", taken.count}}));
    if (after.turn.step == Step::dragon) lines.push_back(say("The dragon walks before anything is scored."));
    if (draft.shown().turn.earned_second && after.turn.step != Step::over)
        lines.push_back(say("Extends your builder’s work: a second tile follows."));

    std::string text;
    for (const std::string& line : lines) text += (text.empty() ? "" : "\n") + line;
    return text;
}

}  // namespace bastide::ui
