#pragma once

#include <cstring>
#include <utility>

#include "rules/sites.hpp"

namespace bastide {

/// A union-find over segments. Every node points straight at its root, so that asking changes nothing,
/// and a feature's nodes form a ring, so that it can be walked.
class Features {
public:
    /// As `=`, but copies only the nodes in use.
    void assign(const Features& other) {
        count_ = other.count_;
        std::copy_n(other.nodes_.begin(), count_, nodes_.begin());
    }

    NodeId next_node() const { return static_cast<NodeId>(count_); }
    /// Each segment of a new tile begins as a feature by itself.
    void add(const Layout& layout, TileNumber tile) {
        assert(count_ + layout.segments.size() <= max_segments);
        // No member can overflow into the next, so whole nodes are added as numbers, and all eight without a branch.
        const std::uint64_t offset = as_number({static_cast<FeatureId>(count_), next_node(), tile});
        Node* const first = &nodes_[count_];
        std::array<std::uint64_t, max_segments_a_tile> added = layout.nodes;  // a copy, which cannot overlap `first`
        for (std::size_t at = 0; at < added.size(); ++at) {
            added[at] += offset;
            std::memcpy(static_cast<void*>(first + at), &added[at], sizeof(Node));
        }
        count_ += layout.segments.size();
    }

    FeatureId of(NodeId node) const { return nodes_[index(node)].root; }
    TileNumber tile(NodeId node) const { return nodes_[index(node)].tile; }
    SegmentKind kind(FeatureId feature) const { return root(feature).kind; }
    /// How many edges, or for a monastery or garden how many cells, keep it from being finished.
    int open(FeatureId feature) const { return root(feature).open; }
    int figures(FeatureId feature) const { return root(feature).figures; }
    bool is_finished(FeatureId feature) const { return open(feature) == 0 && kind(feature) != SegmentKind::field; }
    bool is_occupied(FeatureId feature) const { return figures(feature) != 0; }

    /// Every feature of a kind, oldest root first.
    FixedList<FeatureId, max_segments> all(SegmentKind of_kind) const {
        FixedList<FeatureId, max_segments> found;
        for (std::size_t node = 0; node < count_; ++node)
            if (index(nodes_[node].root) == node && nodes_[node].kind == of_kind) found.push_back(nodes_[node].root);
        return found;
    }

    template <class Visit>
    void for_each_node(FeatureId feature, Visit visit) const {
        const auto first = static_cast<NodeId>(feature);
        NodeId node = first;
        do {
            visit(node);
            node = nodes_[index(node)].next;
        } while (node != first);
    }

    /// `added` is on the newest tile, where no figure stands yet.
    FeatureId join(NodeId old, NodeId added) {
        Node& joining = nodes_[index(added)];
        if (joining.next != added) return merge(of(old), joining.root);
        const FeatureId feature = of(old);
        joining.root = feature;
        joining.next = std::exchange(root(feature).next, added);
        root(feature).open += joining.open;
        return feature;
    }
    void set_open(FeatureId feature, std::uint8_t count) { root(feature).open = count; }
    void close(FeatureId feature, std::uint8_t count) { root(feature).open -= count; }
    void count_figure(NodeId node, int change) { root(of(node)).figures += change; }

private:
    [[gnu::noinline]] FeatureId merge(FeatureId kept, FeatureId merged) {
        if (kept == merged) return kept;
        if (merged < kept) std::swap(kept, merged);  // the younger is mostly the smaller
        for_each_node(merged, [&](NodeId node) { nodes_[index(node)].root = kept; });
        Node& into = root(kept);
        Node& from = root(merged);
        std::swap(into.next, from.next);
        into.open += from.open;
        into.figures += from.figures;
        return kept;
    }
    Node& root(FeatureId feature) { return nodes_[index(feature)]; }
    const Node& root(FeatureId feature) const { return nodes_[index(feature)]; }

    std::size_t count_ = 0;
    std::array<Node, max_segments + max_segments_a_tile> nodes_{};
};

}  // namespace bastide
