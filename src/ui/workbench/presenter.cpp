#include "ui/workbench/presenter.hpp"
#include "rules/survey.hpp"
#include "ui/workbench/tile_names.hpp"

namespace bastide::ui::workbench {
namespace {

// One spot of each feature that holds a figure, fields last as in the final scoring.
std::vector<Spot> claimed_spots(const State& state) {
    const Board& board = state.board;
    std::vector<Spot> spots;
    for (const PlacedFigure& figure : state.figures)
        if (std::ranges::none_of(spots,
                                 [&](Spot spot) { return board.feature_at(spot) == board.feature_of(figure.node); }))
            spots.push_back(board.spot_of(figure.node));
    std::ranges::stable_partition(
        spots, [&](Spot spot) { return board.features().kind(board.feature_at(spot)) != SegmentKind::field; });
    return spots;
}

// The features, and then what the titles pay. Says whether there was such a stop.
bool go_to_stop(BoardView& board, std::size_t number) {
    const std::vector<Spot> spots = claimed_spots(board.tableau().state());
    std::vector<Award> titles = awards_if_ended(board.tableau().state());
    std::erase_if(titles, [](const Award& award) { return award.source != Source::title; });
    if (number < spots.size())
        board.select(spots[number]);
    else if (number - spots.size() < titles.size())
        board.select(spotlight_on(board.tableau(), titles[number - spots.size()]));
    return number < spots.size() + titles.size();
}

}  // namespace

void Presenter::forward(App& app, BoardView& board) {
    if (board.on_key(app, {Key::page_down})) return;
    const std::vector<Spot> spots = claimed_spots(board.tableau().state());
    const Board& table = board.tableau().state().board;
    const auto is_lit = [&](Spot spot) {
        return board.selected_spot() && table.feature_at(*board.selected_spot()) == table.feature_at(spot);
    };
    if (const auto lit = std::ranges::find_if(spots, is_lit); lit != spots.end()) visited_ = lit - spots.begin() + 1;
    board.clear();
    if (go_to_stop(board, visited_))
        ++visited_;
    else
        shows_totals_ = true;
}

void Presenter::back(App& app, BoardView& board) {
    const bool hid_totals = std::exchange(shows_totals_, false);
    if (!hid_totals && board.on_key(app, {Key::page_up})) return;
    if (board.clear() && !hid_totals && visited_ > 0) --visited_;
    if (visited_ > 0) go_to_stop(board, visited_ - 1);
}

bool Presenter::on_key(App& app, const KeyPressed& key, BoardView& board, std::string& focus) {
    const bool works_controls =
        key.key == Key::enter || key.key == Key::space || (key.key >= Key::left && key.key <= Key::down);
    if (!focus.empty() && works_controls) return false;
    if (!focus.empty() && key.key == Key::escape)
        focus.clear();
    else if (key.key == Key::page_down || key.key == Key::space || key.key == Key::enter)
        forward(app, board);
    else if (key.key == Key::page_up)
        back(app, board);
    else if (key.is('n') && !key.repeat)
        toggle_tile_names(app);
    else if (board.on_key(app, key))
        return true;
    else if (key.key == Key::escape)
        app.set_presenting(false);
    else
        return false;
    return true;
}

}  // namespace bastide::ui::workbench
