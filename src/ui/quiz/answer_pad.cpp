#include "ui/quiz/answer_pad.hpp"

#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {

bool AnswerPad::on_key(const KeyPressed& key) {
    const std::size_t players = players_.size();
    if (key.character >= '0' && key.character <= '9') {
        type_digit(key.character - '0');
    } else if (key.key == Key::backspace || key.key == Key::erase) {
        given_[typing_] /= 10;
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
    given = std::exchange(starts_afresh_, false) || given >= 10 ? digit : 10 * given + digit;
}

View AnswerPad::entry(std::size_t player) {
    const bool is_typing = player == typing_;
    const View box = label(std::to_string(given_[player]), type::score, palette::ink, Align::centre)
                         .wide(82)
                         .high(36)
                         .on({.radius = 6,
                              .fill = palette::white,
                              .border = is_typing ? palette::focus : palette::rule,
                              .border_width = is_typing ? 3.F : 1.F});
    return row({player_view(players_[player], type::name, 24), box})
        .padded(4, 4)
        .over([=, this](Page& page, Rect rect) {
            const Action turn = [this, player](App&) { turn_to(player); };
            const std::string name = points_in_words(players_[player], given_[player]);
            page.control({.id = id_for(player),
                          .rect = rect,
                          .press = turn,
                          .focusable = page.is_read(),
                          .on_focus = turn,
                          .item = {.role = Role::choice, .name = name, .on = is_typing}});
            if (is_typing) page.add(Box{rect, 7, palette::gold.faded(0.3F)});
        });
}

View AnswerPad::view() {
    Views entries;
    for (std::size_t player = 0; player < players_.size(); ++player) entries.push_back(entry(player));
    Views keys;
    for (int digit : {1, 2, 3, 4, 5, 6, 7, 8, 9, 0})
        keys.push_back(button("digit " + std::to_string(digit), std::to_string(digit),
                              [this, digit](App&) { type_digit(digit); }, {.focusable = false, .font = type::score}));
    const View clear = button("clear", "", [this](App&) { given_[typing_] = 0; },
                              {.icon = art::Icon::cross, .tip = say("Clear"), .focusable = false});
    return column({column(std::move(entries), 4), row({grid(std::move(keys), 5, 6).grows(), clear}, 6)}, 10);
}

std::string points_in_words(const Player& player, int points) {
    return labelled(name_of(player), say_count("{count} point", "{count} points", points));
}

}  // namespace bastide::ui
