#include "ui/slides/stage.hpp"

#include "ui/board/grid.hpp"
#include "ui/slides/tally.hpp"

namespace bastide::ui {
namespace {

constexpr float slide_rail_width = 84;
constexpr float stage_gap = 18;
constexpr float column_gap = 12;
constexpr Rgba answer_ink = art::rgb(0x0B4A22);
constexpr Rgba reply_ink = art::rgb(0x7A1208);

Rect extent_of_slide(const Slide& slide, std::optional<Rect> reach) {
    Rect extent = reach.value_or(slide.beats.front().table->bounds());
    for (const Beat& beat : slide.beats) {
        extent = extent.joined(beat.table->bounds());
        for (Cell cell : beat.stars) extent = extent.joined(extent_of(cell));
        for (Cell cell : beat.ticks) extent = extent.joined(extent_of(cell));
        if (beat.card && beat.card->extent) extent = extent.joined(*beat.card->extent);
    }
    return extent.inset(-0.12F);  // for the cardboard's edge, and the arrows at open ends
}

View ruled(const std::string& text, Font font, Rgba colour) {
    if (text.empty()) return {};
    return row({drawn({6, 0},
                      [colour](Page& page, Rect rect) {
                          page.add(Box{rect.inset(0, 2), 3, colour});
                      }),
                paragraph(text, font, colour).grows()},
               10);
}

View telling(const Page& page, const Beat& beat, Font font, const std::string& reply) {
    return column({beat.exhibit ? beat.exhibit(page, font) : View(), ruled(reply, font, reply_ink),
                   beat.card ? projected_explanation_view(*beat.card, beat.lines, font.size) : View(),
                   ruled(beat.remark, font, answer_ink)},
                  column_gap);
}

View column_with(const Page& page, const Slide& slide, std::size_t beat, const Stage& stage, View told) {
    const Font least = page.legible(type::caption);
    const Scores before = slide.beats.front().scores.value_or(Scores{});
    const View activity = slide.activity ? slide.activity->view(page, stage.body, beat == 0) : View();
    const View tally = stage.has_tally ? tally_view(slide.beats[beat], before, least) : View();
    told = told.draw ? std::move(told).grows() : spring();
    if (!stage.is_foot)
        return column(
            {banner_view(slide, stage).when(stage.banner.width == 0), activity, told, tally, doors_view(slide)},
            column_gap);
    if (!slide.activity && !stage.has_tally && slide.doors.empty()) return told;
    return columns({column({activity, spring().when(activity.share == 0), tally, doors_view(slide)}, 6), told},
                   2 * stage_gap);
}

bool needs_column(const Slide& slide) {
    return slide.activity || !slide.doors.empty() || std::ranges::any_of(slide.beats, [](const Beat& beat) {
               return beat.card || beat.exhibit || !beat.remark.empty();
           });
}

/// The most that any beat puts in the column.
float height_needed(const Page& page, const Slide& slide, const Stage& stage) {
    const auto height = [&](std::size_t beat, const std::string& reply) {
        return column_with(page, slide, beat, stage, telling(page, slide.beats[beat], stage.body, reply))
            .height(page, stage.column.width);
    };
    const std::vector<std::string> replies = slide.activity ? slide.activity->replies() : std::vector<std::string>();
    float most = replies.empty() ? 0 : height(0, std::ranges::max(replies, {}, &std::string::size));
    // From the end, where most is said, and only until it is too much.
    for (std::size_t beat = slide.beats.size(); beat-- > 0 && most <= stage.column.height;) {
        const Beat& shown = slide.beats[beat];
        const bool has_more = shown.card && shown.lines < shown.card->explanation.lines.size();
        if (!has_more) most = std::max(most, height(beat, ""));
    }
    return most;
}

bool has_room(const Page& page, const Slide& slide, const Stage& stage) {
    return stage.column.width == 0 || height_needed(page, slide, stage) <= stage.column.height;
}

struct StagePlan {
    float text = 1;    // times the smallest size
    float column = 0;  // its part of the width; with all of it, it is a foot
    bool has_banner = false;
};

Stage staged(const Page& page, const Slide& slide, Stage stage, StagePlan plan) {
    const float least = page.legible(type::caption).size;
    stage.words = {Face::bold, std::round(least * plan.text)};
    stage.body = {Face::bold, std::round(least * std::lerp(1.F, plan.text, 0.55F))};
    Rect rest = room_beside_rail(page);
    if (plan.has_banner)
        stage.banner = rest.cut_top(std::min(page.height_of(slide.words, stage.words, rest.width), rest.height * 0.7F),
                                    column_gap);
    stage.is_foot = plan.column == 1;
    if (stage.is_foot) {
        stage.column = Rect(rest).cut_bottom(std::floor(rest.height * 0.6F));
        // Any feature may be picked, so there is always room for a short explanation.
        const float height = std::max(height_needed(page, slide, stage), 6 * stage.body.size);
        stage.column = rest.cut_bottom(std::min(std::ceil(height), stage.column.height), column_gap);
    } else if (plan.column > 0) {
        stage.column = rest.cut_right(std::round(rest.width * plan.column), stage_gap);
    }
    if (slide.activity) stage.margin = rest.cut_right(slide.activity->margin());
    stage.board = rest;
    return stage;
}

// Larger tiles count for more than larger text. Between equals, the words stay in the column, and it is not cramped.
float merit_of(const Stage& stage, StagePlan plan) {
    const float tile = std::min(stage.board.width / stage.extent.width, stage.board.height / stage.extent.height);
    const float roomy = stage.is_foot ? 1 : 1 + std::min(plan.column, 0.45F) / 20;
    return tile * std::pow(plan.text, 0.35F) * (plan.has_banner ? 1 : 1.04F) * roomy;
}

}  // namespace

Rect rail_of(const Page& page) { return page.bounds().cut_right(slide_rail_width); }

Rect room_beside_rail(const Page& page) {
    Rect rest = page.bounds();
    rest.cut_right(slide_rail_width);
    return rest.inset(16, 12);
}

Stage stage_for(const Page& page, const Slide& slide) {
    const Stage bare{.extent = extent_of_slide(slide, slide.reach),
                     .answer_extent = extent_of_slide(slide, std::nullopt),
                     .has_tally = needs_tally(slide)};
    const bool has_column = bare.has_tally || needs_column(slide);
    std::vector<std::pair<float, Stage>> stages;
    const auto consider = [&](StagePlan plan) {
        const Stage stage = staged(page, slide, bare, plan);
        if (plan.column == 0 || stage.column.width >= 12.5F * stage.body.size)
            stages.emplace_back(merit_of(stage, plan), stage);
    };
    for (const float text : {1.45F, 1.2F, 1.F}) {
        // A choice of figures stands along the board, and needs its height.
        if (!slide.activity || slide.activity->margin() == 0) consider({text, has_column ? 1.F : 0.F, true});
        for (const float part : {0.33F, 0.36F, 0.41F, 0.45F, 0.52F, 0.6F}) {
            consider({text, part, false});
            if (has_column) consider({text, part, true});
        }
    }
    std::ranges::stable_sort(stages, std::greater(), &std::pair<float, Stage>::first);
    for (const auto& [merit, stage] : stages)
        if (stage.banner.height < page.size().height * 0.45F && has_room(page, slide, stage)) return stage;
    return staged(page, slide, bare, {1, has_column ? 0.7F : 0, true});
}

View banner_view(const Slide& slide, const Stage& stage) { return paragraph(slide.words, stage.words); }

View column_view(const Page& page, const Slide& slide, std::size_t beat, const Stage& stage, float& scroll,
                 const View& aside) {
    const std::string reply = slide.activity && beat == 0 ? slide.activity->reply() : "";
    View told = aside.draw ? aside : telling(page, slide.beats[beat], stage.body, reply);
    return column_with(page, slide, beat, stage, told.draw ? scrolling(std::move(told), scroll) : View());
}

View doors_view(const Slide& slide) {
    Views doors;
    for (const Slide::Door& door : slide.doors)
        doors.push_back(button(door.id, door.label, door.press).high(48).grows());
    if (doors.empty()) return {};
    const auto arranged = [abreast = row(doors, 6), stacked = grid(doors, 2, 6)](const Page& page, float width) {
        return abreast.width(page) - 16 <= width ? abreast : stacked;
    };
    return {[=](Page& page, Rect rect) { arranged(page, rect.width).draw(page, rect); },
            [=](const Page& page, float width) { return arranged(page, width).height(page, width); }};
}

}  // namespace bastide::ui
