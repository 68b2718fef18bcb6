#pragma once

#include "ui/app/disclosure.hpp"
#include "ui/table/aids/game_log.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

/// The sheet at the left of the board, which holds the log or the bag.
class Drawer {
public:
    bool is_open() const { return open_.has_value(); }
    bool shows(Aid aid) const { return open_ == aid; }
    void note_change() { written_ = {}; }
    /// `aid` is the log or the bag.
    void toggle(Aid aid);
    void close() { open_.reset(); }

    /// The log leaves out the points that were paid after the moment `told`.
    void refresh(const App& app, const Game& game, Disclosure disclosure, std::size_t told);
    bool on_key(App& app, const KeyPressed& key, const Game& game, BoardView& board);
    void lay_out(Page& page, Rect rect, const Game& game, const Draft& draft, BoardView& board);

private:
    struct Written {
        std::size_t told = 0;
        float scale = 0;
        float line_height = 0;
        Language language{};
        friend bool operator==(Written, Written) = default;
    };

    std::optional<Aid> open_;
    GameLog log_;
    Written written_;
    float bag_scroll_ = 0;
};

}  // namespace bastide::ui
