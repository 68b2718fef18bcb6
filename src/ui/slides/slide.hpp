// What a slide show is made of. It is all laid down beforehand, so that going back is only a matter of counting down.
#pragma once

#include "ui/board/board_view.hpp"

namespace bastide::ui {

/// What is on show between two presses of the clicker.
struct Beat {
    std::shared_ptr<const Tableau> table;
    /// Lit up on the board, and explained beside it as far as `lines`.
    std::shared_ptr<const Spotlight> card;
    std::size_t lines = 0;
    std::vector<Spotlight> lights;  ///< Lit up while there is no card.
    std::vector<Cell> stars;
    std::vector<Cell> ticks;     ///< Empty spaces where a task could be solved as well.
    std::optional<Cell> newest;  ///< The tile that has just been laid.
    std::function<void(Page&, const Grid&)> under_figures;
    std::function<void(Page&, const Grid&)> over_figures;

    std::function<View(const Page&, Font)> exhibit;  ///< Beside the board, above the card.
    std::string remark;                              ///< Below it.
    std::optional<Scores> scores;
    Set<Seat> winners;
};

/// What a pupil may come up and do. It is open on its slide's first beat, and only then gets input.
class Activity {
public:
    virtual ~Activity() = default;

    virtual View view(const Page& page, Font font, bool is_open) = 0;
    /// To the last try, and all that room should be kept for.
    virtual std::string reply() const { return {}; }
    virtual std::vector<std::string> replies() const { return {}; }
    /// The width that it needs along the board's right edge.
    virtual float margin() const { return 0; }
    virtual void add_news(News& /*news*/, bool /*is_open*/) const {}
    /// If so, the deck is asked for its part anew, and the show goes on to the second beat.
    virtual bool is_solved() const { return false; }

    /// The board has just been given the first beat's table.
    virtual void on_open() {}
    virtual void refresh(App& /*app*/) {}
    virtual bool on_key(App& /*app*/, const KeyPressed& /*key*/) { return false; }
    virtual bool on_gesture(App& /*app*/, const Gesture& /*gesture*/) { return false; }
    virtual void draw_board(Page& page, const BoardView& board, Layers layers) { board.draw(page, std::move(layers)); }
    virtual void lay_out_margin(Page& /*page*/, Rect /*margin*/) {}
};

/// Its words, the room for its board and its activity keep their places through all of its beats.
struct Slide {
    struct Door {
        std::string id;
        std::string label;
        Action press;
    };

    std::string words;
    std::vector<Beat> beats;    ///< At least one.
    std::optional<Rect> reach;  ///< The cells that its activity needs in view, beyond what its beats show.
    std::shared_ptr<Activity> activity;
    std::vector<Door> doors;
    std::size_t number = 0;            ///< With 0, its beats are counted instead.
    std::optional<std::size_t> count;  ///< Of which it is that number.
    bool is_cover = false;             ///< Only the words and the first beat's remark show, and large.
    bool is_last = false;
};

/// The slides of a show, in parts that are made as they are reached.
class Deck {
public:
    virtual ~Deck() = default;

    virtual std::string title() const = 0;
    /// At least one slide, and the same ones every time unless a pupil has moved. Tiles are laid on `board`.
    virtual std::vector<Slide> part(std::size_t number, BoardView& board) = 0;
    virtual void on_reached(std::size_t /*part*/, std::size_t /*beat*/) {}
    virtual bool on_key(App& /*app*/, const KeyPressed& /*key*/) { return false; }
    virtual void draw_over_board(const App& /*app*/, Page& /*page*/, const BoardView& /*board*/) const {}
    /// The show has been closed, by Esc or its button, or else by P. What lies below it is still being presented.
    virtual void on_leave(App& app, bool /*by_escape*/) { app.set_presenting(false); }
};

/// It turns presentation mode on.
ScreenPtr show_screen(std::unique_ptr<Deck> deck, std::size_t first_part = 0);

}  // namespace bastide::ui
