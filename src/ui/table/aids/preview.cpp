#include "ui/table/aids/preview.hpp"

#include "rules/survey.hpp"
#include "rules/turn.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// By `SegmentKind`; a river never comes up, nor a field that is finished.
using BySegmentKind = std::array<const char*, 6>;

constexpr BySegmentKind finishes_for{sentence("Finishes a city: {points} for {names}."),
                                     sentence("Finishes a road: {points} for {names}."),
                                     "",
                                     "",
                                     sentence("Finishes a monastery: {points} for {names}."),
                                     sentence("Finishes a garden: {points} for {names}.")};
constexpr BySegmentKind finishes_empty{sentence("Finishes a city worth {points}, with no one in it."),
                                       sentence("Finishes a road worth {points}, with no one on it."),
                                       "",
                                       "",
                                       sentence("Finishes a monastery worth {points}, with no one in it."),
                                       sentence("Finishes a garden worth {points}, with no one in it.")};
constexpr BySegmentKind joins{sentence("Joins the cities of {names}. In the lead: {leaders}."),
                              sentence("Joins the roads of {names}. In the lead: {leaders}."), "",
                              sentence("Joins the fields of {names}. In the lead: {leaders}.")};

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
        lines.push_back(say(joins[index(feature.kind)],
                            {{"names", names_of(owners, players)}, {"leaders", names_of(feature.leaders, players)}}));
    }
}

void tell_finishes(const State& state, std::span<const Player> players, std::vector<std::string>& lines) {
    for (FeatureId id : state.board.just_finished()) {
        const Appraisal appraisal = appraise(state, state.board.spot_of(static_cast<NodeId>(id)));
        const Feature& feature = appraisal.feature;
        lines.push_back(
            say((feature.leaders.empty() ? finishes_empty : finishes_for)[index(feature.kind)],
                {{"points", appraisal.if_finished->total()}, {"names", names_of(feature.leaders, players)}}));
    }
}

}  // namespace

std::string preview_of(const Draft& draft, std::span<const Player> players) {
    if (!draft.laid()) return {};
    State after = draft.figuring()->state();
    Events events;
    play(after, draft.figuring()->chosen(), &events);

    std::vector<std::string> lines;
    tell_joins(draft, players, lines);
    tell_finishes(before_scoring(draft.base(), draft.moves()), players, lines);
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
