#include "ui/forms/seat_button.hpp"

#include "ui/app/app.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::vector<Option> seat_options() {
    const art::IconPicture computer{art::Icon::computer, palette::ink};
    return {{art::IconPicture{art::Icon::person, palette::ink}, say("Person"), say("Someone at this table plays.")},
            {computer, name_of(Level::apprentice), say("A sensible computer that a beginner can beat.")},
            {computer, name_of(Level::journeyman), say("A computer that gives a practised player a good game.")},
            {computer, name_of(Level::master), say("The computer at its strongest.")}};
}

}  // namespace

View seat_button(std::string id, std::optional<Level> computer,
                 std::function<void(App&, std::optional<Level>)> choose) {
    const Choose chosen = [choose = std::move(choose)](App& app, std::size_t number) {
        choose(app, number == 0 ? std::nullopt : std::optional(static_cast<Level>(number - 1)));
    };
    const auto ask = [=](App& app) {
        app.push(
            picker_screen(say("Who plays this seat?"), seat_options(), computer ? index(*computer) + 1 : 0, chosen));
    };
    return button(std::move(id), computer ? name_of(*computer) : say("Person"), ask,
                  {.icon = computer ? art::Icon::computer : art::Icon::person,
                   .tip = say("Choose a person or a computer"),
                   .font = type::note});
}

}  // namespace bastide::ui
