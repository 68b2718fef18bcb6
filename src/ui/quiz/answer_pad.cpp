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

float pad_box_width(Font font) { return std::round(font.size * 2.7F); }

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
    typed_.add(seat(typing_));
}

void AnswerPad::clear() {
    given_[typing_] = 0;
    typed_.remove(seat(typing_));
}

Rect AnswerPad::draw_box(Page& page, Rect rect, std::size_t player, Font font, const std::string& text, Box box) const {
    rect = rect.inset(4, 3);
    page.add(figure_sprite(players_[player].colour, FigureKind::meeple, rect.cut_left(font.size + 5, 7).centre(),
                           font.size + 1));
    box.rect = rect.cut_right(pad_box_width(font), 8);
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
    // A row of noughts would look like the answer.
    const std::string text = !is_touched() ? "?" : std::to_string(given_[player]);
    const Box box{.fill = palette::white,
                  .border = is_typing ? palette::focus : palette::rule,
                  .border_width = is_typing ? 3.F : 1.5F};
    draw_name(page, draw_box(page, rect, player, font, text, box), player, font);
}

void AnswerPad::draw_answer(Page& page, Rect rect, std::size_t player, Font font, int points) const {
    const bool is_wrong = is_touched() && given_[player] != points;
    const std::string right = pad_points_in_words(players_[player], points);
    page.read_as(rect, is_wrong
                           ? say("{name}: you said {given}, but the right answer is {number}.",
                                 {{"name", name_of(players_[player])}, {"given", given_[player]}, {"number", points}})
                           : right);
    const Box outlined{.fill = palette::white, .border = palette::go, .border_width = 3};
    Rect rest = draw_box(page, rect, player, font, std::to_string(points),
                         is_wrong ? outlined : Box{.fill = art::rgb(0x14602E)});
    if (is_touched()) {
        const Rect said = rest.cut_right(std::min(rest.width, pad_box_width(font)), 4);
        page.add(Box{.rect = said, .radius = 6, .fill = is_wrong ? palette::warning : art::rgb(0x14602E)});
        const std::string number = std::to_string(given_[player]);
        const Font bold{Face::bold, font.size};
        Rect inside = said.inset(3, 0);
        if (const float mark = std::min(font.size, inside.width - page.width_of(number, bold)); mark >= 10)
            icon(page, is_wrong ? art::Icon::cross : art::Icon::tick, inside.cut_left(mark).centre(), mark * 0.8F,
                 palette::white);
        page.label(inside, number, bold, palette::white, Align::centre);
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
    return grid(std::move(all), across(), 2);
}

View AnswerPad::captions(Font font) const {
    const Font small{Face::sans, std::round(font.size * 0.56F)};
    const View pair = drawn({0, small.size + 5}, [=, this](Page& page, Rect rect) {
        if (!is_touched()) return;
        page.read_as(rect, "");
        rect = rect.inset(4, 0);
        page.label(rect.cut_right(pad_box_width(font), 8), say_as("the right answer", "Correct"), small, palette::quiet,
                   Align::centre);
        page.label(rect, say("You said"), small, palette::quiet, Align::right);
    });
    return columns(Views(across(), pair), 2);
}

View AnswerPad::keys(Font font) {
    Views digits;
    for (int digit : {1, 2, 3, 4, 5, 6, 7, 8, 9, 0})
        digits.push_back(button("digit " + std::to_string(digit), std::to_string(digit),
                                [this, digit](App&) { type_digit(digit); }, {.focusable = false, .font = font})
                             .high(std::round(button_height * font.size / type::score.size)));
    const View wipe = button("clear", "", [this](App&) { clear(); },
                             {.icon = art::Icon::cross, .tip = say("Clear"), .focusable = false});
    return row({grid(std::move(digits), 5, 6).grows(), wipe}, 6);
}

}  // namespace bastide::ui
