#include "ui/app/pen.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/slides/show.hpp"
#include "ui/table/note.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr Rgba slide_ground = art::rgb(0xFFFDF8);

void draw_right_space(Page& page, Rect cell) {
    constexpr Rgba green = art::rgb(0x14602E);
    page.add(Box{.rect = cell.inset(std::round(cell.width * 0.085F)), .radius = 7, .border = green, .border_width = 3});
    icon(page, art::Icon::tick, cell.centre(), std::round(cell.width / 2), green);
}

View page_turner(std::string id, art::Icon picture, const ButtonStyle& style, Action press) {
    const Rgba ink = ink_on(style.tone).faded(style.enabled ? 1 : 0.42F);
    return button({.id = std::move(id), .press = std::move(press), .item = {.name = style.name}},
                  icon(picture, 44, ink), style);
}

}  // namespace

void Show::lay_out(const App& app, Page& page) {
    page.use_heavy_type();
    page.entitle(deck_->title());
    if (is_blank_) {
        page.add(Box{page.bounds(), 0, art::rgb(0x000000)});
        page.control({.id = "blank",
                      .rect = page.bounds(),
                      .press = [this](App&) { is_blank_ = false; },
                      .item = {.name = say("Show the slide again")}});
        return;
    }
    page.add(Box{page.bounds(), 0, slide_ground});
    if (current().is_cover) {
        lay_out_cover(page);
    } else {
        draw_board(app, page);
        // The board may have been panned to lie beneath the words.
        for (Rect words : {stage_.banner, stage_.column, stage_.margin}) page.block(words);
        if (stage_.banner.width > 0)
            scrolling(banner_view(current(), stage_), banner_scroll_).draw(page, stage_.banner);
        if (Activity* activity = open_activity()) activity->lay_out_margin(page, stage_.margin);
        const Spotlight* picked = board_.spotlight();
        if (stage_.column.width > 0)
            column_view(page, current(), beat_, stage_, scroll_,
                        picked != nullptr ? projected_explanation_view(*picked, board_.revealed(page), stage_.body.size)
                                          : View())
                .draw(page, stage_.column);
    }
    page.add(Box{rail_of(page), 0, palette::paper});
    page.block(rail_of(page));
    rail(app, page).draw(page, rail_of(page).inset(8, 10));
    page.start_focus_on("forward");
    if (!current().is_cover) read_board(page, board_.grid(page.now()), board_.tableau());
}

void Show::draw_board(const App& app, Page& page) {
    const Beat& shown = beat();
    const Grid grid = board_.grid(page.now());
    Layers layers{.under_figures = [&] {
        if (shown.under_figures) shown.under_figures(page, grid);
    }};
    if (shown.newest) layers.on_tiles = [&] { draw_frame(page, grid.rect(*shown.newest), palette::gold); };
    if (board_.spotlight() == nullptr) {
        layers.lights = shown.card ? one_or_none(shown.card.get()) : std::span(shown.lights);
        layers.numbered = shown.lines > 0 || (shown.card && !shown.remark.empty());
    }
    page.add(Clip{stage_.board.inset(-8)});
    if (Activity* activity = open_activity())
        activity->draw_board(page, board_, layers);
    else
        board_.draw(page, layers);
    for (Cell cell : shown.stars)
        if (board_.tableau().state().board.at(cell) == nullptr || shown.table->state().board.at(cell) != nullptr)
            draw_star(page, grid.rect(cell));
    for (Cell cell : shown.ticks) draw_right_space(page, grid.rect(cell));
    if (shown.over_figures) shown.over_figures(page, grid);
    deck_->draw_over_board(app, page, board_);
    page.add(Clip{});
    if (board_.camera().is_players_own())
        button(page, "fit", Rect(stage_.board).cut_bottom(48).cut_left(48), "", [this](App& in) { frame(in); },
               {.icon = art::Icon::fit, .tip = say("Show the whole board (Home)"), .focusable = false});
}

void Show::lay_out_cover(Page& page) const {
    const Rect room = room_beside_rail(page).inset(30, 0);
    const float least = page.legible(type::caption).size;
    Views meeples;
    for (const Player& player : beat().table->players()) meeples.push_back(meeple_view(player.colour, 84));
    const auto cover = [&](float size) {
        return column({row(meeples, 18).centred(),
                       paragraph(current().words, {Face::bold, 2 * size}, palette::title, Align::centre),
                       paragraph(beat().remark, {Face::bold, size}, palette::ink, Align::centre),
                       doors_view(current()).centred(380)},
                      26);
    };
    const View large = cover(std::round(1.5F * least));
    View(large.height(page, room.width) <= room.height ? large : cover(least)).middle().draw(page, room);
}

View Show::number_view(const Page& page) const {
    if (current().is_cover) return blank(page.line_height(type::score));
    const bool counts_beats = current().number == 0;
    const std::size_t number = counts_beats ? beat_ + 1 : current().number;
    const std::optional<std::size_t> count = counts_beats ? current().beats.size() : current().count;
    const std::string alone = std::to_string(number);
    const std::string text = count ? alone + '/' + std::to_string(*count) : alone;
    return label(page.width_of(text, type::score) <= rail_of(page).width - 4 ? text : alone, type::score, palette::ink,
                 Align::centre)
        .padded(-6, 0)
        .read_as(count ? say("Slide {number} of {count}", {{"number", number}, {"count", *count}})
                       : say("Slide {number}", {{"number", number}}));
}

// The page turners are at the foot, where a child can reach them on a touch board.
View Show::rail(const App& app, const Page& page) {
    const bool is_picking = board_.spotlight() != nullptr;
    return column(
        {button("leave", "", [this](App& in) { leave(in, true); },
                {.icon = art::Icon::cross, .tip = say("Stop presenting (Esc)"), .focusable = false}),
         button("full screen", "", [](App& in) { in.ask(ToggleFullScreen{}); },
                {.icon = art::Icon::projector, .tip = say("Full screen (F11)"), .focusable = false}),
         spring(), pen_tools(app), spring(), number_view(page),
         page_turner("back", art::Icon::left, {.enabled = is_picking || !is_at_start(), .name = say("Back (Page Up)")},
                     [this](App& in) { back(in); })
             .high(84),
         page_turner("forward", art::Icon::right,
                     {.tone = Tone::primary, .enabled = is_picking || !is_at_end(), .name = say("On (Page Down)")},
                     [this](App& in) { forward(in); })
             .high(132)},
        8);
}

}  // namespace bastide::ui
