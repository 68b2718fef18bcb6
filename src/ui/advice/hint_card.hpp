#pragma once

#include "ai/advice/hint.hpp"
#include "ui/advice/request.hpp"
#include "ui/table/coach.hpp"

namespace bastide::ui {

/// The best few moves: numbered on the board, and with their reasons on a card beside it.
class HintCard {
public:
    bool is_open() const { return request_.is_open() || !hints_.empty(); }
    void open(App& app, const Game& game);
    void close(App& app);

    /// In the language being spoken.
    void word_reasons(const Game& game);
    void on_result(App& app, TableParts table, const Input& result);
    /// A number tries that hint, until a tile is laid and the numbers belong to its figures; Esc closes the card.
    bool on_key(App& app, TableParts table, const KeyPressed& key);
    /// A click on a hint's tile tries the hint.
    bool on_gesture(App& app, TableParts table, const Gesture& gesture);

    void add_news(const Draft& draft, News& news) const;

    float width(const Page& page) const;
    void mark(Page& page, TableParts table, const Grid& grid) const;
    void lay_out(Page& page, TableParts table, Rect column);

private:
    void try_hint(App& app, TableParts table, std::size_t number) const;
    std::string in_words(const Draft& draft, std::size_t number) const;
    float row_height(const Page& page, std::size_t number, float width) const;
    void lay_out_row(Page& page, TableParts table, std::size_t number, Rect row);

    Request request_;
    std::vector<ai::Hint> hints_;
    std::vector<std::string> reasons_;
    float scroll_ = 0;
};

}  // namespace bastide::ui
