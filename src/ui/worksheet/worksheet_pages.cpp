// A worksheet's items, measured and put on pages.
#include "ui/board/key.hpp"
#include "ui/kit/print.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/worksheet/block.hpp"
#include "ui/worksheet/scaling.hpp"
#include "ui/worksheet/worksheet.hpp"

namespace bastide::ui {
namespace {

constexpr Size sheet_margin{48, 42};  // more than any copier leaves blank
constexpr float head_gap = 16;
constexpr Font sheet_small{Face::sans, 11};

/// Pages are planned for the first, and each then takes the largest that it has room for. 170 is a real tile.
constexpr std::array question_tiles{57.F, 64.F, 74.F, 86.F, 100.F, 120.F, 145.F, 170.F};
constexpr std::array answer_tiles{36.F, 44.F, 52.F, 64.F};

std::span<const float> tile_sizes_for(SheetSide side) {
    if (side == SheetSide::answers) return answer_tiles;
    return question_tiles;
}

View sheet_rule(float width) {
    return drawn({0, width}, [width](Page& page, Rect rect) {
        page.add(Line{{{rect.x, rect.centre().y}, {rect.right(), rect.centre().y}}, sheet_ink, width});
    });
}

View fold_line() {
    return drawn({0, 0}, [](Page& page, Rect rect) {
        const std::string words = say("Fold or cut here. What follows shows an answer.");
        const float width = page.label(rect, words, sheet_small, sheet_ink, Align::centre);
        const float y = rect.centre().y;
        const float reach = (rect.width - width) / 2 - 10;
        page.add(Line{{{rect.x, y}, {rect.x + reach, y}}, sheet_ink, 1, 6});
        page.add(Line{{{rect.right(), y}, {rect.right() - reach, y}}, sheet_ink, 1, 6});
    });
}

View to_fill_in(const std::string& what, float width) {
    return row({label(what, {Face::serif, 17}, sheet_ink), writing_line().wide(width)}, 6).high(24);
}

}  // namespace

Rect Worksheet::inside() const {
    const Size size = size_of(options_.paper);
    return Rect{0, 0, size.width, size.height}.inset(sheet_margin.width, sheet_margin.height);
}

View Worksheet::head(bool is_first) const {
    // Pages get parted, so each has a name line.
    const View name = to_fill_in(say("Name"), 210).when(!is_answers());
    if (!is_first)
        return column({row({paragraph(title(), {Face::serif, 17}, sheet_ink).wide(0).grows(), column({name})}, 20),
                       sheet_rule(1)},
                      6);
    std::vector<const Tableau*> tables;
    for (const SheetItem& item : items_)
        if (item.diagram) tables.push_back(&item.diagram->tableau());
    const bool tells_rules = has_common_rules_ && !tables.empty() && !go_without_saying(rules_of(entries_.front()));
    const View words =
        column({paragraph(title(), {Face::serif, 28}, sheet_ink),
                tells_rules ? paragraph(summary_of(rules_of(entries_.front())), sheet_small, sheet_ink) : View()},
               2);
    return column({row({View(words).wide(0).grows(), column({name.draw ? blank(8) : View(), name}, 0)}, 20),
                   tables.empty() ? View() : key_view(tables), sheet_rule(1.5F)},
                  6);
}

View Worksheet::foot(std::size_t page) const {
    const bool is_kept_from_next =
        page + 1 < plans_.size() && std::ranges::any_of(plans_[page + 1], [&](const PlacedBlock& placed) {
            const std::optional<std::size_t> told = needs_[placed.block].gives_away;
            return told && *told >= plans_[page].front().block && *told <= plans_[page].back().block;
        });
    return row(
        {label(is_kept_from_next ? say("Finish this page before you look at the next.") : "", sheet_small, sheet_ink)
             .grows(),
         label(say("Page {number} of {count}", {{"number", page + 1}, {"count", plans_.size()}}), sheet_small,
               sheet_ink)});
}

float Worksheet::room_on(std::size_t page) const {
    const Rect room = inside();
    return room.height - head(page == 0).height(ruler_, room.width) - ruler_.line_height(sheet_small) - 2 * head_gap;
}

View Worksheet::block(PlacedBlock placed, float tile_size) const {
    const SheetItem& item = items_[placed.block];
    const bool shares_listing = placed.is_by_twin && items_[*needs_[placed.block].twin].listing == item.listing;
    return block_view(item, {inside().width, tile_size, is_answers(), placed.is_by_twin, shares_listing}, ruler_);
}

void Worksheet::measure_next() {
    const std::size_t at = needs_.size();
    const SheetItem& item = items_[at];
    BlockNeeds& needs = needs_.emplace_back();
    const auto height = [&](bool is_by_twin) {
        return block({at, is_by_twin}, tile_sizes_for(side_).front()).height(ruler_, inside().width);
    };
    needs.height = height(false);
    if (is_answers()) return;
    needs.gives_away = last_given_away_by(at);
    needs.leads_on = item.number.empty() && at + 1 < items_.size() && !entries_[at].is_afterword;
    // A text that only leads up to a give-away goes with it.
    if (at > 0 && needs_[at - 1].leads_on && !items_[at - 1].diagram)
        needs_[at - 1].gives_away = std::max(needs_[at - 1].gives_away, needs.gives_away);

    // "The picture above" is the nearest that is printed.
    std::size_t above = at;
    while (above > 0 && !items_[above - 1].diagram) --above;
    if (above == 0 || !item.diagram || entries_[above - 1].assignment != entries_[at].assignment) return;
    if (!items_[above - 1].diagram->covers(*item.diagram)) return;
    needs.twin = above - 1;
    needs.height_by_twin = height(true);
}

void Worksheet::plan() {
    plans_ = plan_pages(needs_, room_on(0), room_on(1), options_.folds);
    if (plans_.empty()) plans_.emplace_back();
}

View Worksheet::body(std::size_t page) const {
    const PagePlan& plan = plans_[page];
    if (plan.empty()) return paragraph(say("There are no questions."), {Face::italic, 17}, sheet_ink);
    const float width = inside().width;
    const float room = room_on(page);
    const auto with_tiles = [&](float tile_size, float added) {
        Views parts;
        for (const PlacedBlock& placed : plan) {
            if (placed.is_after_fold)
                parts.push_back(fold_line().high(block_spacing + fold_height));
            else if (!parts.empty())
                parts.push_back(sheet_rule(placed.is_by_twin ? 0.3F : 0.7F).high(block_spacing));
            View view = block(placed, tile_size);
            const float height = view.height(ruler_, width) + (items_[placed.block].ruled_lines > 0 ? added : 0);
            parts.push_back(std::move(view).high(height));
        }
        return column(std::move(parts), 0);
    };
    const std::span<const float> sizes = tile_sizes_for(side_);
    const auto too_large = std::ranges::partition_point(
        sizes.subspan(1), [&](float size) { return with_tiles(size, 0).height(ruler_, width) <= room; });
    const float tile_size = *std::prev(too_large);
    const float height = with_tiles(tile_size, 0).height(ruler_, width);
    if (height > room) return shrunk(with_tiles(tile_size, 0), room / height, ruler_).centred(width * room / height);
    const auto ruled =
        std::ranges::count_if(plan, [&](PlacedBlock placed) { return items_[placed.block].ruled_lines > 0; });
    const float share = (room - height) / static_cast<float>(std::max<std::ptrdiff_t>(ruled, 1));
    return with_tiles(tile_size, std::floor(share));
}

void Worksheet::draw_next() {
    const std::size_t page = pages_.size();
    const View content = column({head(page == 0), column({body(page)}).high(room_on(page)), foot(page)}, head_gap);
    pages_.push_back(paper(*measure_, View(content).padded(sheet_margin.width, sheet_margin.height),
                           size_of(options_.paper), 1, ruler_.theme()));
}

}  // namespace bastide::ui
