#include "ui/quiz/answer_pad.hpp"

#include "ui/board/pieces.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

std::string pad_points_in_words(const Player& player, int points) {
    return labelled(name_of(player), say_count("{count} point", "{count} points", points));
}

}  // namespace

bool AnswerPad::on_key(const KeyPressed& key) {
    const std::size_t players = players_.size();
    if (key.character >= '0' && key.character <= '9') {
        type_digit(key.character - '0');
    } else if (key.key == Key::backspace || key.key == Key::erase) {
        given_[typing_] /= 10;
        if (given_[typing_] == 0) clear();
    } else if (key.key == Key::tab || key.key == Key::down || key.key == Key::up) {
        turn_to((typing_ + (key.shift || key.key == Key::up ? players - 1 : 1)) % players);
    } else {
        return false;
    }
    return true;
}

void AnswerPad::turn_to(std::size_t player) {
    typing_ = player;
    starts_afresh_ = true;
}

void AnswerPad::type_digit(int digit) {
    int& given = given_[typing_];
    given = std::exchange(starts_afresh_, false) || given >= 100 ? digit : 10 * given + digit;
    touch();
}

void AnswerPad::clear() {
    given_[typing_] = 0;
    typed_.remove(seat(typing_));
}

Rect AnswerPad::draw_box(Page& page, Rect rect, std::size_t player, Font font, const std::string& text, Box box) const {
    rect = rect.inset(4, 3);
    page.add(figure_sprite(players_[player].colour, FigureKind::meeple, rect.cut_left(font.size + 5, 7).centre(),
                           font.size + 1));
    box.rect = rect.cut_right(std::round(font.size * 2.7F), 8);
    box.radius = 6;
    page.add(box);
    page.label(box.rect, text, {Face::bold, font.size}, box.fill == palette::white ? palette::ink : palette::white,
               Align::centre);
    return rect;
}

// Where six share the room, the meeple's emblem must do.
void AnswerPad::draw_name(Page& page, Rect room, std::size_t player, Font font) const {
    if (const std::string name = name_of(players_[player]); page.width_of(name, font) <= room.width)
        page.label(room, name, font);
}

void AnswerPad::lay_out_entry(Page& page, Rect rect, std::size_t player, Font font) {
    const bool is_typing = player == typing_;
    const Action turn = [this, player](App&) { turn_to(player); };
    page.control(
        {.id = id_for(player),
         .rect = rect,
         .press = turn,
         .focusable = page.is_read(),
         .on_focus = turn,
         .item = {
             .role = Role::choice, .name = pad_points_in_words(players_[player], given_[player]), .on = is_typing}});
    if (is_typing && !page.presenting()) page.add(Box{rect, 7, palette::gold.faded(0.3F)});
    // On the wall, a row of noughts would look like the answer.
    const std::string text = page.presenting() && !is_touched() ? "?" : std::to_string(given_[player]);
    const Box box{.fill = palette::white,
                  .border = is_typing ? palette::focus : palette::rule,
                  .border_width = is_typing ? 3.F : 1.5F};
    draw_name(page, draw_box(page, rect, player, font, text, box), player, font);
}

void AnswerPad::draw_answer(Page& page, Rect rect, std::size_t player, Font font, int points) const {
    const bool is_wrong = is_touched() && given_[player] != points;
    const std::string said = is_wrong ? say("You said {number}", {{"number", given_[player]}}) : "";
    page.read_as(rect, as_sentences({pad_points_in_words(players_[player], points), said}));
    Rect rest = draw_box(page, rect, player, font, std::to_string(points), {.fill = art::rgb(0x14602E)});
    if (is_wrong) {
        const std::string note =
            page.width_of(said, type::note) <= rest.width ? said : '(' + std::to_string(given_[player]) + ')';
        if (const float width = page.width_of(note, type::note) + 1; width <= rest.width + 1)
            page.label(rest.cut_right(width, 8), note, type::note, palette::title);
    } else if (is_touched()) {
        icon(page, art::Icon::tick, rest.cut_right(font.size, 8).centre(), font.size, palette::go);
    }
    draw_name(page, rest, player, font);
}

View AnswerPad::entries(Font font, const Scores* answer) {
    Views all;
    for (std::size_t player = 0; player < players_.size(); ++player)
        all.push_back(drawn({0, std::ceil(font.size * 1.3F) + 12}, [=, this](Page& page, Rect rect) {
            answer != nullptr ? draw_answer(page, rect, player, font, (*answer)[player])
                              : lay_out_entry(page, rect, player, font);
        }));
    return grid(std::move(all), players_.size() > 3 ? 2 : 1, 2);
}

View AnswerPad::keys() {
    Views digits;
    for (int digit : {1, 2, 3, 4, 5, 6, 7, 8, 9, 0})
        digits.push_back(button("digit " + std::to_string(digit), std::to_string(digit),
                                [this, digit](App&) { type_digit(digit); }, {.focusable = false, .font = type::score}));
    const View wipe = button("clear", "", [this](App&) { clear(); },
                             {.icon = art::Icon::cross, .tip = say("Clear"), .focusable = false});
    return row({grid(std::move(digits), 5, 6).grows(), wipe}, 6);
}

}  // namespace bastide::ui
