#include "ui/table/aids/game_log.hpp"

#include "rules/turn.hpp"
#include "ui/board/grid.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/table/picking.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr Font log_font{Face::serif, 17};
constexpr float log_indent = 26;
constexpr float log_padding = 4;

// A tile as a whole, with the line that tells of it.
Spotlight spotlight_on_tile(const Tableau& tableau, Cell cell, const std::string& line) {
    Spotlight light{.regions = {{{}, palette::gold, palette::cream.faded(0.25F)}},
                    .extent = extent_of(cell),
                    .explanation = {line}};
    const Tile tile = *tableau.state().board.at(cell);
    for (std::size_t segment = 0; segment < layout_of(tile).segments.size(); ++segment)
        light.regions.front().parts.push_back({tile, static_cast<SegmentIndex>(segment)});
    return light;
}

}  // namespace

void GameLog::add_moment(const Game& game, std::size_t moment) {
    const Player& mover = game.player(game.state(moment - 1).turn.to_move);
    const std::vector<std::size_t>& take_backs = game.record().take_backs;
    if (std::ranges::find(take_backs, moment - 1) != take_backs.end())
        entries_.push_back(
            {say("A turn was undone after the next tile had been seen."), std::nullopt, moment, std::nullopt, true});
    const std::vector<Move>& moves = game.record().moves;
    if (moves[moment - 1].kind == MoveKind::place && moment < moves.size() && moves[moment].kind == MoveKind::pass)
        entries_.push_back({say("{name} places a tile.", {{"name", name_of(mover)}}), mover.colour, moment});
    for (std::string& line : report_of(game, moment)) entries_.push_back({std::move(line), mover.colour, moment});
}

void GameLog::add_awards(const Game& game, std::size_t moment) {
    const std::vector<Award>& awards = game.events(moment).awards;
    for (std::size_t award = 0; award < awards.size(); ++award) {
        const std::vector<Payment>& payments = awards[award].payments;
        const auto colour =
            payments.size() == 1 ? std::optional(game.player(payments.front().seat).colour) : std::nullopt;
        entries_.push_back({headline(awards[award], game.players()), colour, moment, award});
    }
}

void GameLog::write(const Page& page, const Game& game, std::size_t told, float width) {
    entries_.clear();
    selected_.reset();
    for (std::size_t moment = 1; moment <= game.now(); ++moment) {
        add_moment(game, moment);
        if (moment <= told) add_awards(game, moment);
    }
    std::ranges::reverse(entries_);
    float top = 0;
    for (Entry& entry : entries_) {
        entry.top = top;
        entry.height = page.height_of(entry.text, log_font, width - log_indent) + 2 * log_padding;
        top += entry.height;
    }
}

void GameLog::select(App& app, std::size_t entry, const Game& game, BoardView& board, bool go_there) {
    selected_ = entry;
    const Entry& line = entries_[entry];
    const Move move = game.record().moves[line.moment - 1];
    const State& then = game.state(line.moment);
    const Board& now = board.tableau().state().board;
    board.clear();
    if (now.tiles().size() < then.board.tiles().size()) return;  // its tile is provisional, and has been taken back
    if (line.award)
        board.select(spotlight_on(board.tableau(), game.events(line.moment).awards[*line.award]));
    else if (const auto spot = spot_of(game.state(line.moment - 1), move))
        board.select(*spot);
    else if (move.kind == MoveKind::send || move.kind == MoveKind::count)
        board.select(Spotlight{.extent = extent_of(now, move.quarter), .explanation = {line.text}});
    else if (move.kind == MoveKind::place || move.kind == MoveKind::dragon)
        board.select(spotlight_on_tile(board.tableau(), move.cell, line.text));
    if (go_there && board.spotlight() != nullptr && board.spotlight()->extent)
        board.camera().reveal(app, *board.spotlight()->extent);
}

bool GameLog::on_key(App& app, const KeyPressed& key, const Game& game, BoardView& board) {
    if ((key.key != Key::up && key.key != Key::down) || entries_.empty()) return false;
    const std::size_t next = !selected_             ? 0
                             : key.key == Key::down ? std::min(*selected_ + 1, entries_.size() - 1)
                                                    : std::max<std::size_t>(*selected_, 1) - 1;
    select(app, next, game, board, true);
    scroll_ = std::max(0.F, entries_[next].top - app.size().height / 3);
    return true;
}

void GameLog::lay_out(Page& page, Rect view, const Game& game, BoardView& board) {
    if (entries_.empty()) {
        page.paragraph(view, say("Every move and every point will be listed here."), type::aside, palette::quiet);
        return;
    }
    const Rect all = page.begin_scroll(view, entries_.back().top + entries_.back().height, scroll_);
    for (std::size_t at = 0; at < entries_.size(); ++at) {
        const Entry& entry = entries_[at];
        Rect row{all.x, all.y + entry.top, all.width, entry.height};
        if (!row.overlaps(view) && !page.is_read()) continue;
        const auto choose = [this, at, &game, &board](bool go_there) {
            return [this, at, &game, &board, go_there](App& app) { select(app, at, game, board, go_there); };
        };
        page.control(
            {.id = "log " + std::to_string(at),
             .rect = row,
             .press = choose(true),
             .focusable = false,
             .on_hover = choose(false),
             .item = {.name = page.is_read() ? labelled(say("Move {number}", {{"number", entry.moment}}), entry.text)
                                             : ""}});
        if (selected_ == at && board.spotlight() != nullptr) page.add(Box{row, 5, palette::gold.faded(0.4F)});
        const Point mark{row.x + 11, row.y + log_padding + page.line_height(log_font) / 2};
        if (entry.by) page.add(Sprite{art::EmblemPicture{*entry.by}, Rect::around(mark, 17)});
        if (entry.is_remark) icon(page, art::Icon::undo, mark, 16, palette::quiet);
        row.cut_left(log_indent);
        page.paragraph(row.inset(0, log_padding), entry.text, log_font,
                       entry.award       ? palette::title
                       : entry.is_remark ? palette::quiet
                                         : palette::ink);
    }
    page.end_scroll();
}

}  // namespace bastide::ui
