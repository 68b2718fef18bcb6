// How something other than the players takes part at the table: a lesson, the computer, the hints.
#pragma once

#include "ui/app/disclosure.hpp"
#include "ui/app/session.hpp"
#include "ui/board/board_view.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

/// All that a table lets its players do and see just now. Each guest may take away from it.
struct Allowed {
    Disclosure disclosure;
    bool moves = true;
    bool undo = true;
    bool menu = true;  ///< With the aids' switches, the final scoring and the result. Without it, Esc leaves.
    bool presenting = true;
    bool space_names = false;
    bool seams = false;
    bool hand = true;     ///< Whether the next tile shows while no move is allowed.
    bool spaces = true;   ///< Whether those where the tile fits are marked.
    bool figures = true;  ///< Without them a turn is only its tile.
};

/// What a guest may read and work. The table shows whatever is changed.
struct TableParts {
    Session& session;
    BoardView& board;
    Draft& draft;
    std::string& focus;
};

struct GameChanged {};
/// After every input, while the table is on top.
struct Settled {
    Allowed allowed;
};
/// A person is about to make these legal moves. If a guest takes this, they stay provisional, and it says why.
struct Confirming {
    std::span<const Move> moves;
};
struct HintWanted {};
/// Another screen has come over the table, or the program is about to end.
struct TableHidden {};
struct TableClosed {};
/// Esc or Leave, at a table with no menu. Unless a guest takes this, the table closes.
struct Leaving {};
/// An `Input` is the answer to an effect.
using TableEvent = std::variant<GameChanged, Settled, Confirming, HintWanted, TableHidden, TableClosed, Leaving,
                                KeyPressed, Gesture, Input>;

/// A pupil's table, whose board takes all the room that it can. The panel shows only if it has one of these to hold.
struct Staging {
    static constexpr float most_tile_size = 260;

    bool scores = true;
    bool hand = true;
    bool hand_under_words = false;  ///< They are few, so the tile alone needs no column of its own.
    bool tiles_left = true;
    bool among_stars = false;           ///< The tile is meant for a star, so the keyboard goes to no other space.
    bool figures_stay = false;          ///< Those that have just scored stand on, while the words explain it.
    std::optional<int> lines_of_words;  ///< The most that it will show upright, if that is known.

    bool has_panel() const { return scores || hand; }
};

/// What a guest has on show.
struct Aside {
    bool has_column = false;  ///< At the left of the board.
    const Document* document =
        nullptr;  ///< It stands for the game and names the table. With no text, nothing is shared.
    std::span<const Cell> stars;
    /// For a question's own list, the best first: moves with their reasons. Empty while they are being looked for.
    std::optional<std::vector<std::pair<Move, std::string>>> advice;
    /// For a table that is to be studied: the view keeps to these cells, and the spaces that fit are brighter.
    std::optional<Rect> frame;
    std::span<const Spotlight> lights;  ///< With no card, and only while nothing else is lit.
    std::optional<Staging> staging;
};

class Guest {
public:
    virtual ~Guest() = default;

    virtual void limit(const App& /*app*/, Allowed& /*allowed*/) const {}
    /// Before the table itself. Says whether it took the event.
    virtual bool on(App& app, TableParts table, const TableEvent& event) = 0;
    virtual void describe(Aside& /*aside*/) const {}
    virtual void add_news(const App& /*app*/, const Draft& /*draft*/, News& /*news*/) const {}
    /// On the board, over the figures.
    virtual void mark(Page& /*page*/, TableParts /*table*/, const Grid& /*grid*/) {}
    /// Its sheet, which it cuts from the top of the column. Tab and Enter reach its buttons only while no move is
    /// allowed.
    virtual void lay_out(Page& /*page*/, TableParts /*table*/, Rect& /*column*/) {}
    /// What it shows under the players, so that the board need not make way for a column. The tile in hand then shows
    /// only while a move is allowed.
    virtual View panel_view(const Page& /*page*/, TableParts /*table*/) { return {}; }
};
using Guests = std::vector<std::shared_ptr<Guest>>;

}  // namespace bastide::ui
