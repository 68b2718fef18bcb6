// What the saved games say of the people who played them.
#pragma once

#include <unordered_map>

#include "record/digest.hpp"
#include "ui/app/app.hpp"

namespace bastide::ui {

struct Best {
    int points = 0;
    LocalTime when;  ///< The first time.
};

/// A person with a name of their own, who has finished a game that counts.
struct Regular {
    std::string name;
    std::string key;
    Colour colour = Colour::red;         ///< That of their latest game.
    std::vector<std::string> played_as;  ///< One spelling of each name that leads to them.
    bool is_removed = false;
    int games = 0;
    int wins = 0;  ///< Shared ones too.
    LocalTime last_played;
    std::array<Best, all_feats.size()> bests{};
};
/// For a screen, like that of a `Player`.
std::string name_of(const Regular& regular);

/// How often one finished ahead of another, level with them, or behind.
struct Balance {
    int ahead = 0;
    int level = 0;
    int behind = 0;

    int games() const { return ahead + level + behind; }
    friend bool operator==(Balance, Balance) = default;
};

struct Career {
    struct Rival {
        const Regular* regular = nullptr;
        Balance balance;
    };
    struct Showing {
        int points = 0;
        bool has_won = false;
    };

    std::vector<Rival> rivals;  ///< The most often met first. Partners are not rivals.
    /// Only the levels that they have met. A game counts once for each level in it, against the best placed of that
    /// level.
    std::map<Level, Balance> against_computer{};
    std::vector<Showing> showings;    ///< The oldest first.
    std::vector<const Regular*> met;  ///< Partners too: all who can't be this same person.
};

class Standings {
public:
    /// `games` are newest first.
    Standings(const App& app, std::shared_ptr<const std::vector<PastGame>> games);
    Standings(const Standings&) = delete;
    Standings& operator=(const Standings&) = delete;

    /// The most recent players first.
    std::vector<const Regular*> regulars(bool removed = false) const;
    /// By present name. They may have been removed.
    const Regular* find(std::string_view name) const;
    Career career_of(const Regular& regular) const;
    /// Each game once, by its first copy to be finished; newest first.
    const std::vector<const PastGame*>& games() const { return counted_; }

private:
    using Sitters = std::array<std::optional<std::uint32_t>, max_players>;

    std::optional<std::uint32_t> enrol(const App& app, const Digest::Entrant& entrant);

    std::shared_ptr<const std::vector<PastGame>> all_;
    std::vector<const PastGame*> counted_;
    std::vector<Sitters> sitters_;  ///< For each counted game, which regular each of its entrants is.
    std::vector<Regular> regulars_;
    std::unordered_map<std::string, std::uint32_t> by_key_;
};

/// A screen's standings, which follow the saved games and the names.
class StandingsFeed {
public:
    /// For whenever the screen comes to the top.
    void ask(App& app);
    void on_result(App& app, const Input& result);
    /// After people have been renamed, merged or removed.
    void follow_names(const App& app);

    /// None until some games have been read.
    const std::shared_ptr<const Standings>& standings() const { return standings_; }
    const ResultsRead& reading() const { return read_; }

private:
    void work_out(const App& app);

    ResultsRead read_;
    PreferenceValues book_;
    std::shared_ptr<const Standings> standings_;
};

}  // namespace bastide::ui
