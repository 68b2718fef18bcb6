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

std::vector<Option> seat_options(const std::optional<Suggestion>& suggestion) {
    std::vector<Option> options{
        {art::IconPicture{art::Icon::person, palette::ink}, say("Person"), say("Someone at this table plays.")}};
    for (Level level : ladder)
        options.push_back({art::IconPicture{art::Icon::computer, palette::ink}, name_of(level), whom_it_suits(level)});
    if (!suggestion) return options;
    if (!suggestion->why.empty())
        options[rung_of(suggestion->level) + 1] = {art::IconPicture{art::Icon::star, palette::go},
                                                   say("{level} (suggested)", {{"level", name_of(suggestion->level)}}),
                                                   suggestion->why};
    options.push_back({art::IconPicture{art::Icon::rotate, palette::ink}, say("Match me"),
                       say("A level up after a win, and down after a loss. This game: {level}.",
                           {{"level", name_of(suggestion->level)}})});
    return options;
}

}  // namespace

View seat_button(std::string id, std::optional<Level> computer, std::function<void(App&, std::optional<Level>)> choose,
                 Matching matching) {
    constexpr std::size_t match_me = ladder.size() + 1;
    const std::string text = matching.is_on ? say("Match me") : computer ? name_of(*computer) : say("Person");
    const std::size_t present = matching.is_on ? match_me : computer ? rung_of(*computer) + 1 : 0;
    const Choose chosen = [choose = std::move(choose), turn_on = std::move(matching.turn_on)](App& app,
                                                                                              std::size_t number) {
        number == match_me ? turn_on(app) : choose(app, number == 0 ? std::nullopt : std::optional(ladder[number - 1]));
    };
    const auto ask = [=, suggest = std::move(matching.suggest)](App& app) {
        const auto suggestion = suggest ? std::optional(suggest(app)) : std::nullopt;
        app.push(picker_screen(say("Who plays this seat?"), seat_options(suggestion), present, chosen));
    };
    return button(std::move(id), text, ask,
                  {.icon = computer ? art::Icon::computer : art::Icon::person,
                   .tip = say("Choose a person or a computer"),
                   .font = type::note});
}

}  // namespace bastide::ui
