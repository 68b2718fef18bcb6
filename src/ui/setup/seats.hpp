// The left half of set-up: who plays, in which colour and in what order.
#pragma once

#include "bastide/record.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/kit/screen.hpp"
#include "ui/people/evening.hpp"
#include "ui/people/matching.hpp"

namespace bastide::ui {

class Seats {
public:
    /// It moves the focus of `screen`, and brings in the box that a sixth player needs. Both must outlive it.
    Seats(Screen& screen, Rules& rules) : screen_(&screen), rules_(&rules) {}

    void fill_afresh();
    void fill_from(const Record& record);
    /// The record that it is filled from is a rematch: its start is settled, and its deal can be had again.
    void offer_deal_of(const Record& record) { rematch_ = record; }
    void on_show(App& app);
    void on_result(App& app, const Input& result);

    std::size_t size() const { return places_.size(); }
    /// In the order shown.
    std::vector<Player> players() const;
    /// A team follows its player up and down the list. A new seat joins the smallest.
    int team_of(std::size_t number) const { return places_[number].team; }
    void set_team(std::size_t number, int team) { places_[number].team = team; }
    int head_start_of(std::size_t number) const;
    void set_head_start(std::size_t number, int points);
    /// Gives the seats that are set to "Match me" their level, and remembers which they were.
    void settle_levels(App& app, Record& record) const;
    /// The last thing done to a new game's record: it turns the seats round if chance says who starts, and gives a
    /// rematch the same deal if that is wanted.
    void settle_who_starts(App& app, Record& record) const;

    /// With its heading. Each seat's row also holds what `extra` gives for its number.
    View view(const App& app, bool is_dealt, const std::function<View(std::size_t)>& extra = {});

private:
    struct Place {
        Colour colour = Colour::red;
        std::optional<Level> computer;
        int team = 0;
        TextField name{max_name_length};
        std::string unknown_keys;
        int head_start = 0;
        /// A head start from an earlier game is that person's, and not the seat's.
        std::optional<std::string> head_start_for;
        bool is_matched = false;  ///< Its level is settled as the game starts.
    };

    View seat_rows(const std::function<View(std::size_t)>& extra);
    View adding();
    View seat_row(std::size_t number, View extra);
    Suggestion suggestion(const App& app) const;
    View tally_view(const App& app) const;
    /// The regulars, and then those who have only learnt here.
    std::vector<Regular> people(const App& app) const;
    View regulars_view(const App& app);
    void seat_learner(const App& app);
    View options_view(bool is_dealt);
    std::optional<std::size_t> seat_of(const Regular& regular) const;
    /// The first that has no name, or else the next.
    std::size_t seat_for_regular() const;
    void seat_regular(const Regular& regular);
    void unseat(std::size_t number);
    void add_place(std::optional<Level> computer);
    void move_focus(App& app, const std::string& id);
    void add_seat(App& app, std::optional<Level> computer);
    void remove_seat(std::size_t number);
    void move_up(std::size_t number);
    void pick_colour(App& app, std::size_t number);

    Screen* screen_;
    Rules* rules_;
    std::vector<Place> places_;
    std::optional<Record> rematch_;
    bool by_chance_ = false;
    bool same_deal_ = false;
    bool has_shown_ = false;
    StandingsFeed feed_;
};

}  // namespace bastide::ui
