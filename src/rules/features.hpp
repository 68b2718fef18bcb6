#pragma once

#include <utility>

#include "rules/sites.hpp"

namespace bastide {

/// A segment on the table, by the order in which it was laid.
enum class NodeId : std::uint16_t {};
/// A feature, by the node at its root. It names the feature only until the next tile is laid.
enum class FeatureId : std::uint16_t {};

/// A union-find over segments. Every node points straight at its root, so that asking changes nothing,
/// and a feature's nodes form a ring, so that it can be walked when it is scored.
class Features {
public:
    /// As `=`, but copies only the nodes in use.
    void assign(const Features& other) {
        count_ = other.count_;
        std::copy_n(other.nodes_.begin(), count_, nodes_.begin());
    }

    NodeId next_node() const { return static_cast<NodeId>(count_); }
    /// `open` is how many edges, or for a monastery or garden how many cells, keep it from being finished.
    void add(SegmentKind kind, TileNumber tile, std::uint8_t open) {
        assert(count_ < max_segments);
        nodes_[count_] = {static_cast<FeatureId>(count_), next_node(), 1, tile, kind, open, 0};
        ++count_;
    }

    FeatureId of(NodeId node) const { return nodes_[index(node)].root; }
    TileNumber tile(NodeId node) const { return nodes_[index(node)].tile; }
    SegmentKind kind(FeatureId feature) const { return root(feature).kind; }
    int open(FeatureId feature) const { return root(feature).open; }
    bool is_finished(FeatureId feature) const { return open(feature) == 0 && kind(feature) != SegmentKind::field; }
    bool is_occupied(FeatureId feature) const { return root(feature).figures != 0; }

    template <class Visit>
    void for_each_node(FeatureId feature, Visit visit) const {
        const auto first = static_cast<NodeId>(feature);
        NodeId node = first;
        do {
            visit(node);
            node = nodes_[index(node)].next;
        } while (node != first);
    }

    FeatureId join(NodeId one, NodeId other) {
        FeatureId kept = of(one);
        FeatureId merged = of(other);
        if (kept == merged) return kept;
        if (root(kept).size < root(merged).size) std::swap(kept, merged);
        for_each_node(merged, [&](NodeId node) { nodes_[index(node)].root = kept; });
        Node& into = root(kept);
        Node& from = root(merged);
        std::swap(into.next, from.next);
        into.size += from.size;
        into.open += from.open;
        into.figures += from.figures;
        return kept;
    }
    void close(FeatureId feature, std::uint8_t count) { root(feature).open -= count; }
    void count_figure(NodeId node, int change) { root(of(node)).figures += change; }

private:
    struct Node {
        FeatureId root{};
        NodeId next{};
        std::uint16_t size = 0;  // this, `open` and `figures` hold only at a root
        TileNumber tile{};
        SegmentKind kind{};
        std::uint8_t open = 0;
        std::uint8_t figures = 0;
    };

    Node& root(FeatureId feature) { return nodes_[index(feature)]; }
    const Node& root(FeatureId feature) const { return nodes_[index(feature)]; }

    std::uint16_t count_ = 0;
    std::array<Node, max_segments> nodes_{};
};

}  // namespace bastide
