#include <cmath>
#include <memory>

#include "ai/baselines.hpp"
#include "ai/random_play.hpp"
#include "jobs/share_out.hpp"

namespace bastide::ai {
namespace {

// A playout's reward is its margin in points, so this is in points too.
constexpr float uct_exploration = 10;
constexpr std::size_t most_uct_nodes = 4'000'000;  // bounds the memory of a long think

class UctTree {
public:
    struct Node {
        Move move;
        std::uint32_t visits = 0;
        float reward = 0;  // summed, for the player who makes the move
        std::uint32_t last_branch = 0;
    };

    UctTree(const State& root, DesignId drawn, std::uint64_t seed) : root_(root), drawn_(drawn), dice_(seed) {}

    void simulate() {
        state_.assign(root_);
        path_.clear();
        std::uint32_t at = 0;
        do {
            const Seat mover = state_.turn.to_move;
            at = select(branch_of(at, at == 0 ? drawn_ : random_draw(state_, dice_)));
            path_.emplace_back(at, mover);
            play(state_, nodes_[at].move);
        } while (nodes_[at].visits > 0 && state_.turn.step != Step::over && nodes_.size() < most_uct_nodes);
        play_out(state_, dice_, room_);
        for (const auto& [node, mover] : path_) {
            nodes_[node].reward += static_cast<float>(margin_of(state_.rules, state_.scores, mover));
            ++nodes_[node].visits;
        }
    }

    const Node& root() const { return nodes_[0]; }
    /// For the root, and for a placement. Empty if the search never went on from there.
    std::span<const Node> children(const Node& node) const {
        const Branch& branch = branches_[node.last_branch];
        return {nodes_.data() + branch.first, branch.count};
    }

private:
    // The moves after a node, for one draw.
    struct Branch {
        DesignId drawn{};
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        std::uint32_t visits = 0;
        std::uint32_t earlier = 0;  // of the same node; 0 for none
    };

    Branch& branch_of(std::uint32_t node, DesignId drawn) {
        for (std::uint32_t at = nodes_[node].last_branch; at != 0; at = branches_[at].earlier)
            if (branches_[at].drawn == drawn) return branches_[at];
        legal_moves(state_, drawn, room_);
        const Branch added{drawn, static_cast<std::uint32_t>(nodes_.size()), static_cast<std::uint32_t>(room_.size()),
                           0, nodes_[node].last_branch};
        nodes_[node].last_branch = static_cast<std::uint32_t>(branches_.size());
        for (std::size_t left = room_.size(); left > 0; --left) {  // shuffled, since untried moves are taken in order
            const std::size_t taken = dice_.below(left);
            nodes_.push_back({room_[taken]});
            room_.swap_out(taken);
        }
        return branches_.emplace_back(added);
    }

    std::uint32_t select(Branch& branch) {
        if (branch.visits < branch.count) return branch.first + branch.visits++;
        const float doubt = uct_exploration * std::sqrt(std::log(static_cast<float>(branch.visits++)));
        std::uint32_t best = branch.first;
        float best_bound = -HUGE_VALF;
        for (std::uint32_t at = branch.first; at < branch.first + branch.count; ++at) {
            const auto visits = static_cast<float>(nodes_[at].visits);
            const float bound = nodes_[at].reward / visits + doubt / std::sqrt(visits);
            if (bound <= best_bound) continue;
            best = at;
            best_bound = bound;
        }
        return best;
    }

    const State& root_;
    DesignId drawn_;
    QuickDice dice_;
    std::vector<Node> nodes_{1};
    std::vector<Branch> branches_{1};
    std::vector<std::pair<std::uint32_t, Seat>> path_;
    State state_;
    MoveList room_;
};

// Visits to each move, over all the trees.
class Poll {
public:
    void add(std::span<const UctTree::Node> nodes) {
        for (const UctTree::Node& node : nodes) {
            const auto known = std::ranges::find(votes_, node.move, &UctTree::Node::move);
            UctTree::Node& vote = known != votes_.end() ? *known : votes_.emplace_back(UctTree::Node{node.move});
            vote.visits += node.visits;
            vote.reward += node.reward;
        }
    }
    bool empty() const { return votes_.empty(); }
    Move winner() const {
        return std::ranges::max(votes_, {}, [](const auto& vote) { return std::pair(vote.visits, vote.reward); }).move;
    }

private:
    std::vector<UctTree::Node> votes_;
};

}  // namespace

Choice uct_choice(const State& state, DesignId drawn, const Budget& budget) {
    const Meter meter(budget);
    std::vector<std::unique_ptr<UctTree>> trees(budget.threads);
    jobs::share_out(trees.size(), trees.size(), [&](std::size_t, std::size_t number) {
        trees[number] = std::make_unique<UctTree>(state, drawn, budget.seed + number);
        constexpr std::size_t between_looks_at_the_clock = 16;
        std::size_t playouts = 0;
        do {
            trees[number]->simulate();
        } while (++playouts % between_looks_at_the_clock != 0 || meter.used(playouts * trees.size()) < 1);
    });

    Poll moves;
    for (const auto& tree : trees) moves.add(tree->children(tree->root()));
    const Move move = moves.winner();
    if (move.kind != MoveKind::place) return {move};
    Poll figure_moves;
    for (const auto& tree : trees)
        figure_moves.add(tree->children(*std::ranges::find(tree->children(tree->root()), move, &UctTree::Node::move)));
    return {move, figure_moves.empty() ? moves_open(before_scoring(state, {move})).front() : figure_moves.winner()};
}

}  // namespace bastide::ai
