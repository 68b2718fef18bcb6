#include "ui/words/surprises.hpp"

#include "rules/survey.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// The finished cities of this field for which another field is paid too.
long cities_paid_twice(const Feature& field, std::span<const Award> scoring) {
    const auto pays_another = [&](const Feature::City& city) {
        return city.finished && std::ranges::any_of(scoring, [&](const Award& other) {
                   return other.source == Source::field && other.feature.segments != field.segments &&
                          std::ranges::find(other.feature.cities, city.segments, &Feature::City::segments) !=
                              other.feature.cities.end();
               });
    };
    return std::ranges::count_if(field.cities, pays_another);
}

}  // namespace

bool has_big_meeple(std::span<const Figure> figures) {
    return std::ranges::find(figures, FigureKind::big_meeple, &Figure::kind) != figures.end();
}

Sentences surprises_of_contest(const Scores& strength, std::span<const Figure> figures,
                               std::span<const Player> players) {
    const Set<Seat> leaders = leaders_of(strength);
    Set<Seat> outnumbered;
    for (std::size_t player = 0; player < players.size(); ++player)
        if (strength[player] > 0 && !leaders.has(seat(player))) outnumbered.add(seat(player));

    Sentences told;
    if (has_big_meeple(figures) && leaders.size() + outnumbered.size() > 1)
        told.push_back(say("A big meeple counts as two."));
    if (leaders.size() > 1) told.push_back(say("A tie pays each leader in full."));
    if (!outnumbered.empty())
        told.push_back(say_count("{names} is outnumbered and gets nothing.", "{names} are outnumbered and get nothing.",
                                 outnumbered.size(), {{"names", names_of(outnumbered, players)}}));
    for (const Figure& figure : figures)
        if (figure.kind == FigureKind::pig && !leaders.has(figure.owner))
            told.push_back(say("{name}’s pig adds nothing: a pig helps only a leader.",
                               {{"name", name_of(players[index(figure.owner)])}}));
    return told;
}

Sentences surprises_of_count(const Feature& feature, const Sum& sum, const Rules& rules) {
    Sentences told;
    const int each = sum.lines.empty() ? 0 : sum.lines.front().each;
    if (sum.remarks.has(Remark::inn))
        told.push_back(feature.finished ? say("The inn raises it to {points} a tile.", {{"points", each}})
                                        : say("It has an inn, so unfinished it is worth nothing."));
    else if (feature.marks.has(Mark::inn))
        told.push_back(say("Its inn counts only with Inns & Cathedrals."));
    if (sum.remarks.has(Remark::cathedral))
        told.push_back(feature.finished
                           ? say("The cathedral raises each tile and coat of arms to {points}.", {{"points", each}})
                           : say("It has a cathedral, so unfinished it is worth nothing."));
    if (sum.remarks.has(Remark::two_tile_city))
        told.push_back(say("Edition {edition} pays a city of two tiles only {points} a tile.",
                           {{"edition", static_cast<int>(rules.edition)}, {"points", each}}));
    if (feature.kind == SegmentKind::road && feature.segments.size() > feature.tiles.size())
        told.push_back(say("A tile counts once, even where the road is on it twice."));
    if (feature.kind == SegmentKind::city && feature.segments.size() > feature.tiles.size())
        told.push_back(say("A tile counts once, even where the city is on it twice."));
    return told;
}

Sentences surprises_of_rivalry(const Feature& feature, const State& state) {
    if (!feature.rival) return {};
    const Feature rival = survey(state, state.board.feature_at(*feature.rival));
    const bool is_shrine = noun_for(feature) == Noun::shrine;
    if (rival.finished) {
        if (!is_losing_challenge(state, feature.segments.front())) return {};
        return {say("Its rival has been finished first, so the meeple here goes home with nothing.")};
    }
    const auto is_ours = [&](const std::array<Spot, 2>& pair) { return std::ranges::count(pair, *feature.rival) > 0; };
    if (std::ranges::none_of(challenges(state), is_ours))
        return {is_shrine ? say("A monastery is near. Once both are held, they are in a challenge.")
                          : say("A shrine is near. Once both are held, they are in a challenge.")};
    const Plural lack =
        is_shrine ? plural("A challenge: this shrine lacks {count} tile, and the monastery near it {rival}.",
                           "A challenge: this shrine lacks {count} tiles, and the monastery near it {rival}.")
                  : plural("A challenge: this monastery lacks {count} tile, and the shrine near it {rival}.",
                           "A challenge: this monastery lacks {count} tiles, and the shrine near it {rival}.");
    return {say_count(lack, std::ssize(feature.empty_cells), {{"rival", rival.empty_cells.size()}}),
            say("If one is finished first, the meeple in the other goes home with nothing.")};
}

Sentences surprises_of_field(const Feature& field, std::span<const Payment> payments, std::span<const Award> scoring,
                             std::span<const Player> players, const Rules& rules) {
    Sentences told;
    if (const auto open = std::ranges::count(field.cities, false, &Feature::City::finished); open > 0)
        told.push_back(say_count("{count} city beside it is unfinished, and pays no farmer.",
                                 "{count} cities beside it are unfinished, and pay no farmer.", open));
    if (std::ranges::any_of(field.cities, &Feature::City::is_carcassonne))
        told.push_back(say("The City of Carcassonne counts as one finished city."));
    Set<Seat> paid_once;
    for (const Payment& payment : payments)
        if (payment.sum.remarks.has(Remark::city_paid_once)) paid_once.add(payment.seat);
    if (!paid_once.empty())
        told.push_back(say("Edition 2 pays a player once for a city, and another field already pays {names}.",
                           {{"names", names_of(paid_once, players)}}));
    else if (const long shared = cities_paid_twice(field, scoring); shared > 0 && rules.edition == Edition::third)
        told.push_back(say_count("{count} of its cities also pays another field: each field is paid in full.",
                                 "{count} of its cities also pay another field: each field is paid in full.", shared));
    if (field.marks.has(Mark::pigsty) && !rules.has(Expansion::traders_builders))
        told.push_back(say("Its pigsty counts only with Traders & Builders."));
    return told;
}

}  // namespace bastide::ui
