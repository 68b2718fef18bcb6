#include "ui/app/pen.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/final/final_scoring.hpp"
#include "ui/final/ovation.hpp"
#include "ui/forms/views.hpp"
#include "ui/table/roster.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {

News FinalScoring::news(const App& app) const {
    News lines;
    if (is_ovation_) {
        lines.push_back(outcome_words(*game_));
    } else if (lights_.empty()) {
        add_news(lines, "", introduction(), all_lines);
    } else if (playing_) {
        std::vector<std::string> told{progress()};
        for (const Award& award : shown_awards()) told.push_back(headline(award, table_.players()));
        lines.push_back(as_sentences(told));
    } else {
        const Explanation& explanation = lights_.front().explanation;
        add_news(lines, progress(), explanation,
                 app.presenting() ? std::min(revealed_, explanation.lines.size()) : all_lines);
    }
    if (is_ovation_ || (paid_ && !playing_))
        lines.push_back(scores_in_words(table_.players(), totals_after(act_.last)) + '.');
    return lines;
}

void FinalScoring::lay_out(const App& app, Page& page) {
    const Places where = places(page);
    page.entitle(say("Final scoring"));
    backdrop(page);
    const Grid grid = board_.grid(page.now());
    const bool is_numbered = playing_ ? grid.tile_size >= 32 : !page.presenting() || revealed_ > 0;
    board_.draw(page, {.lights = lights_, .numbered = is_numbered});
    const Rect edge = Rect(where.board).cut_right(BoardView::buttons_size.width);
    board_.lay_out_buttons(page, {edge.x, edge.bottom()});
    if (page.presenting()) pen_tools(app).draw(page, edge);
    lay_out_card(page, where.card);
    controls(app).draw(page, where.controls);
    page.start_focus_on("next");

    const ScoreTrack track(page, where.track, table_.players(), before_, totals_after(awards_.size()),
                           game_ ? std::span<const int>(game_->terms().teams) : std::span<const int>());
    const Race race{totals_after(act_.first), totals_after(act_.last),
                    paid_ ? ease_in_out(run_.progress(page.now())) : 0};
    track.draw(page, race, leaders(race.totals()));
    draw_leavers(page, grid, track, race);
    draw_payments(page, grid, where.board, track, race);
    if (is_ovation_) draw_confetti(page, page.bounds(), celebrated_in(*game_), cheer_);
    read_board(page, grid, board_.tableau());
}

FinalScoring::Places FinalScoring::places(const Page& page) const {
    Rect rest = page.bounds().inset(10);
    Rect left = rest.cut_left(page.sizes().column, 10);
    const Rect buttons = left.cut_bottom(120, 10);
    const Rect track = rest.cut_bottom(ScoreTrack::height_for(page, table_.players().size()), 10);
    return {left, buttons, track, rest};
}

void FinalScoring::draw_leavers(Page& page, const Grid& grid, const ScoreTrack& track, const Race& race) const {
    if (leaving_.is_over(page.now())) return;
    const float part = ease_in_out(leaving_.progress(page.now()));
    for (std::size_t number : leavers_) {
        const Figure& figure = table_.figures()[number];
        const Point runner = track.point_at(figure.owner, race.place_of(figure.owner));
        Sprite sprite = figure_sprite(table_.colour_of(figure.owner), figure.kind,
                                      hop(place_of(grid, table_, number), runner, part, 90),
                                      std::lerp(figure_height(grid), 22.F, part) + 60 * part * (1 - part));
        sprite.passing = true;
        page.add(sprite);
    }
}

// In the show the points wait over their feature. They fly to the runner, and go along with it.
void FinalScoring::draw_payments(Page& page, const Grid& grid, Rect area, const ScoreTrack& track,
                                 const Race& race) const {
    if (paid_ ? run_.is_over(page.now()) || page.now() < flight_.start : !playing_) return;
    if (paid_ && flight_.is_over(page.now())) {
        for (std::size_t player = 0; player < table_.players().size(); ++player)
            if (const int gain = race.to[player] - race.from[player]; gain > 0)
                pill(page, track.point_at(seat(player), race.place_of(seat(player))) - Point{38, 0},
                     "+" + std::to_string(gain), type::tag);
        return;
    }
    const float part = paid_ ? ease_in_out(flight_.progress(page.now())) : 0;
    for (std::size_t number = 0; number < lights_.size(); ++number) {
        const Award& award = shown_awards()[number];
        const std::optional<Rect>& extent = lights_[number].extent;
        Point from = extent ? rect_of(grid, *extent).centre() : area.centre() + Point{0, 40.F * number};
        if (!award.feature.figures.empty())
            from = anchor_of(grid, table_.state().board, award.feature.figures.front().spot);
        else if (!award.fields.empty() && !award.feature.segments.empty())
            from = anchor_of(grid, table_.state().board, award.feature.segments.front());
        from = from - Point{28 * (static_cast<float>(award.payments.size()) - 1), figure_height(grid) / 2 + 22};
        for (const Payment& payment : award.payments) {
            draw_points(page, hop(from, track.point_at(payment.seat, race.place_of(payment.seat)), part, 90),
                        payment.sum.total(), table_.colour_of(payment.seat));
            from.x += 56;
        }
    }
}

View FinalScoring::story(const Page& page) const {
    if (lights_.empty()) return explanation_view(introduction());
    if (playing_)
        return final_caption(act_.size() == 1 ? lights_.front().explanation.title
                                              : name_of(awards_[act_.first].source, table_.state().rules),
                             shown_awards(), table_.players());
    return explanation_view(lights_.front().explanation, lights_.front().owners,
                            page.presenting() ? revealed_ : all_lines);
}

void FinalScoring::lay_out_card(Page& page, Rect rect) {
    const Set<Seat> late = outcome_.out_of_time;
    const View on_time =
        late.empty() ? View{} : paragraph(out_of_time_words(*game_, late), type::note, palette::warning, Align::centre);
    View content = is_ovation_
                       ? ovation_view(outcome_words(*game_), celebrated_in(*game_), cheer_)
                       : column({column({label(say("Final scoring"), type::heading, palette::title, Align::centre),
                                         label(progress(), type::sum, palette::quiet, Align::centre), flourish(192)},
                                        5),
                                 on_time, scrolling(story(page), scroll_)});
    const View card = std::move(content).on_sheet();
    card.draw(page, rect.cut_top(std::min(rect.height, card.height(page, rect.width))));
}

View FinalScoring::controls(const App& app) {
    const bool is_last = game_ ? is_ovation_ : act_.last == awards_.size() && (paid_ || lights_.empty());
    const View pause_button =
        button("pause", playing_ ? say("Pause") : say("Resume"), [this](App& to) { toggle_pause(to); },
               {.tip = playing_ ? say("Stop and explain (Space)") : say("Go on with the show (Space)")});
    const View next = button("next",
                             is_last                       ? say("See the result")
                             : act_.last == 0 && !playing_ ? say("Begin")
                                                           : say("Next"),
                             [this](App& to) { forward(to); },
                             {.tone = Tone::primary, .icon = is_last ? art::Icon::crown : art::Icon::right});
    return column({columns(can_play(app) && !is_last ? Views{pause_button, next} : Views{next}).high(44),
                   columns({button("back", say("Back"), [this](App& to) { back(to); },
                                   {.icon = art::Icon::left, .enabled = act_.last > 0}),
                            button("skip", say("Skip"), [this](App& to) { finish(to); },
                                   {.icon = art::Icon::last, .tip = say("Straight to the result (Esc)")})})})
        .on_sheet(16, 14);
}

}  // namespace bastide::ui
