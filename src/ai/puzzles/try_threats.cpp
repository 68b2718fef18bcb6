#include "ai/puzzles/try_threats.hpp"

#include <map>

#include "ai/advice/lookout.hpp"
#include "rules/farmers.hpp"
#include "rules/figures.hpp"
#include "rules/placement.hpp"
#include "rules/worth.hpp"

namespace bastide::ai {
namespace {

class ThreatFinder {
public:
    ThreatFinder(const State& state, Seat player)
        : state_(state), player_(player), rival_(state.turn.to_move), trial_(state) {
        for (const PlacedFigure& figure : state.figures) watch(figure);
    }

    std::vector<Threat> threats() {
        const std::span<const DesignId> drawable = state_.bag.drawable();
        for (DesignId design : all_designs) {
            if (!std::ranges::binary_search(drawable, design)) continue;
            of_design_.clear();
            Placements(state_, design).for_each([&](Tile tile) { try_tile(tile); });
            for (const auto& [key, found] : of_design_) {
                Found& all = all_.try_emplace(key, found).first->second;
                if (found.stake > all.stake) all = {found.reply, found.points, found.stake, all.copies, all.stakes};
                all.copies += state_.bag.count(design);
                all.stakes += found.stake * state_.bag.count(design);
            }
        }
        std::vector<Threat> threats;
        threats.reserve(all_.size());
        for (const auto& [key, all] : all_)
            threats.push_back({key.first, state_.board.spot_of(key.second), state_.board.segment_of(key.second).kind,
                               all.copies, all.reply, all.points,
                               static_cast<float>(all.stakes) / static_cast<float>(drawable.size())});
        return threats;
    }

private:
    using Kind = Threat::Kind;
    using Key = std::pair<Kind, NodeId>;
    static constexpr int meeple_stake = 4;

    struct Watched {
        NodeId node{};
        Set<Seat> leaders;
        std::vector<Cell> gaps;  // only where the player has a meeple that could be trapped
        bool hangs_on_one_tile = false;
    };
    struct Found {
        Choice reply;
        int points = 0;
        int stake = 0;
        int copies = 0;
        int stakes = 0;
    };

    bool is_told_of(NodeId node) const {
        const Segment& segment = state_.board.segment_of(node);
        return !segment.name.is_shrine && segment.kind != SegmentKind::garden && segment.kind != SegmentKind::river;
    }

    void watch(const PlacedFigure& figure) {
        constexpr int too_late_to_trap = 4;  // so near the end, a meeple would hardly have come home anyway
        const FeatureId id = state_.board.feature_of(figure.node);
        const auto root = static_cast<NodeId>(id);
        if (!is_told_of(root)) return;
        if (std::ranges::count(watched_, root, &Watched::node) == 0) watched_.push_back({root, leaders_in(state_, id)});
        if (figure.owner != player_ || !is_meeple(figure.kind) || tiles_to_come(state_) <= too_late_to_trap ||
            state_.board.features().kind(id) == SegmentKind::field)
            return;
        const Gaps gaps = gaps_of(state_, id);
        if (gaps.has_hole) return;
        Watched& own = *std::ranges::find(watched_, root, &Watched::node);
        own.gaps = survey(state_, id).empty_cells;
        own.hangs_on_one_tile = gaps.fewest_fitting == 1;
    }

    int worth_now(FeatureId id) const {
        if (trial_.board.features().kind(id) == SegmentKind::field) return field_worth(trial_, id).total();
        return worth(trial_.rules, tally(trial_.board, id), trial_.board.features().is_finished(id)).total();
    }

    void note(Key key, const Choice& reply, int points, int stake) {
        Found& best = of_design_.try_emplace(key, Found{reply, points, stake}).first->second;
        if (stake > best.stake) best = {reply, points, stake};
    }

    void try_tile(Tile tile) {
        trial_.assign(state_);
        bastide::play(trial_, Move::place(tile));
        for (const Watched& watched : watched_) look_at(watched, {Move::place(tile), Move::pass()});
        look_for_claims(tile);
    }

    void look_at(const Watched& watched, const Choice& reply) {
        const FeatureId id = trial_.board.feature_of(watched.node);
        const Set<Seat> leaders = leaders_in(trial_, id);
        const bool is_finished = trial_.board.features().is_finished(id);
        const auto add = [&](Kind kind, int halves, int extra) {
            const int points = worth_now(id);
            note({kind, watched.node}, reply, points, points * halves / 2 + extra);
        };
        if (watched.leaders.has(player_) && leaders.has(rival_)) {
            if (!leaders.has(player_))
                add(Kind::takes_over, watched.leaders.has(rival_) ? 3 : 5, 0);
            else if (!watched.leaders.has(rival_))
                add(Kind::shares, 3, 0);
        } else if (is_finished && watched.leaders.has(rival_) && leaders.has(rival_) && !leaders.has(player_)) {
            add(Kind::finishes, 1, meeple_stake);
        }
        if (is_finished || watched.gaps.empty() || of_design_.contains({Kind::traps, watched.node})) return;
        const auto is_near = [&](Cell gap) { return steps_between(gap, reply.move.cell) <= 1; };
        if ((watched.hangs_on_one_tile || std::ranges::any_of(watched.gaps, is_near)) && gaps_of(trial_, id).has_hole)
            add(Kind::traps, 0, meeple_stake);
    }

    // A tile may join several free features, and each of them is then claimed.
    void look_for_claims(Tile tile) {
        const Board& board = trial_.board;
        const NodeId first_new = state_.board.features().next_node();
        for (const Segment& segment : layout_of(tile).segments) {
            const FeatureId id = board.feature_of(*board.find(tile.cell, segment.name));
            const Move claim = Move::put(FigureKind::meeple, segment.name);
            if (static_cast<NodeId>(id) >= first_new || board.features().is_occupied(id) || refusal_of(trial_, claim))
                continue;
            const int points = worth_now(id);
            const int stake = board.features().is_finished(id) ? points : std::max(0, points - meeple_stake);
            board.features().for_each_node(id, [&](NodeId node) {
                if (node < first_new && static_cast<NodeId>(state_.board.feature_of(node)) == node)
                    note({Kind::claims, node}, {Move::place(tile), claim}, points, stake);
            });
        }
    }

    const State& state_;
    Seat player_;
    Seat rival_;
    State trial_;
    std::vector<Watched> watched_;
    std::map<Key, Found> of_design_;
    std::map<Key, Found> all_;
};

}  // namespace

std::vector<Threat> threats_to(const State& state, Seat player) {
    const Seat next = state.turn.to_move;
    if (state.turn.step != Step::tile || state.rules.solo || next == player || state.partners[player].has(next))
        return {};
    return ThreatFinder(state, player).threats();
}

}  // namespace bastide::ai
