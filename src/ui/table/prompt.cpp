#include "ui/table/prompt.hpp"

#include "record/deal.hpp"
#include "rules/state.hpp"
#include "rules/survey.hpp"
#include "ui/table/question_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

bool is_beside_the_box(const Game& game) { return game.terms().kind == GameKind::beside_the_box; }

std::string draw_prompt_text(const Game& game, const std::string& name) {
    const std::initializer_list<Named> who{{"name", name}};
    if (game.now() == 0)
        return say_count("Lay the start tile as shown. Then draw a tile for {name}, and pick it.",
                         "Lay the start tiles as shown. Then draw a tile for {name}, and pick it.",
                         std::ssize(game.state().board.tiles()), who);
    if (game.player(game.to_move()).computer) return say("Draw a tile for {name}, and pick it.", who);
    if (game.state().turn.is_second_tile) return say("{name}, your builder earns you a second tile.", who);
    return say("{name}, pick the tile that you drew.", who);
}

std::string tile_prompt(const Game& game, const Draft& draft, const std::string& name) {
    if (draft.base().turn.is_second_tile) return say("{name}, your builder earns you a second tile.", {{"name", name}});
    if (game.events(game.now()).lake_turn)
        return say("{name}, the volcano lake gives you another turn.", {{"name", name}});
    if (design_of(*draft.design()).is_river())
        return say("{name}, carry the river on with your tile.", {{"name", name}});
    if (game.rules().solo && draft.base().meeples_in_hand(game.to_move()) == 0)
        return say("{name} has no meeple left: a tile with anything free ends the game.", {{"name", name}});
    if (is_beside_the_box(game)) return say("{name}, pick the space where you laid it.", {{"name", name}});
    if (tiles_to_come(draft.base()) == 1) return say("{name}, place the last tile.", {{"name", name}});
    return say("{name}, place your tile on a marked space.", {{"name", name}});
}

std::string figure_prompt(const Figuring& figuring, const std::string& name) {
    const State& state = figuring.state();
    if (figuring.tool() == Tool::portal && figuring.chosen().kind == MoveKind::pass)
        return say("{name}, pick any free feature on the table.", {{"name", name}});
    if (figuring.chosen().kind != MoveKind::pass)
        return say("{choice}. {name}, end your turn to confirm.",
                   {{"name", name}, {"choice", label_of(figuring.chosen())}});
    if (design_of(figuring.tile().design).symbol == Symbol::volcano)
        return say("{name}, nothing goes on a volcano tile this turn.", {{"name", name}});
    if (state.turn.is_last)
        return say("{name} has no meeple left for this tile: ending the turn ends the game.", {{"name", name}});
    if (!figuring.allows(Move::pass()))
        return say("{name}, a meeple must go on this tile. Pick a spot.", {{"name", name}});
    if (figuring.tools() == std::vector{Tool::meeple})
        return say("{name}, pick a spot for a meeple, or end your turn.", {{"name", name}});
    const std::vector<Tool> tools = figuring.tools();
    const auto offers = [&](Tool tool) { return std::ranges::find(tools, tool) != tools.end(); };
    if (offers(Tool::portal))
        return say("{name}, pick a spot, go through the portal, or end your turn.", {{"name", name}});
    if (offers(Tool::princess))
        return say("{name}, pick a ringed knight for the princess to send home, or a spot.", {{"name", name}});
    if (!tools.empty()) return say("{name}, pick a spot or a piece, or end your turn.", {{"name", name}});
    if (state.in_supply(state.turn.owner, FigureKind::meeple) == 0)
        return say("{name}, all your meeples are out. End your turn.", {{"name", name}});
    return say("{name}, nothing on this tile is free. End your turn.", {{"name", name}});
}

std::string closing_prompt(const Game& game) {
    if (game.rules().solo)
        return say_count("The game is over. Your result is {count} point.",
                         "The game is over. Your result is {count} points.", solo_result(game.scores()));
    if (game.players().size() == 1)
        return say_count("The game is over, with {count} point.", "The game is over, with {count} points.",
                         game.scores()[0]);
    return say("The game is over.") + ' ' + outcome_words(game);
}

}  // namespace

std::string banner_tag(const Game& game) {
    if (const auto question = question_in(game.state(), game.players())) return question->tag;
    if (game.step() == Step::dragon) return say("MOVES THE DRAGON");
    if (game.state().turn.is_second_tile) return say("BUILDER’S SECOND TILE");
    if (!game.player(game.to_move()).computer) return say("YOUR TURN");
    return game.awaits_tile() ? say("NEXT TO PLAY") : say("THINKING");
}

std::optional<std::string> impersonal_prompt(const Game& game, const Draft& draft) {
    if (draft.placing() == nullptr || game.rules().solo || draft.base().turn.is_second_tile) return std::nullopt;
    const std::string name = name_of(game.player(game.to_move()));
    const Figuring* figuring = draft.figuring();
    if (figuring == nullptr)
        return tiles_to_come(draft.base()) == 1 ? say("{name} is to place the last tile.", {{"name", name}})
                                                : say("{name} is to place the tile.", {{"name", name}});
    if (figuring->chosen().kind != MoveKind::pass)
        return say("{choice}. End the turn to confirm.", {{"choice", label_of(figuring->chosen())}});
    if (figuring->tools().empty()) return say("No meeple can go on this tile. End the turn.");
    if (figuring->tools() != std::vector{Tool::meeple}) return std::nullopt;
    return say("{name} may place a meeple, or end the turn.", {{"name", name}});
}

Prompt prompt_for(const Game& game, const Draft& draft) {
    const Player& player = game.player(game.to_move());
    const std::string name = name_of(player);
    const Prompt::KeyHint tab{say("Tab"), say("choose")};
    Prompt prompt{.to = player.colour};
    if (draft.awaits_tile()) {
        prompt.text = draw_prompt_text(game, name);
        prompt.keys = {{"C R F", say("its sides, clockwise")}, tab};
        return prompt;
    }
    switch (draft.step()) {
        case Step::over: return {closing_prompt(game)};
        case Step::tile:
            if (draft.picking() != nullptr) {
                prompt.text = say("{name}, this tile fits nowhere.", {{"name", name}});
                prompt.keys = {{say("Enter"), say("go on")}};
            } else {
                prompt.text = tile_prompt(game, draft, name);
                prompt.keys = {tab, {say("Enter"), say("place")}, {"R", say("rotate")}};
                if (is_beside_the_box(game) && !forced_draw(draft.base()))
                    prompt.keys.front() = {say_as("the key", "Backspace"), say("another tile")};
            }
            break;
        case Step::figure:
            prompt.text = figure_prompt(*draft.figuring(), name);
            if (is_beside_the_box(game) && draft.figuring()->chosen().kind == MoveKind::pass &&
                draft.placing()->can_rotate(draft.laid()->cell))
                prompt.text =
                    say("{name}, rotate it to lie like yours. Then any meeple, and end your turn.", {{"name", name}});
            prompt.keys = {{say("Enter"), say("end turn")}, {say("Esc"), say("take back")}};
            prompt.is_warning = draft.shown().turn.is_last;
            if (!draft.figuring()->tools().empty()) prompt.keys.insert(prompt.keys.begin(), tab);
            break;
        case Step::dragon:
            prompt.text =
                say_count("{name}, move the dragon: its last step.", "{name}, move the dragon: {count} steps are left.",
                          draft.base().dragon_steps_left(), {{"name", name}});
            prompt.keys = {tab, {say("Enter"), say("step")}};
            prompt.in_their_colour = true;
            break;
        case Step::deploy:
        case Step::send:
        case Step::count:
        case Step::score:
            prompt.text = question_in(draft.base(), game.players()).value().prompt;
            prompt.keys = {tab, {say("Enter"), say("answer")}};
            prompt.in_their_colour = true;
            break;
    }
    if (player.computer) return {say("{name} is thinking…", {{"name", name}}), player.colour, prompt.in_their_colour};
    return prompt;
}

}  // namespace bastide::ui
