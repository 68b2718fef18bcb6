#include "ai/advice/feature_grounds.hpp"

#include "ai/advice/count_grounds.hpp"
#include "ai/advice/dragon_grounds.hpp"

namespace bastide::ai {
namespace {

constexpr int few_tiles = 4;

class FeatureGrounds {
public:
    FeatureGrounds(const MadeMove& made, std::vector<Ground>& grounds) : made_(made), grounds_(grounds) {}

    void note_feature(FeatureId id) {
        const Feature feature = survey(made_.unscored, id);
        const bool leads = feature.leaders.has(made_.player);
        leads ? note_contest(id, feature) : note_lost_lead(id, feature);
        if (made_.is_just_finished(id)) note_finished(id, feature);
        if (feature.finished) return;
        if (!is_enclosure(feature.kind)) leads ? note_ways_into_own(id, feature) : note_way_in(id, feature);
        if (feature.kind != SegmentKind::field) leads ? note_own(id, feature) : note_rivals(id, feature);
    }

private:
    using Kind = Ground::Kind;

    void add(Ground ground) { grounds_.push_back(ground); }

    // A tile changes what fits mostly on the cells beside it.
    bool has_gap_beside_tile(const Feature& feature) const {
        return made_.is_placement() && std::ranges::any_of(feature.empty_cells, [&](Cell cell) {
                   return steps_between(cell, made_.choice.move.cell) == 1;
               });
    }

    void note_contest(FeatureId id, const Feature& feature) {
        Set<Seat> led_by;
        const bool leads_alone = feature.leaders.size() == 1;
        for (FeatureId part : made_.parts_of(id))
            if (const Set<Seat> leaders = leaders_in(made_.before, part); leads_alone || !leaders.has(made_.player))
                led_by.add(leaders);
        led_by.remove(made_.player);
        if (led_by.empty()) return;
        add({leads_alone ? Kind::takes_over : Kind::shares, feature.kind, led_by});
    }

    void note_lost_lead(FeatureId id, const Feature& feature) {
        const auto was_led = [&](FeatureId part) { return leaders_in(made_.before, part).has(made_.player); };
        if (feature.strength[made_.player] > 0 && !is_enclosure(feature.kind) &&
            std::ranges::any_of(made_.parts_of(id), was_led))
            add({Kind::outnumbered, feature.kind});
    }

    void note_finished(FeatureId id, const Feature& feature) {
        const auto meeples = static_cast<int>(std::ranges::count_if(
            feature.figures, [&](Figure figure) { return figure.owner == made_.player && is_meeple(figure.kind); }));
        const int points = worth(made_.unscored.rules, tally(made_.unscored.board, id), true).total();
        if (feature.leaders.has(made_.player)) {
            Scores rivals = strength_if_deployed(made_.unscored, made_.sequel, id);
            rivals[made_.player] = 0;
            const Kind kind = is_in_dragons_reach(id, {made_.player})                     ? Kind::finishes_for_dragon
                              : std::ranges::max(rivals) > feature.strength[made_.player] ? Kind::finishes_contested
                                                                                          : Kind::finishes;
            return add({kind, feature.kind, {}, points, meeples});
        }
        if (meeples > 0) add({Kind::frees, feature.kind, {}, 0, meeples});
        if (!is_in_dragons_reach(id, feature.leaders))
            add({Kind::finishes_for_rivals, feature.kind, feature.leaders, points});
    }

    bool is_in_dragons_reach(FeatureId id, Set<Seat> owners) const {
        for (std::size_t owner = 0; owner < made_.after.players; ++owner) {
            if (!owners.has(seat(owner))) continue;
            for (const PlacedFigure& figure : followers_in_reach(made_.after, seat(owner)))
                if (stands_in(made_.after, figure, id)) return true;
        }
        return false;
    }

    void note_way_in(FeatureId id, const Feature& feature) {
        const State& table = made_.unscored;
        if (tiles_to_come(table) < table.players - table.departed.size()) return;  // they will not draw again
        const int copies = copies_breaking_in(made_.unscored, made_.player, id);
        const auto was_shut = [&](FeatureId part) {
            return !leaders_in(made_.before, part).has(made_.player) &&
                   copies_breaking_in(made_.old_table, made_.player, part) == 0;
        };
        if (copies > 0 && std::ranges::all_of(made_.parts_of(id), was_shut))
            add({Kind::prepares_join, feature.kind, feature.leaders, 0, copies});
    }

    void note_ways_into_own(FeatureId id, const Feature& feature) {
        const ClaimedFeatures parts = made_.parts_of(id);
        if (parts.size() != 1 || !leaders_in(made_.before, parts[0]).has(made_.player)) return;
        for (std::size_t number = 0; number < made_.unscored.players; ++number) {
            const Seat rival = seat(number);
            const int earlier = feature.leaders.has(rival) ? 0 : copies_breaking_in(made_.old_table, rival, parts[0]);
            if (earlier == 0) continue;
            if (const int copies = copies_breaking_in(made_.unscored, rival, id); copies < earlier)
                add({Kind::defends, feature.kind, {rival}, 0, copies, earlier});
        }
    }

    // Finishing takes at least one more tile in each gap.
    int least_worth(FeatureId id, const Gaps& gaps) const {
        Tally counted = tally(made_.unscored.board, id);
        if (gaps.can_fill) counted.tiles += gaps.count;
        return worth(made_.unscored.rules, counted, gaps.can_fill).total();
    }

    bool could_be_finished(FeatureId id) const {
        return std::ranges::all_of(made_.parts_of(id),
                                   [&](FeatureId part) { return gaps_of(made_.old_table, part).can_fill; });
    }

    void note_own(FeatureId id, const Feature& feature) {
        const bool is_new = made_.parts_of(id).empty();
        const bool grew = made_.has_grown(id);
        if (!is_new && !grew && !has_gap_beside_tile(feature)) return;

        const Gaps gaps = gaps_of(made_.unscored, id);
        const int points = least_worth(id, gaps);
        if (is_new)
            add({gaps.can_fill ? Kind::claims : Kind::claims_for_end, feature.kind, {}, points});
        else if (grew && gaps.can_fill && is_enclosure(feature.kind))
            add({Kind::surrounds, feature.kind, {}, 0, tally(made_.unscored.board, id).tiles});
        else if (grew)
            add({gaps.can_fill ? Kind::extends : Kind::extends_for_end, feature.kind, {}, points});
        else if (gaps.has_hole && could_be_finished(id))
            add({Kind::traps_own, feature.kind});
        if (is_enclosure(feature.kind) || !(is_new || grew)) return;
        if (const int copies = copies_finishing(made_.unscored, id); copies > 0)
            add({Kind::nears_finish, feature.kind, {}, 0, copies});
    }

    void note_rivals(FeatureId id, const Feature& feature) {
        if (made_.is_last_tile() || !has_gap_beside_tile(feature) || !could_be_finished(id)) return;
        const auto tell = [&](Kind kind, int count, int earlier) {
            add({kind, feature.kind, feature.leaders, 0, count, earlier});
        };
        const Gaps gaps = gaps_of(made_.unscored, id);
        if (gaps.has_hole) return tell(Kind::traps, 0, 0);

        const ClaimedFeatures parts = made_.parts_of(id);
        if (parts.size() != 1) return;
        const Gaps earlier = gaps_of(made_.old_table, parts[0]);
        const bool is_tighter = gaps.fewest_fitting > 0 && gaps.fewest_fitting < earlier.fewest_fitting;
        if (is_tighter && gaps.fewest_fitting <= few_tiles) return tell(Kind::hinders, gaps.fewest_fitting, 0);
        if (!is_enclosure(feature.kind)) {
            if (gaps.count > earlier.count) return tell(Kind::widens, gaps.count, earlier.count);
            const int finished_it = copies_finishing(made_.old_table, parts[0]);
            const int finishing = copies_finishing(made_.unscored, id);
            if (finishing < finished_it) return tell(Kind::delays, finishing, finished_it);
            if (finishing > finished_it || gaps.count < earlier.count) return;  // on the whole, it helps them
        }
        if (is_tighter) tell(Kind::hampers, gaps.fewest_fitting, earlier.fewest_fitting);
    }

    const MadeMove& made_;
    std::vector<Ground>& grounds_;
};

}  // namespace

std::vector<Ground> grounds_of_features(const MadeMove& made, const ClaimedFeatures& held) {
    std::vector<Ground> grounds;
    for (FeatureId id : held) {
        const std::size_t known = grounds.size();
        FeatureGrounds(made, grounds).note_feature(id);
        for (Ground& ground : std::span(grounds).subspan(known)) ground.is_shrine = made.is_shrine(id);
    }
    return grounds;
}

}  // namespace bastide::ai
