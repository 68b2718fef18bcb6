#include "ui/board/board_reading.hpp"

#include "record/notation.hpp"
#include "ui/board/grid.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {

void read_board(Page& page, const Grid& grid, const Tableau& tableau, const std::function<void(App&, Cell)>& pick) {
    if (!page.is_read()) return;
    const Tableau::Wording& wording = tableau.wording();
    const Rect whole = rect_of(grid, tableau.bounds());
    page.read_also(whole, say("Pieces on the table"), Role::heading);
    if (wording.figures.empty()) page.read_also(whole, say("No meeple is on the table."));
    for (const std::string& line : wording.figures) page.read_also(whole, line);

    page.read_also(whole, say("Tiles on the table"), Role::heading);
    for (const auto& [cell, text] : wording.tiles) {
        std::string id = "@tile " + write_cell(cell);
        if (pick)
            page.control({.id = std::move(id),
                          .rect = grid.rect(cell),
                          .press = [pick, at = cell](App& app) { pick(app, at); },
                          .focusable = false,
                          .item = {.name = text}});
        else
            page.read_also(grid.rect(cell), text, Role::text, std::move(id));
    }
}

void add_news(News& news, const std::string& lead, const Explanation& explanation, std::size_t revealed) {
    std::vector<std::string> lines = as_text(explanation);
    lines.front() = as_sentences({lead, lines.front()});
    if (revealed == all_lines) return news.push_back(as_sentences(lines));
    news.insert(news.end(), lines.begin(), lines.begin() + 1 + std::min(revealed, explanation.lines.size()));
}

void add_news(News& news, const App& app, const BoardView& board) {
    if (board.spotlight() == nullptr) return;
    const std::optional<Spot> spot = board.selected_spot();
    add_news(news, spot ? whereabouts(board.tableau().state().board, spot->cell) : "", board.spotlight()->explanation,
             board.revealed(app.blank_page()));
}

}  // namespace bastide::ui
