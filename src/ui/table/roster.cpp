#include "ui/table/roster.hpp"

#include "record/outcome.hpp"
#include "rules/setup.hpp"
#include "rules/survey.hpp"
#include "ui/board/pieces.hpp"
#include "ui/expansions/expansions.hpp"
#include "ui/forms/views.hpp"
#include "ui/table/terms_strips.hpp"
#include "ui/why/account.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr float banner_extra = 18;
constexpr float text_indent = 54;
constexpr float forecast_width = 34;
constexpr float captions_height = 18;

float row_height(const Page& page, const Roster& roster) {
    constexpr float rest_of_panel = 360;
    const float room = std::floor((page.size().height - rest_of_panel) / static_cast<float>(roster.players.size()));
    return std::clamp(room, page.presenting() ? 55.F : 50.F, 62.F);
}
float caption_room(const Roster& roster) { return roster.forecast ? captions_height : 0; }

float emphasis_of(const Roster& roster, Seat player) {
    if (!roster.to_move) return 0;
    return (player == *roster.to_move ? roster.passed : 0) + (player == roster.moved_before ? 1 - roster.passed : 0);
}

Rect row_of(const Page& page, Rect rect, const Roster& roster, Seat wanted) {
    rect.cut_top(caption_room(roster));
    for (std::size_t player = 0; player < index(wanted); ++player)
        rect.cut_top(row_height(page, roster) + banner_extra * emphasis_of(roster, seat(player)));
    return rect.cut_top(row_height(page, roster) + banner_extra * emphasis_of(roster, wanted));
}

Rect name_line(const Page& page, Rect row, const Roster& roster) {
    return {row.x + text_indent, row.bottom() - row_height(page, roster) / 2 - 24, row.width - text_indent - 14, 27};
}

void draw_banner(Page& page, Rect rect, const Roster& roster) {
    const float height = row_height(page, roster) + banner_extra;
    const auto middle = [&](Seat player) { return row_of(page, rect, roster, player).centre().y; };
    const float top = std::lerp(middle(roster.moved_before), middle(*roster.to_move), roster.passed) - height / 2;
    const Rect flag{rect.x - 24, top, rect.width + 28, height};
    page.add(Box{.rect = {flag.x + 18, flag.y + 1, flag.width - 19, flag.height - 2},
                 .shadow = palette::shadow.faded(0.8F),
                 .shadow_blur = 4});
    if (roster.passed < 1)
        page.add(Sprite{art::BannerPicture{roster.players[index(roster.moved_before)].colour}, flag});
    page.add(Sprite{art::BannerPicture{roster.players[index(*roster.to_move)].colour}, flag, roster.passed});
}

void draw_supply(Page& page, Rect line, const Roster& roster, Seat player, bool on_banner, Rgba ink) {
    const Rules& rules = roster.state->rules;
    std::vector<Token> tokens = tokens_of(*roster.state, player);
    std::erase_if(tokens, std::mem_fn(&Token::is_worn));
    const bool is_crowded = !tokens.empty();
    const Colour colour = roster.players[index(player)].colour;
    constexpr Font count_font{Face::bold, 15};
    constexpr float size = 17;
    const float digit = page.width_of("0", count_font) + 1;
    Rect rest{line.x - 2, line.y + 1, line.width + 6, line.height};
    const auto put = [&](FigureKind kind, bool held) {
        const art::Pose pose = held ? (on_banner ? art::Pose::supply_on_banner : art::Pose::supply)
                                    : (on_banner ? art::Pose::spent_on_banner : art::Pose::spent);
        const Rect slot = rest.cut_left(kind == FigureKind::big_meeple ? size + 6 : size + 1);
        page.add(figure_sprite(colour, kind, slot.centre(), size, pose));
    };
    for (FigureKind kind : all_figure_kinds) {
        const int held = roster.supply[player][index(kind)];
        if (kind == FigureKind::meeple && is_crowded) {
            put(kind, held > 0);
            page.label(rest.cut_left(digit + 2), std::to_string(held), count_font, ink, Align::centre);
        } else {
            for (int piece = 0; piece < figures_owned(rules, kind); ++piece) put(kind, piece < held);
        }
        if (kind == FigureKind::meeple) rest.cut_left(4);
    }
    Rect goods = rest.cut_right(static_cast<float>(tokens.size()) * (size + 3 + digit));
    for (const Token& token : tokens) {
        page.add(Sprite{token.picture, Rect::around(goods.cut_left(size + 3).centre() + Point{1, 0}, size + 3),
                        token.count > 0 ? 1 : 0.3F});
        const Rect number = goods.cut_left(digit);
        if (token.count > 0) page.label(number, std::to_string(token.count), count_font, ink);
    }
}

// By the points that show, so that the mark moves as they arrive.
bool is_last_in_solo(const Roster& roster, Seat who) {
    return roster.state->rules.solo && roster.to_move && last_seats(roster.scores).has(who);
}

bool is_out_of_time(const Roster& roster, Seat who) {
    return roster.game != nullptr && time_left(*roster.game, who) == 0;
}
bool is_gone(const Roster& roster, Seat who) { return roster.state->departed.has(who) || is_out_of_time(roster, who); }
std::string departure_words(const Roster& roster, Seat who) {
    return is_out_of_time(roster, who) ? say("Out of time") : say("Left the game");
}

std::string row_in_words(const Roster& roster, Seat who) {
    constexpr auto figures = one_for_each<FigureKind>(
        {plural("{count} meeple", "{count} meeples"), plural("{count} big meeple", "{count} big meeples"),
         plural("{count} abbot", "{count} abbots"), plural("{count} builder", "{count} builders"),
         plural("{count} pig", "{count} pigs")});
    const Player& player = roster.players[index(who)];
    std::vector<std::string> called{name_of(player), name_of(player.colour)};
    if (is_named_for_colour(player)) called.pop_back();
    if (player.computer) called.push_back(name_of(*player.computer));
    std::vector<std::string> lines{
        labelled(joined(called), say_count("{count} point", "{count} points", roster.scores[who]))};
    if (roster.to_move == who) lines.push_back(say("To move"));
    if (is_last_in_solo(roster, who)) lines.push_back(say("last: can score"));
    if (roster.forecast)
        lines.push_back(labelled(say("If the game ended now"), std::to_string((*roster.forecast)[who])));

    std::vector<std::string> held;
    for (FigureKind kind : all_figure_kinds)
        if (const int count = roster.supply[who][index(kind)]; count > 0 || kind == FigureKind::meeple)
            held.push_back(say_count(figures[index(kind)].one, figures[index(kind)].many, count));
    for (const Token& token : tokens_of(*roster.state, who))
        if (token.count > 0)
            held.push_back(token.is_worn ? token.name : std::to_string(token.count) + ' ' + token.name);
    lines.push_back(is_gone(roster, who) ? departure_words(roster, who) : labelled(say("In hand"), joined(held)));
    return as_sentences(lines);
}

// The score is underlined like a link, and the right of its row takes the press.
void offer_explanation(Page& page, Rect row, Rect score, const Roster& roster, Seat who, Rgba ink) {
    const Look look = page.control(
        {.id = "why " + std::to_string(index(who)),
         .rect = row.cut_right(row.width / 2),
         .press = [explain = roster.explain, who](App& app) { explain(app, who); },
         .tip = say("Why this score? (W)"),
         .focusable = false,
         .item = {.name = page.is_read() ? why_question(roster.players[index(who)], roster.scores[who]) : ""}});
    if (look.hovered) page.add(Box{score.inset(-4, 0), 5, ink.faded(0.14F)});
    page.add(Box{{score.x, score.bottom() - 3, score.width, 1}, 0, ink.faded(0.4F)});
}

void draw_row(Page& page, Rect row, const Roster& roster, Seat seat_of_row) {
    if (page.is_read()) page.read_as(row, row_in_words(roster, seat_of_row));
    const Player& player = roster.players[index(seat_of_row)];
    const float emphasis = emphasis_of(roster, seat_of_row);
    const bool on_banner = emphasis > 0.5F;
    const bool gone = is_gone(roster, seat_of_row);
    const Rgba ink = on_banner ? ink_on(player.colour) : gone ? palette::quiet : palette::ink;

    Sprite figure = figure_sprite(player.colour, FigureKind::meeple, {row.x + 30 - 6 * emphasis, row.centre().y},
                                  29 + 11 * emphasis);
    figure.passing = roster.passed < 1;
    figure.opacity = gone ? 0.4F : 1;
    page.add(figure);
    Point worn = figure.rect.centre() + Point{-17, -13};
    for (const Token& token : tokens_of(*roster.state, seat_of_row))
        if (token.is_worn) page.add(Sprite{token.picture, Rect::around(std::exchange(worn, worn + Point{0, 24}), 23)});
    if (player.computer) {
        const Point corner = figure.rect.centre() + Point{13, 13};
        disc(page, corner, 18, palette::night);
        icon(page, art::Icon::computer, corner, 13, palette::cream);
    }

    Rect line = name_line(page, row, roster);
    const Rect below{line.x, line.bottom() + (page.presenting() ? 3.F : 0.F), line.width, 17};
    if (emphasis > 0.9F && !page.presenting())
        page.label({line.x, line.y - 14, line.width, 15}, roster.tag, {Face::bold, 10.5F},
                   art::is_pale(player.colour) ? palette::title : art::rgb(0xFFE9A8));
    if (roster.forecast)
        page.label(line.cut_right(forecast_width), std::to_string((*roster.forecast)[seat_of_row]), {Face::sans, 15},
                   on_banner ? ink : palette::quiet, Align::right);
    const float score = page.label(line, std::to_string(roster.scores[seat_of_row]), type::score, ink, Align::right);
    if (roster.explain) offer_explanation(page, row, Rect(line).cut_right(score), roster, seat_of_row, ink);
    line.cut_right(score + 5);
    page.label(line, name_of(player), type::name, ink);
    if (gone)
        page.label(below, departure_words(roster, seat_of_row), {Face::italic, 16}, palette::quiet);
    else
        draw_supply(page, below, roster, seat_of_row, on_banner, ink);
    if (is_last_in_solo(roster, seat_of_row)) {
        const std::string text = page.presenting() ? say_as("in points", "last") : say("last: can score");
        pill(page, {below.right() - page.width_of(text, type::tag) / 2 - 2, below.centre().y + 1}, text, type::tag,
             palette::gold, palette::ink);
    }
}

// What the table as a whole keeps track of.
View tokens_view(const Roster& roster) {
    Views tokens{teams_view(roster), clocks_view(roster)};
    for (const Token& token : table_tokens(*roster.state)) {
        const std::string count = std::to_string(token.count);
        tokens.push_back(
            row({picture_view(token.picture, 22).middle(), label(token.name, type::small, palette::quiet).grows(),
                 label(count, {Face::bold, 15}, palette::ink, Align::right)},
                6)
                .read_as(labelled(token.name, count)));
    }
    return column(std::move(tokens), 0).padded(16, 2);
}

float tokens_height(const Page& page, const Roster& roster) {
    const View tokens = tokens_view(roster);
    return tokens.draw ? tokens.height(page, page.sizes().panel) : 0;
}

}  // namespace

Rect panel_rect(const Page& page) { return page.bounds().inset(10).cut_right(page.sizes().panel); }

float roster_height(const Page& page, const Roster& roster) {
    return caption_room(roster) + row_height(page, roster) * static_cast<float>(roster.players.size()) +
           (roster.to_move ? banner_extra : 0) + tokens_height(page, roster);
}

Rect begin_panel(Page& page, const Roster& roster, float below) {
    constexpr float heading_height = 28;
    constexpr float ample_room = 64;  // the name is the first thing to go
    Rect rest = panel_rect(page);
    sheet(page, rest);
    rest.cut_top(10);
    const float height = roster_height(page, roster);
    if (!page.presenting() && rest.height >= ample_room + height + below) {
        const Rect heading = rest.cut_top(heading_height);
        page.read_as(heading, "");
        page.label(heading, "Bastide", type::note, palette::quiet, Align::centre);
    }
    return rest.cut_top(height);
}

void draw_roster(Page& page, Rect rect, const Roster& roster) {
    if (page.is_read()) page.read_as(rect, say("Players"), Role::heading);
    if (roster.forecast)
        page.label(Rect(rect).cut_top(captions_height).inset(14, 0), say("score · if it ended now"), {Face::sans, 11},
                   palette::quiet, Align::right);
    for (std::size_t player = 1; player < roster.players.size(); ++player)
        hairline(page, row_of(page, rect, roster, seat(player)).corner() + Point{16, 0}, rect.width - 32);
    if (roster.to_move) draw_banner(page, rect, roster);
    for (std::size_t player = 0; player < roster.players.size(); ++player)
        draw_row(page, row_of(page, rect, roster, seat(player)), roster, seat(player));
    if (const View tokens = tokens_view(roster); tokens.draw)
        tokens.draw(page, rect.cut_bottom(tokens_height(page, roster)));
}

Homes homes_in(const Page& page, Rect rect, const Roster& roster) {
    Homes homes;
    for (std::size_t player = 0; player < roster.players.size(); ++player) {
        const Rect line = name_line(page, row_of(page, rect, roster, seat(player)), roster);
        homes.figures[player] = {line.x + 40, line.bottom() + 8};
        homes.points[player] = {line.right() - 12 - (roster.forecast ? forecast_width : 0), line.centre().y};
    }
    return homes;
}

void draw_points(Page& page, Point centre, int points, Colour owner) {
    pill(page, centre, "+" + std::to_string(points), type::score, art::rgba_of(owner), ink_on(owner));
}

}  // namespace bastide::ui
