#include "ai/puzzles/motives.hpp"

#include "ai/advice/lookout.hpp"
#include "rules/farmers.hpp"
#include "rules/figures.hpp"
#include "rules/worth.hpp"

namespace bastide::ai {
namespace {

// Rough worths, in points.
constexpr float freed_meeple = 2;
constexpr float scarce_meeple = 5;
constexpr float trapped_meeple = 5;
constexpr float expansion_prize = 4;

// The lessons on sneaking in and defending are about cities, and none is about a contest for a road.
std::optional<Theme> theme_of_contest(SegmentKind feature, Theme for_a_city) {
    if (feature == SegmentKind::field) return Theme::winning_fields;
    return feature == SegmentKind::city ? std::optional(for_a_city) : std::nullopt;
}

class MotiveFinder {
public:
    MotiveFinder(const State& state, const Choice& choice)
        : before_(state), player_(state.turn.to_move), after_(before_scoring(state, choice)), old_table_(state) {
        old_table_.bag = after_.bag;
    }

    std::optional<Motive> motive_for(const Ground& ground) const {
        std::optional<Motive> motive = weighed(ground);
        const bool is_contest = ground.kind == Kind::takes_over || ground.kind == Kind::shares;
        if (motive && is_last_turn() && !(is_contest && motive->theme)) motive->theme = Theme::last_tiles;
        return motive;
    }

private:
    using Kind = Ground::Kind;

    bool is_last_turn() const { return tiles_to_come(after_) < before_.players - before_.departed.size(); }
    bool is_own(FeatureId id) const { return leaders_in(after_, id).has(player_); }
    bool is_old(NodeId node) const { return node < after_.board.last().first_node; }
    int worth_of(FeatureId id, bool finished) const {
        return worth(after_.rules, tally(after_.board, id), finished).total();
    }

    std::optional<Motive> weighed(const Ground& ground) const {
        switch (ground.kind) {
            case Kind::takes_over:
            case Kind::shares:
            case Kind::prepares_join: return joining(ground);
            case Kind::defends: return defence(ground);
            case Kind::finishes:
            case Kind::frees: return finish(ground);
            case Kind::traps:
            case Kind::hinders:
            case Kind::widens:
            case Kind::delays:
            case Kind::hampers: return block(ground);
            case Kind::claims:
            case Kind::claims_for_end:
            case Kind::extends:
            case Kind::extends_for_end:
            case Kind::surrounds: return building(ground);
            case Kind::claims_field:
            case Kind::feeds_fields: return farming(ground);
            case Kind::recalls: return Motive{ground, Theme::keeping_meeples, {}, expansion_prize};
            case Kind::princess:
            case Kind::second_tile:
            case Kind::goods:
            case Kind::takes_title:
            case Kind::wins_challenge:
            case Kind::builder:
            case Kind::pig: return Motive{ground, {}, {}, expansion_prize};
            default: return std::nullopt;
        }
    }

    // A ground does not say which feature it tells of, so this finds a held one that answers to it.
    template <class Test>
    std::optional<FeatureId> held(SegmentKind kind, Test test) const {
        for (const PlacedFigure& figure : after_.figures)
            if (const FeatureId id = after_.board.feature_of(figure.node);
                after_.board.features().kind(id) == kind && test(id))
                return id;
        return std::nullopt;
    }

    // One who stood in it before the move: the player's own, or a rival's.
    const PlacedFigure* earlier_figure(FeatureId id, bool own) const {
        return find_figure(before_, [&](const PlacedFigure& figure) {
            return (figure.owner == player_) == own && stands_in(after_, figure, id);
        });
    }

    std::optional<Spot> spot_in(FeatureId id, bool own) const {
        const PlacedFigure* figure = earlier_figure(id, own);
        const NodeId node = figure != nullptr ? figure->node : static_cast<NodeId>(id);
        return is_old(node) ? std::optional(before_.board.spot_of(node)) : std::nullopt;
    }

    // What its holder can hope for.
    float stake_in(FeatureId id) const {
        if (after_.board.features().kind(id) != SegmentKind::field)
            return static_cast<float>(worth_of(id, will_draw(after_) || after_.board.features().is_finished(id)));
        const auto open = std::ranges::count(survey(after_, id).cities, false, &Feature::City::finished);
        return static_cast<float>(field_worth(after_, id).total() + (will_draw(after_) ? open : 0));
    }

    std::optional<Motive> joining(const Ground& ground) const {
        const bool is_done = ground.kind != Kind::prepares_join;
        const auto id = held(ground.feature, [&](FeatureId each) {
            const PlacedFigure* rival = find_figure(before_, [&](const PlacedFigure& figure) {
                if (!stands_in(after_, figure, each)) return false;
                const Set<Seat> led_by = leaders_in(before_, before_.board.feature_of(figure.node));
                const bool is_ousted = led_by.has(figure.owner) && !leaders_in(after_, each).has(figure.owner);
                return !led_by.has(player_) || (ground.kind == Kind::takes_over && is_ousted);
            });
            if (rival == nullptr) return false;
            return is_done ? is_own(each)
                           : copies_breaking_in(after_, player_, each) == ground.count &&
                                 copies_breaking_in(old_table_, player_, before_.board.feature_of(rival->node)) == 0;
        });
        if (!id) return std::nullopt;
        const float share = ground.kind == Kind::takes_over ? 1.5F : is_done ? 1 : 0.7F;
        return Motive{ground, theme_of_contest(ground.feature, Theme::sneaking_in), spot_in(*id, false),
                      share * stake_in(*id)};
    }

    // The rival with the most tiles that would have broken into the player's part of it, as a ground for shutting all
    // out.
    std::optional<Ground> threat_to(FeatureId id, Set<Seat> rivals) const {
        const PlacedFigure* own = earlier_figure(id, true);
        if (own == nullptr) return std::nullopt;
        const FeatureId part = before_.board.feature_of(own->node);
        Ground threat{Kind::defends, after_.board.features().kind(id)};
        if (is_enclosure(threat.feature) || !leaders_in(before_, part).has(player_)) return std::nullopt;
        for (std::size_t number = 0; number < before_.players; ++number) {
            const Seat rival = seat(number);
            if ((!rivals.empty() && !rivals.has(rival)) || leaders_in(after_, id).has(rival)) continue;
            if (const int copies = copies_breaking_in(old_table_, rival, part); copies > threat.earlier) {
                threat.earlier = copies;
                threat.rivals = {rival};
            }
        }
        return threat.earlier > 0 ? std::optional(threat) : std::nullopt;
    }

    std::optional<Motive> defence(const Ground& ground) const {
        const auto id = held(ground.feature, [&](FeatureId each) {
            const std::optional<Ground> threat = threat_to(each, ground.rivals);
            return threat && threat->earlier == ground.earlier;
        });
        if (!id) return std::nullopt;
        const float shut = 1 - static_cast<float>(ground.count) / static_cast<float>(ground.earlier);
        return Motive{ground, theme_of_contest(ground.feature, Theme::defending), spot_in(*id, true),
                      0.7F * shut * stake_in(*id)};
    }

    // With three or more, what is built with one rival gains on all the others.
    bool is_joint_work(FeatureId id) const {
        const int leaders = leaders_in(after_, id).size();
        return leaders > 1 && leaders < before_.players && before_.partners[player_].empty();
    }

    std::optional<Motive> finish(const Ground& ground) const {
        const auto id = held(ground.feature, [&](FeatureId each) {
            if (!after_.board.is_just_finished(each) || !has_follower(after_, player_, each)) return false;
            return ground.kind == Kind::frees ? !is_own(each) : worth_of(each, true) == ground.points;
        });
        if (!id) return std::nullopt;
        const auto points = static_cast<float>(ground.points);
        const Theme plain = is_enclosure(ground.feature) ? Theme::monasteries : Theme::quick_points;
        const std::optional<Spot> spot = spot_in(*id, true);
        if (earlier_figure(*id, true) == nullptr) return Motive{ground, plain, spot, points + 1};
        if (const std::optional<Ground> threat = threat_to(*id, {}); threat && ground.feature == SegmentKind::city)
            return Motive{*threat, Theme::defending, spot, points + freed_meeple};

        const float gain = ground.kind == Kind::frees ? 0 : points - static_cast<float>(worth_of(*id, false)) + 1;
        const float meeples = is_last_turn() ? 0 : static_cast<float>(ground.count);
        if (ground.kind == Kind::frees || (is_short_of_meeples(before_) && gain <= meeples * scarce_meeple))
            return Motive{ground, Theme::keeping_meeples, spot, gain + meeples * scarce_meeple};
        return Motive{ground, is_joint_work(*id) ? Theme::several_rivals : plain, spot, gain + meeples * freed_meeple};
    }

    std::optional<Motive> block(const Ground& ground) const {
        const auto is_beside_tile = [&](Cell cell) { return steps_between(cell, after_.board.last().cell) == 1; };
        const auto id = held(ground.feature, [&](FeatureId each) {
            if (leaders_in(after_, each) != ground.rivals) return false;
            if (std::ranges::none_of(survey(after_, each).empty_cells, is_beside_tile)) return false;
            if (ground.kind == Kind::delays) return copies_finishing(after_, each) == ground.count;
            const Gaps gaps = gaps_of(after_, each);
            if (ground.kind == Kind::traps) return gaps.has_hole;
            return (ground.kind == Kind::widens ? gaps.count : gaps.fewest_fitting) == ground.count;
        });
        if (!id) return std::nullopt;
        const float denied =
            is_enclosure(ground.feature) ? 2 : stake_in(*id) - static_cast<float>(worth_of(*id, false));
        const float share = ground.kind == Kind::traps     ? 1
                            : ground.kind == Kind::hinders ? 0.85F - 0.1F * static_cast<float>(ground.count)
                            : ground.kind == Kind::hampers ? 0.2F
                                                           : 0.35F;
        return Motive{ground, ground.kind == Kind::traps ? Theme::trapping : Theme::blocking, spot_in(*id, false),
                      share * (denied + trapped_meeple)};
    }

    // What the player's part of a feature would have paid at the end, before the move.
    int earlier_worth(FeatureId id) const {
        const PlacedFigure* own = earlier_figure(id, true);
        if (own == nullptr) return 0;
        return worth(before_.rules, tally(before_.board, before_.board.feature_of(own->node)), false).total();
    }

    std::optional<Motive> building(const Ground& ground) const {
        const bool is_claim = ground.kind == Kind::claims || ground.kind == Kind::claims_for_end;
        const auto id = held(ground.feature, [&](FeatureId each) {
            if (!is_own(each) || after_.board.features().is_finished(each)) return false;
            if (is_claim != (earlier_figure(each, true) == nullptr)) return false;
            if (ground.kind == Kind::surrounds && tally(after_.board, each).tiles != ground.count) return false;
            return worth_of(each, false) > earlier_worth(each);
        });
        if (!id) return std::nullopt;
        const Gaps gaps = gaps_of(after_, *id);
        const bool may_double = ground.feature == SegmentKind::city && gaps.can_fill;
        Motive motive{ground, {}, spot_in(*id, true)};
        motive.weight = static_cast<float>(worth_of(*id, false) - earlier_worth(*id)) * (may_double ? 1.5F : 1);
        motive.gaps = gaps.count;
        motive.fitting = gaps.fewest_fitting;
        if (is_enclosure(ground.feature))
            motive.theme = Theme::monasteries;
        else
            motive.finishing = copies_finishing(after_, *id);
        if (is_joint_work(*id)) motive.theme = Theme::several_rivals;
        return motive;
    }

    std::optional<Motive> farming(const Ground& ground) const {
        const bool is_claim = ground.kind == Kind::claims_field;
        const auto id = held(SegmentKind::field, [&](FeatureId each) {
            const PlacedFigure* own = earlier_figure(each, true);
            if (is_claim || own == nullptr)
                return is_claim && each == after_.board.feature_of(after_.figures.back().node);
            const FeatureId part = before_.board.feature_of(own->node);
            return is_own(each) && (!leaders_in(before_, part).has(player_) ||
                                    field_worth(after_, each).total() > field_worth(before_, part).total());
        });
        if (!id) return std::nullopt;
        const auto points = static_cast<float>(ground.points + ground.count);
        // A field that is won pays for that reason, which is told already.
        if (earlier_figure(*id, false) != nullptr && !is_claim &&
            !leaders_in(before_, before_.board.feature_of(earlier_figure(*id, false)->node)).has(player_))
            return std::nullopt;
        return Motive{ground, Theme::farming, spot_in(*id, true), points};
    }

    const State& before_;
    Seat player_;
    State after_;      // with the tile and the figure move, but not yet scored
    State old_table_;  // the table before, with the bag after
};

}  // namespace

std::vector<Motive> motives_of(const State& state, const Choice& choice, const std::vector<Ground>& grounds) {
    const MotiveFinder finder(state, choice);
    std::vector<Motive> motives;
    for (const Ground& ground : grounds)
        if (const std::optional<Motive> motive = finder.motive_for(ground)) motives.push_back(*motive);
    std::ranges::stable_sort(motives, std::greater{}, &Motive::weight);
    return motives;
}

bool have_one_subject(const State& state, const Motive& one, const Motive& other) {
    if (!one.feature || !other.feature)
        return one.feature == other.feature && one.ground.feature == other.ground.feature;
    return state.board.feature_at(*one.feature) == state.board.feature_at(*other.feature);
}

bool is_matched(const State& state, const Motive& motive, const std::vector<Motive>& others) {
    constexpr float nearly = 0.75F;
    return std::ranges::any_of(others, [&](const Motive& other) {
        return other.theme == motive.theme && have_one_subject(state, motive, other) &&
               other.weight >= nearly * motive.weight;
    });
}

bool is_short_of_meeples(const State& state) {
    constexpr int turns_enough = 4;
    return state.meeples_in_hand(state.turn.to_move) <= 1 && tiles_to_come(state) > turns_enough * state.players;
}

}  // namespace bastide::ai
