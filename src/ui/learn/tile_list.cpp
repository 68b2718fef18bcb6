#include "ui/learn/tile_list.hpp"

#include "rules/odds.hpp"
#include "ui/table/aids/bag_list.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t few_listed_tiles = 5;

View lesson_heap(const Page& page, const TileCopies& copies, Plural heading) {
    const auto words = [=](int all) { return say_count(heading, all); };
    return heap_view(page, copies, words, copies.size() > few_listed_tiles ? 7 : few_listed_tiles);
}

}  // namespace

View tiles_listed(const Page& page, const Lesson& lesson, const LessonStep& step, bool is_done) {
    const Game& table = lesson.tables[step.table];
    TileCopies copies;
    if (step.listed_space && is_done) {
        const State& state = table.state(step.ends);
        for (DesignId design : odds_for(state, *step.listed_space).designs) copies[design] = state.bag.count(design);
        return lesson_heap(page, copies, plural("{count} tile fits the star", "{count} tiles fit the star"));
    }
    if (!step.lists_bag || (is_done && step.kind != LessonStep::Kind::say)) return {};
    const Game before = table.up_to(step.waits);
    const std::optional<DesignId> in_hand = before.tile_in_hand();
    for (DesignId design : all_designs)
        if (const int left = before.state().bag.count(design) - (design == in_hand ? 1 : 0); left > 0)
            copies[design] = left;
    return lesson_heap(page, copies, plural("{count} tile in the bag", "{count} tiles in the bag"));
}

}  // namespace bastide::ui
