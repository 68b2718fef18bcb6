// The tiles that a step of a lesson shows beside its table.
#pragma once

#include "ui/learn/lesson.hpp"
#include "ui/table/aids/bag_list.hpp"

namespace bastide::ui {

struct TileList {
    std::string heading;
    TileCopies copies;
    std::optional<std::vector<DesignId>> fitting;  ///< Once a question about one star is answered.
};

/// Those in the bag, until a move has changed it; or once the step is done, those that fit its space.
std::optional<TileList> tiles_listed(const Lesson& lesson, const LessonStep& step, bool is_done);
/// A tile has no more of the width than if there were `least_across` kinds.
View tile_list_view(const Page& page, const TileList& list, Font font, std::size_t least_across = 4);

/// The tile in hand, if a question is about it: one that its solution lays, or a chosen one that is asked of a star.
std::optional<DesignId> tile_asked_about(const Lesson& lesson, const LessonStep& step);

}  // namespace bastide::ui
