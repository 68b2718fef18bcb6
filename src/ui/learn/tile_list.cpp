#include "ui/learn/tile_list.hpp"

#include "rules/odds.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr Rgba fitting_ink = art::rgb(0x14602E);

View listed_tile_view(DesignId design, bool fits, bool is_faded) {
    View tile = counted_tile(design, 1);
    if (!fits && !is_faded) return tile;
    tile.draw = [=](Page& page, Rect rect) {
        rect.width = rect.height;
        page.add(Sprite{art::TilePicture{design}, rect, is_faded ? 0.35F : 1});
        if (fits) page.add(Box{.rect = rect, .border = fitting_ink, .border_width = std::round(rect.width / 18)});
    };
    return tile;
}

TileList headed(TileCopies copies, Plural heading) {
    int all = 0;
    for (const auto& [design, count] : copies) all += count;
    return {say_count(heading, all), std::move(copies)};
}

}  // namespace

std::optional<TileList> tiles_listed(const Lesson& lesson, const LessonStep& step, bool is_done) {
    const Game& table = lesson.tables[step.table];
    TileCopies copies;
    if (step.listed_space && is_done) {
        const State& state = table.state(step.ends);
        for (DesignId design : odds_for(state, *step.listed_space).designs) copies[design] = state.bag.count(design);
        return headed(std::move(copies), plural("{count} tile fits the star", "{count} tiles fit the star"));
    }
    if (!step.lists_bag || (is_done && step.ends > step.waits)) return std::nullopt;
    const Game before = table.up_to(step.waits);
    const std::optional<DesignId> in_hand = before.tile_in_hand();
    for (DesignId design : all_designs)
        if (const int left = before.state().bag.count(design) - (design == in_hand ? 1 : 0); left > 0)
            copies[design] = left;
    TileList list = headed(std::move(copies), plural("{count} tile in the bag", "{count} tiles in the bag"));
    if (is_done && step.kind == LessonStep::Kind::ask && step.marks.size() == 1 &&
        std::ranges::count(open_cells(before.state().board), step.marks.front()) > 0)
        list.fitting = odds_for(before.state(), step.marks.front()).designs;
    return list;
}

// The count stands under its tile, where it hides none of the sides.
View tile_list_view(const Page& page, const TileList& list, Font font, std::size_t least_across) {
    const std::size_t kinds = list.copies.size();
    const std::size_t across = kinds <= 6 ? std::max(kinds, least_across) : kinds <= 14 ? 7 : 9;
    const Font count_font{Face::bold, kinds <= 6 ? font.size - 2 : 12};
    Views tiles;
    for (const auto& [design, count] : list.copies) {
        const bool fits = list.fitting && std::ranges::count(*list.fitting, design) > 0;
        const bool is_faded = list.fitting && !fits;
        const Plural counted = fits ? plural("{count} tile fits the star", "{count} tiles fit the star")
                                    : plural("{count} tile", "{count} tiles");
        const std::string words =
            page.is_read() ? labelled(say_count(counted, count), describe(design, Rotation::r0)) : "";
        const std::string number = (kinds <= 6 ? "× " : "") + std::to_string(count);
        const Rgba ink = fits ? fitting_ink : is_faded ? palette::quiet : palette::ink;
        tiles.push_back(
            column({listed_tile_view(design, fits, is_faded), label(number, count_font, ink, Align::centre)}, 0)
                .read_as(words, Role::image));
    }
    return column({paragraph(list.heading, font), grid(std::move(tiles), across, 6)}, 6);
}

std::optional<DesignId> tile_asked_about(const Lesson& lesson, const LessonStep& step) {
    const Game& table = lesson.tables[step.table];
    const std::span<const Move> solution = lesson.solution(step);
    if (!solution.empty())
        return solution.front().kind == MoveKind::place ? std::optional(solution.front().tile) : std::nullopt;
    const bool is_asked_of_star = step.kind == LessonStep::Kind::ask && !step.marks.empty() && !step.lists_bag &&
                                  !step.listed_space && !table.record().deck.empty();
    return is_asked_of_star ? table.up_to(step.waits).tile_in_hand() : std::nullopt;
}

}  // namespace bastide::ui
