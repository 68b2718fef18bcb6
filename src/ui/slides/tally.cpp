#include "ui/slides/tally.hpp"

#include "rules/setup.hpp"
#include "ui/board/pieces.hpp"
#include "ui/expansions/expansions.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr int few_in_hand = 2;
constexpr float tally_meeple = 17;

std::vector<Token> held_tokens(std::vector<Token> tokens) {
    std::erase_if(tokens, [](const Token& token) { return token.count == 0; });
    return tokens;
}

View token_view(const Token& token, Font font) {
    return row(
        {picture_view(token.picture, font.size + 4), label(std::to_string(token.count), font).when(!token.is_worn)}, 2);
}

// From the right, and the least needed last: whatever finds no room is left out.
void draw_tally_line(Page& page, Rect rest, const Beat& beat, Seat who, int gain, Font font) {
    const State& state = beat.table->state();
    const Player& player = beat.table->players()[index(who)];
    const auto put = [&](const View& view) {
        if (const float width = view.width(page); width <= rest.width) view.draw(page, rest.cut_right(width, 8));
    };
    page.add(figure_sprite(player.colour, FigureKind::meeple, rest.cut_left(font.size + 4, 6).centre(), font.size));
    put(label(std::to_string((*beat.scores)[who]), font, palette::ink, Align::right).wide(font.size * 1.9F));
    if (beat.winners.has(who)) put(icon(art::Icon::crown, font.size + 2, palette::title));
    if (gain > 0) put(label("+" + std::to_string(gain), font, palette::title));
    for (const Token& token : held_tokens(tokens_of(state, who))) put(token_view(token, font));
    const std::string name = name_of(player);
    if (const float width = std::max(page.width_of(name, font) + 1, 3 * font.size); width <= rest.width)
        page.label(rest.cut_left(width, 6), name, font);
    const int owned = figures_owned(state.rules, FigureKind::meeple);
    for (int piece = 0; piece < owned && static_cast<float>(owned - piece) * tally_meeple <= rest.width; ++piece)
        page.add(
            figure_sprite(player.colour, FigureKind::meeple, rest.cut_left(tally_meeple).centre(), tally_meeple - 1,
                          piece < state.in_supply(who, FigureKind::meeple) ? art::Pose::supply : art::Pose::spent));
}

std::string tally_in_words(const Beat& beat, Seat who) {
    const State& state = beat.table->state();
    std::vector<std::string> held{
        say_count("{count} meeple", "{count} meeples", state.in_supply(who, FigureKind::meeple))};
    for (const Token& token : held_tokens(tokens_of(state, who)))
        held.push_back(token.is_worn ? token.name : std::to_string(token.count) + ' ' + token.name);
    return as_sentences({labelled(name_of(beat.table->players()[index(who)]),
                                  say_count("{count} point", "{count} points", (*beat.scores)[who])),
                         labelled(say("In hand"), joined(held))});
}

}  // namespace

bool needs_tally(const Slide& slide) {
    return std::ranges::any_of(slide.beats, [](const Beat& beat) {
        if (!beat.scores) return false;
        const State& state = beat.table->state();
        for (std::size_t player = 0; player < state.players; ++player)
            if (state.meeples_in_hand(seat(player)) <= few_in_hand ||
                !held_tokens(tokens_of(state, seat(player))).empty())
                return true;
        return *beat.scores != Scores{};
    });
}

View tally_view(const Beat& beat, const Scores& before, Font font) {
    if (!beat.scores) return {};
    Views lines;
    for (std::size_t player = 0; player < beat.table->players().size(); ++player) {
        const int gain = (*beat.scores)[player] - before[player];
        lines.push_back(drawn({0, std::ceil(font.size * 1.4F)}, [&beat, player, gain, font](Page& page, Rect rect) {
            if (page.is_read()) page.read_as(rect, tally_in_words(beat, seat(player)));
            draw_tally_line(page, rect, beat, seat(player), gain, font);
        }));
    }
    Views to_beat;
    for (const Token& token : held_tokens(table_tokens(beat.table->state())))
        to_beat.push_back(token_view(token, font).read_as(labelled(token.name, std::to_string(token.count))));
    const std::size_t across = lines.size() > 3 ? 2 : 1;
    return column({hairline(), grid(std::move(lines), across, 4), row(std::move(to_beat), 16)}, 6);
}

}  // namespace bastide::ui
