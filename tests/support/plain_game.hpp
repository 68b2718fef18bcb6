// The turn and the scoring, written a second time and plainly. It follows legal moves; it does not judge them.
#pragma once

#include <deque>

#include "bastide/position.hpp"
#include "support/plain_board.hpp"

namespace bastide::test {

class PlainGame {
public:
    PlainGame(const Rules& rules, std::size_t players);

    void play(Move move);
    /// The final scoring of the table as it stands, with no market.
    void score_final();
    /// Every copy that may be drawn, sorted by id.
    std::vector<DesignId> drawable() const;
    bool is_occupied(Spot spot) const;
    /// How many answers there are to a step of the Count or of solo.
    std::size_t choices() const;

    PlainBoard board;
    std::vector<Figure> figures;
    Scores scores{};
    BySeat<Goods> goods{};
    Titles titles{};
    std::vector<Waiting> waiting;
    Quarter count = Quarter::castle;
    Step step = Step::tile;
    Seat to_move{};

private:
    void draw(Move move);
    void lay(Tile tile);
    void move_figure(Move move);
    void walk_on();
    void after_walk();
    void ask_to_deploy();
    void deploy(Move move);
    void score_finished();
    void score(std::size_t feature);
    void finish_turn();
    void end_game();
    void send_home_left_alone();

    bool was_just_finished(std::size_t feature) const;
    std::size_t ways_to_deploy(Seat player) const;
    std::size_t ways_to_send() const;
    std::vector<std::size_t> held_and_finished() const;
    void pay_finished(std::size_t feature, Scores& totals) const;
    bool does_order_matter() const;
    int in_supply(Seat owner, FigureKind kind) const;
    Scores strength_in(std::size_t feature) const;
    bool has(Seat owner, FigureKind kind, std::size_t feature) const;
    int worth(std::size_t feature) const;
    void pay_leaders(const Scores& strength, int points);
    void pay_fairy(std::size_t feature);
    void pay_farmers_for_city(const std::vector<std::size_t>& fields);
    Seat after(Seat player) const { return seat((index(player) + 1) % players_); }

    Rules rules_;
    std::size_t players_;
    std::vector<DesignId> bag_;
    std::vector<DesignId> returned_;
    Seat owner_{};
    bool has_drawn_ = false;
    int tiles_owed_ = 1;
    int tiles_laid_ = 0;
    std::optional<Cell> dragon_;
    std::optional<Cell> fairy_;
    std::vector<Cell> walk_;
    std::deque<Seat> to_ask_;  // whether they deploy
    Seat last_to_place_{};
    bool is_market_open_ = false;
    bool is_last_turn_ = false;
};

}  // namespace bastide::test
