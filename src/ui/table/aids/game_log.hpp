#pragma once

#include "ui/board/board_view.hpp"

namespace bastide::ui {

/// The game so far in sentences, newest first. Each line can be pointed at or selected, to be shown on the board.
class GameLog {
public:
    /// Writes the log anew, for lines of this width, with the points paid up to the moment `told`.
    void write(const Page& page, const Game& game, std::size_t told, float width);
    /// Up and down select the next line.
    bool on_key(App& app, const KeyPressed& key, const Game& game, BoardView& board);
    void lay_out(Page& page, Rect view, const Game& game, BoardView& board);

private:
    struct Entry {
        std::string text;
        std::optional<Colour> by;
        std::size_t moment = 0;
        std::optional<std::size_t> award;  // among that moment's
        bool is_remark = false;
        float top = 0;
        float height = 0;
    };

    void add_moment(const Game& game, std::size_t moment);
    void add_awards(const Game& game, std::size_t moment);
    void select(App& app, std::size_t entry, const Game& game, BoardView& board, bool go_there);

    std::vector<Entry> entries_;
    std::optional<std::size_t> selected_;
    float scroll_ = 0;
};

}  // namespace bastide::ui
