#include "ui/table/prompt.hpp"

#include "record/score_sheet.hpp"
#include "rules/state.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string tile_prompt(const Game& game, const Draft& draft, const std::string& name) {
    if (draft.base().turn.is_second_tile) return say("{name}, your builder earns you a second tile.", {{"name", name}});
    if (game.events(game.now()).lake_turn)
        return say("{name}, the volcano lake gives you another turn.", {{"name", name}});
    if (design_of(*draft.design()).is_river())
        return say("{name}, carry the river on with your tile.", {{"name", name}});
    if (draft.base().bag.size() == 1) return say("{name}, place the last tile.", {{"name", name}});
    return say("{name}, place your tile on a marked space.", {{"name", name}});
}

std::string figure_prompt(const Draft& draft, const std::string& name) {
    const State& state = draft.with_tile();
    if (draft.tool() == Tool::portal && draft.chosen().kind == MoveKind::pass)
        return say("{name}, pick any marked feature on the table.", {{"name", name}});
    if (draft.chosen().kind != MoveKind::pass)
        return say("{choice}. {name}, end your turn to confirm.",
                   {{"name", name}, {"choice", label_of(draft.chosen())}});
    if (design_of(*draft.design()).symbol == Symbol::volcano)
        return say("{name}, no figure goes on a volcano tile this turn.", {{"name", name}});
    if (draft.tools() == std::vector{Tool::meeple})
        return say("{name}, pick a spot for a meeple, or end your turn.", {{"name", name}});
    const std::vector<Tool> tools = draft.tools();
    const auto offers = [&](Tool tool) { return std::ranges::find(tools, tool) != tools.end(); };
    if (offers(Tool::portal))
        return say("{name}, pick a spot, go through the portal, or end your turn.", {{"name", name}});
    if (offers(Tool::princess)) return say("{name}, you may have the princess send a knight home.", {{"name", name}});
    if (!tools.empty()) return say("{name}, pick a spot or a figure, or end your turn.", {{"name", name}});
    if (state.in_supply(state.turn.owner, FigureKind::meeple) == 0)
        return say("{name}, all your meeples are out. End your turn.", {{"name", name}});
    return say("{name}, nothing on this tile is free. End your turn.", {{"name", name}});
}

std::string closing_prompt(const Game& game) {
    if (game.players().size() == 1)
        return say_count("The game is over, with {count} point.", "The game is over, with {count} points.",
                         game.scores()[0]);
    const Set<Seat> winners = score_sheet(game).winners;
    if (winners.size() > 1) return say("The game is over. The win is shared.");
    return say("The game is over. {name} wins.", {{"name", names_of(winners, credited_players(game))}});
}

}  // namespace

Prompt prompt_for(const Game& game, const Draft& draft) {
    if (draft.phase() == Draft::Phase::over) return {closing_prompt(game)};
    const Player& player = game.player(game.to_move());
    const std::string name = name_of(player);
    const bool is_walk = draft.phase() == Draft::Phase::dragon;
    if (player.computer) return {say("{name} is thinking…", {{"name", name}}), player.colour, is_walk};

    const Prompt::KeyHint tab{say("Tab"), say("choose")};
    switch (draft.phase()) {
        case Draft::Phase::cell:
            return {tile_prompt(game, draft, name),
                    player.colour,
                    false,
                    {tab, {say("Enter"), say("place")}, {"R", say("rotate")}}};
        case Draft::Phase::figure: {
            Prompt prompt{figure_prompt(draft, name),
                          player.colour,
                          false,
                          {tab, {say("Enter"), say("end turn")}, {say("Esc"), say("take back")}}};
            if (draft.figure_moves().empty()) prompt.keys.erase(prompt.keys.begin());
            return prompt;
        }
        case Draft::Phase::dragon:
            return {
                say_count("{name}, move the dragon: its last step.", "{name}, move the dragon: {count} steps are left.",
                          draft.base().dragon_steps_left(), {{"name", name}}),
                player.colour,
                true,
                {tab, {say("Enter"), say("step")}}};
        default:
            return {say("{name}, this tile fits nowhere.", {{"name", name}}),
                    player.colour,
                    false,
                    {{say("Enter"), say("go on")}}};
    }
}

}  // namespace bastide::ui
