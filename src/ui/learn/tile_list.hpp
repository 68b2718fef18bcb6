// The tiles that a step of a lesson shows beside its table.
#pragma once

#include "ui/learn/lesson.hpp"
#include "ui/table/aids/bag_list.hpp"

namespace bastide::ui {

struct TileList {
    std::string heading;
    TileCopies copies;
};

/// Those in the bag, until a move has changed it; or once the step is done, those that fit its space.
std::optional<TileList> tiles_listed(const Lesson& lesson, const LessonStep& step, bool is_done);
View tile_list_view(const Page& page, const TileList& list, Font font);

/// The tile in hand, if a question is about it: one that its solution lays, or a chosen one that is asked of a star.
std::optional<DesignId> tile_asked_about(const Lesson& lesson, const LessonStep& step);

}  // namespace bastide::ui
