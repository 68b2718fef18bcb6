#pragma once

#include "ai/advice/hint.hpp"
#include "ui/advice/request.hpp"
#include "ui/kit/layout.hpp"
#include "ui/table/guest.hpp"

namespace bastide::ui {

/// A turn that has not been played: its tile, and any figure on it.
void draw_suggested_tile(Page& page, const Grid& grid, const Tableau& tableau, const ai::Choice& choice, float opacity);

/// The best few moves: numbered on the board, and with their reasons on a card beside it.
class HintCard : public Guest {
public:
    bool on(App& app, TableParts table, const TableEvent& event) override;
    void describe(Aside& aside) const override;
    void add_news(const App& app, const Draft& draft, News& news) const override;
    void mark(Page& page, TableParts table, const Grid& grid) override;
    void lay_out(Page& page, TableParts table, Rect& column) override;

private:
    bool is_open() const { return request_.is_open() || !hints_.empty(); }
    void close(App& app);
    void on_result(App& app, TableParts table, const Input& result);
    /// A number tries that hint, until a tile is laid and the numbers belong to its figures.
    bool on_key(App& app, TableParts table, const KeyPressed& key);
    bool on_click(App& app, TableParts table, Point at);
    void try_hint(App& app, TableParts table, std::size_t number) const;
    std::string in_words(const Draft& draft, std::size_t number) const;
    View row_for(const Page& page, TableParts table, std::size_t number);

    Request request_;
    std::vector<ai::Hint> hints_;
    std::optional<State> state_;  // that the hints are for
    std::vector<Player> players_;
    bool is_for_question_ = false;
    float scroll_ = 0;
};

}  // namespace bastide::ui
