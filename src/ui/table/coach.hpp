// How something other than the players takes part at the table: a lesson, or the computer and its hints.
#pragma once

#include "ui/app/session.hpp"
#include "ui/board/board_view.hpp"

namespace bastide::ui {

class Draft;

/// What a coach may read and work. The table notices whatever is changed, and shows it.
struct TableParts {
    Session& session;
    BoardView& board;
    Draft& draft;  ///< The turn that a person is putting together.
};

class Coach {
public:
    virtual ~Coach() = default;

    /// After every input, while the table is on top.
    virtual void refresh(App& /*app*/, TableParts /*table*/) {}
    /// Before the table's own keys; says whether it used the key.
    virtual bool on_key(App& /*app*/, TableParts /*table*/, const KeyPressed& /*key*/) { return false; }
    /// Before the table's own gestures, likewise.
    virtual bool on_gesture(App& /*app*/, TableParts /*table*/, const Gesture& /*gesture*/) { return false; }
    virtual void on_result(App& /*app*/, TableParts /*table*/, const Input& /*result*/) {}
    virtual void on_close(App& /*app*/) {}

    /// Whether a person may move now. The table never takes moves for a computer's seat.
    virtual bool lets_play() const { return true; }
    /// A person is about to make these legal moves. On false they stay provisional; the coach says why.
    virtual bool accepts(App& /*app*/, TableParts /*table*/, std::span<const Move> /*moves*/) { return true; }
    /// If so, the table leaves undo, hints, the menu and the end of the game to the coach, and Esc closes it.
    virtual bool runs_the_game() const { return false; }
    /// Whether it has put a question that the board must not answer.
    virtual bool is_asking() const { return false; }
    /// Replaces the line that says what to do; an empty one hides it.
    virtual std::optional<std::string> prompt() const { return std::nullopt; }

    /// What stands for the game as the table's document, and its title.
    virtual std::optional<Document> document() const { return std::nullopt; }
    virtual std::optional<std::string> title() const { return std::nullopt; }
    /// The cells that it points out.
    virtual std::span<const Cell> stars() const { return {}; }
    /// See `Screen::news`.
    virtual void add_news(const App& /*app*/, const Draft& /*draft*/, News& /*news*/) const {}

    /// The width of the column that it needs at the left of the board.
    virtual float column_width(const Page& /*page*/) const { return 0; }
    /// Marks on the board, over the figures.
    virtual void mark(Page& /*page*/, TableParts /*table*/, const Grid& /*grid*/) {}
    /// Its own cards and buttons, over all else. Tab and Enter reach them only while it does not let play.
    virtual void lay_out(const App& /*app*/, Page& /*page*/, TableParts /*table*/, Rect /*column*/) {}
};

}  // namespace bastide::ui
