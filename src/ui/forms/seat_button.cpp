#include "ui/forms/seat_button.hpp"

#include "ui/app/app.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string whom_it_suits(Level level) {
    switch (level) {
        case Level::beginner: return say("For a young child. It never blocks or steals.");
        case Level::novice: return say("For your first few games.");
        case Level::apprentice: return say("For someone who knows the rules.");
        case Level::mason: return say("For someone who plays now and then.");
        case Level::journeyman: return say("For a practised player. It blocks and steals.");
        case Level::architect: return say("For someone who usually wins.");
        case Level::master: break;
    }
    return say("For a champion. The computer at its strongest.");
}

std::vector<Option> seat_options() {
    std::vector<Option> options{
        {art::IconPicture{art::Icon::person, palette::ink}, say("Person"), say("Someone at this table plays.")}};
    for (Level level : ladder)
        options.push_back({art::IconPicture{art::Icon::computer, palette::ink}, name_of(level), whom_it_suits(level)});
    return options;
}

}  // namespace

View seat_button(std::string id, std::optional<Level> computer,
                 std::function<void(App&, std::optional<Level>)> choose) {
    const Choose chosen = [choose = std::move(choose)](App& app, std::size_t number) {
        choose(app, number == 0 ? std::nullopt : std::optional(ladder[number - 1]));
    };
    const auto ask = [=](App& app) {
        app.push(
            picker_screen(say("Who plays this seat?"), seat_options(), computer ? rung_of(*computer) + 1 : 0, chosen));
    };
    return button(std::move(id), computer ? name_of(*computer) : say("Person"), ask,
                  {.icon = computer ? art::Icon::computer : art::Icon::person,
                   .tip = say("Choose a person or a computer"),
                   .font = type::note});
}

}  // namespace bastide::ui
