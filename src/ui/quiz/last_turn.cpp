#include "ui/quiz/last_turn.hpp"

#include "rules/turn.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

bool suits_last_turn(const Game& game, Move move) {
    const State& state = game.state();
    if (move.kind == MoveKind::dragon) return true;
    if (move.kind != MoveKind::princess && move.kind != MoveKind::deploy) return false;
    const Spot spot = spot_of(state, move).value();
    const std::vector<Figure>& figures = game.record().position->figures;
    if (move.kind == MoveKind::deploy) return state.board.feature_at(spot) == state.board.feature_at(figures[0].spot);
    return std::ranges::find(figures, spot, &Figure::spot)->owner != game.to_move();
}

std::string goods_in_hand(const Player& player, const Goods& goods) {
    std::vector<std::string> kinds;
    for (Good good : all_goods)
        if (const int held = goods[index(good)]; held > 0)
            kinds.push_back(say("{name} {number}", {{"name", name_of(good)}, {"number", held}}));
    return labelled(name_of(player), kinds.empty() ? say("No goods") : joined(kinds));
}

std::string title_in_hand(const State& state, std::span<const Player> players, Title title) {
    const TitleHolder held = state.titles[index(title)];
    if (!held.holder) return labelled(name_of(title), say("Not yet taken"));
    return labelled(name_of(title), say_count("{name}, with {count} tile", "{name}, with {count} tiles", held.size,
                                              {{"name", name_of(players[index(*held.holder)])}}));
}

std::vector<std::string> those_in_quarter(const State& state, std::span<const Player> players, Quarter quarter) {
    std::vector<std::string> there;
    if (!state.waiting.empty() && quarter == state.count) there.push_back(say("The Count"));
    for (std::size_t player = 0; player < state.players; ++player) {
        const auto is_theirs = [&](Waiting one) { return one.owner == seat(player) && one.quarter == quarter; };
        if (const auto meeples = std::ranges::count_if(state.waiting, is_theirs); meeples > 0)
            there.push_back(say_count("{name} with {count} meeple", "{name} with {count} meeples", meeples,
                                      {{"name", name_of(players[player])}}));
    }
    return there;
}

void draw_dragon_route(Page& page, const Grid& grid, const QuizQuestion& question) {
    Line route{{grid.rect(*question.state().dragon).centre()}, palette::cream, 8};
    for (Move move : question.game.record().moves)
        if (move.kind == MoveKind::dragon) route.points.push_back(grid.rect(move.cell).centre());
    page.add(route);
    page.add(Line{route.points, palette::warning, 4.5F});
    for (Point print : std::span(route.points).subspan(1)) draw_alert(page, print, art::Icon::paw, 25);
}

// The rules behind what happened in the last turn, or did not.
std::vector<std::string> last_turn_rules(const QuizQuestion& question, const Events& events) {
    std::vector<std::string> told;
    if (has_move(question, MoveKind::dragon)) told.push_back(say("The dragon walks before anything is scored."));
    if (has_move(question, MoveKind::princess)) told.push_back(say("The princess acts before anything is scored."));
    if (std::ranges::count(events.homecomings, Homecoming::Cause::challenge, &Homecoming::cause) > 0)
        told.push_back(say("When both are held, the first to be finished wins the challenge."));
    if (!events.goods.empty()) told.push_back(say("Whoever finishes a city takes its goods, knight or no knight."));
    if (question.game.rules().has_titles())
        told.push_back(say("A title goes to whoever finishes a larger city, or a longer road, than any before."));
    const State scored = question.state_as_scored();
    const auto is_barred = [&](Waiting follower) {
        return follower.quarter == scored.count && follower.quarter == quarter_for(question.about());
    };
    if (std::ranges::any_of(scored.waiting, is_barred))
        told.push_back(say("No meeple leaves the quarter where the Count stands."));
    if (!std::ranges::all_of(scored.waiting, is_barred))
        told.push_back(
            say("The castle serves only cities, the blacksmith roads, the cathedral monasteries and the market "
                "fields."));
    return told;
}

}  // namespace

std::optional<Game> with_last_turn(Record record, Tile tile, Dice& dice) {
    record.position->bag = std::vector{tile.design};
    record.moves = {Move::place(tile)};
    const auto opened = Game::open(std::move(record));
    if (!opened) return std::nullopt;
    Game game = *opened;
    while (game.step() != Step::over) {
        std::vector<Move> moves = game.legal_moves();
        std::erase_if(moves, [&](Move move) { return !suits_last_turn(game, move); });
        if (game.play(moves.empty() ? Move::pass() : moves[dice.below(moves.size())])) return std::nullopt;
    }
    return game;
}

bool has_move(const QuizQuestion& question, MoveKind kind) {
    return std::ranges::count(question.game.record().moves, kind, &Move::kind) > 0;
}

Events last_turn_events(const QuizQuestion& question) {
    Events all;
    for (std::size_t moment = 1; moment <= question.game.now(); ++moment) {
        const Events& events = question.game.events(moment);
        all.homecomings.insert(all.homecomings.end(), events.homecomings.begin(), events.homecomings.end());
        all.goods.insert(all.goods.end(), events.goods.begin(), events.goods.end());
        all.titles.insert(all.titles.end(), events.titles.begin(), events.titles.end());
    }
    return all;
}

std::string story_of(const QuizQuestion& question) {
    if (!question.has_last_turn()) return say("The game ends here, and no meeple on the table has scored yet.");
    const std::string name = name_of(question.game.player(question.state().turn.owner));
    const char* story = sentence("{name} places the framed tile, the last of the game.");
    if (has_move(question, MoveKind::princess))
        story = sentence(
            "{name} places the framed tile, the last of the game, and uses its princess on the ringed knight.");
    else if (has_move(question, MoveKind::dragon))
        story = sentence("{name} places the framed tile, the last of the game, and the dragon follows the paw prints.");
    else if (!question.state().waiting.empty())
        story = sentence(
            "{name} places the framed tile, the last of the game. Meeples in the City join the claimed feature if "
            "they may.");
    return say(story, {{"name", name}});
}

std::vector<std::string> holdings_of(const State& state, std::span<const Player> players) {
    std::vector<std::string> lines;
    if (state.goods != BySeat<Goods>{})
        for (std::size_t player = 0; player < state.players; ++player)
            lines.push_back(goods_in_hand(players[player], state.goods[player]));
    if (state.rules.has_titles())
        for (Title title : all_titles) lines.push_back(title_in_hand(state, players, title));
    for (Quarter quarter : all_quarters)
        if (const std::vector<std::string> there = those_in_quarter(state, players, quarter); !there.empty())
            lines.push_back(labelled(name_of(quarter), listed(there)));
    return lines;
}

void draw_story(Page& page, const Grid& grid, const QuizQuestion& question) {
    if (!question.has_last_turn()) return;
    const State& state = question.state();
    const Rect tile = grid.rect(state.board.last().cell);
    const float width = std::max(3.F, std::round(grid.tile_size / 30));
    page.add(Box{.rect = tile.inset(-2), .radius = 5, .border = palette::cream, .border_width = width + 4});
    page.add(Box{.rect = tile,
                 .radius = 3,
                 .border = art::rgba_of(question.game.player(state.turn.owner).colour),
                 .border_width = width});
    if (has_move(question, MoveKind::dragon)) draw_dragon_route(page, grid, question);
    for (const Homecoming& home : last_turn_events(question).homecomings)
        if (home.cause == Homecoming::Cause::princess)
            disc(page, anchor_of(grid, state.board, home.figure.spot), std::round(figure_height(grid) * 1.6F),
                 palette::cream.faded(0.75F), palette::night, 3);
}

std::optional<Spotlight> last_turn_spotlight(const QuizQuestion& question) {
    Spotlight light{.explanation = {.title = say("The last turn")}};
    std::vector<Explanation::Line>& lines = light.explanation.lines;
    for (std::size_t moment = 2; moment <= question.game.now(); ++moment) {
        std::vector<std::string> report = report_of(question.game, moment);
        // The question has said where a meeple from the City goes.
        if (question.game.record().moves[moment - 1].kind == MoveKind::deploy) report.resize(1);
        for (std::string& text : report) lines.push_back({Explanation::Kind::fact, std::move(text)});
    }
    const Events events = last_turn_events(question);
    if (question.has_last_turn())
        for (const std::string& text : last_turn_rules(question, events))
            lines.push_back({Explanation::Kind::surprise, text});
    for (const auto& [figure, cause] : events.homecomings)
        if (cause != Homecoming::Cause::scored)
            light.numbers.push_back({*question.state().board.at(figure.spot.cell), figure.spot.segment, 0});
    return lines.empty() ? std::nullopt : std::optional(std::move(light));
}

}  // namespace bastide::ui
