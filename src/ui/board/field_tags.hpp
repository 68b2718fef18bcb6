// The tags that tell what each farmed field is worth.
#pragma once

#include <functional>

#include "ui/board/tableau.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

struct PlacedTag {
    std::string text;
    Font font;
    Rect rect;
    /// Its farmer, if the field is too small at this zoom to hold a tag: then it stands by, on a thread.
    std::optional<Point> tied_to;
};

/// One for each of the tableau's field tags: in its own field, near its farmer, and clear of `figures` and the other
/// tags. A tag says less, and then shrinks, rather than leave its field.
std::vector<PlacedTag> place_field_tags(const Page& page, const Grid& grid, const Tableau& tableau,
                                        std::span<const Sprite> figures);
/// The same, from the last search if that was at this zoom: it is slow, and a pan changes nothing. During a zoom, a
/// search at a slightly smaller size serves, which also keeps the tags from hopping about.
std::vector<PlacedTag> field_tags_on(const Page& page, const Grid& grid, const Tableau& tableau,
                                     const std::function<std::vector<Sprite>(const Grid&)>& figures_on);
/// Goes under the figures.
void draw_field_tags(Page& page, std::span<const PlacedTag> tags);

}  // namespace bastide::ui
