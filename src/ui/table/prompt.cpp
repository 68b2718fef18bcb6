#include "ui/table/prompt.hpp"

#include "record/score_sheet.hpp"
#include "rules/mechanics/dragon.hpp"
#include "rules/mechanics/volcano.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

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
    if (volcano::just_placed(state))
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

float hint_width(const Page& page, const Prompt::KeyHint& hint) {
    return std::ceil(page.width_of(hint.key, type::tag) + page.width_of(hint.does, type::caption)) + 32;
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
                          dragon::steps_left(draft.base()), {{"name", name}}),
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

void draw_prompt(Page& page, Rect strip, const Prompt& prompt) {
    if (prompt.text.empty()) return;
    Font font{Face::serif, prompt.in_their_colour ? 24.F : 21.F};
    const float lead = prompt.to ? 46 : 22;
    while (font.size > 17 && page.width_of(prompt.text, font) > strip.width - lead - 20) font.size -= 1;
    const float text_width = std::min(std::ceil(page.width_of(prompt.text, font)), strip.width - lead - 20);
    float width = lead + text_width + 20;
    std::size_t hints = 0;
    while (!page.presenting() && !page.attention().by_touch && hints < prompt.keys.size() &&
           width + hint_width(page, prompt.keys[hints]) <= strip.width)
        width += hint_width(page, prompt.keys[hints++]);

    const bool coloured = prompt.in_their_colour && prompt.to;
    const Rgba ink = coloured ? ink_on(*prompt.to) : page.presenting() ? palette::ink : palette::paper;
    const float text_height = page.height_of(prompt.text, font, text_width);
    const float height = std::max(strip.height, text_height + 6);
    Rect rect{strip.centre().x - width / 2, strip.bottom() - height, width, height};
    page.add(Box{.rect = rect,
                 .radius = strip.height / 2,
                 .fill = coloured            ? art::rgba_of(*prompt.to)
                         : page.presenting() ? palette::white
                                             : palette::night,
                 .border = page.presenting() ? palette::rule : palette::gold.faded(coloured ? 1 : 0.8F),
                 .border_width = coloured ? 2.5F : 1.2F,
                 .shadow = page.presenting() ? Rgba{} : palette::shadow});
    page.block(rect);
    if (prompt.to) page.add(figure_sprite(*prompt.to, FigureKind::meeple, {rect.x + 25, rect.centre().y}, 21));
    rect.cut_left(lead);
    page.paragraph(Rect::around(rect.cut_left(text_width, 16).centre(), text_width, text_height), prompt.text, font,
                   ink);
    if (page.is_read()) {
        std::vector<std::string> keys;
        keys.reserve(prompt.keys.size());
        for (const Prompt::KeyHint& hint : prompt.keys) keys.push_back(labelled(hint.key, hint.does));
        page.read_as(rect, as_sentences(keys));
    }
    for (const Prompt::KeyHint& hint : std::span(prompt.keys).first(hints)) {
        Rect slot = rect.cut_left(hint_width(page, hint));
        slot.cut_left(key_cap(page, {slot.x, slot.centre().y}, hint.key, coloured ? ink : palette::gold), 6);
        page.label(slot, hint.does, type::caption, coloured ? ink : palette::dusk);
    }
}

}  // namespace bastide::ui
