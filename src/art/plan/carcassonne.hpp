// The City of Carcassonne is planned and painted once, in units of the whole, 400 by 300. Each tile shows its part.
#pragma once

#include "art/plan/skeleton.hpp"

namespace bastide::art {

/// A closed wall, clockwise, which runs straight from each post to the next.
struct Ring {
    Line posts;
    std::vector<std::size_t> gates;  ///< The stretches that have one, each by its first post.

    Point post(std::size_t number) const { return posts[number % posts.size()]; }
    Point middle(std::size_t stretch) const { return between(post(stretch), post(stretch + 1), .5); }
    Point heading(std::size_t stretch) const { return (post(stretch + 1) - post(stretch)).unit(); }
    /// The ring moved inwards.
    Line inset(double by) const;
};

/// The fields end at the outer ring.
const Ring& outer_ring();
const Ring& inner_ring();

/// In place of `lay_ways`, for one of the City's tiles.
void lay_carcassonne(Skeleton& skeleton, DesignId design);

}  // namespace bastide::art
