// What the standings need of a finished game, small enough to hold for every saved one.
#pragma once

#include "record/outcome.hpp"

namespace bastide {

/// What a person can have a best in: a whole game's points, or those of one feature.
enum class Feat : std::uint8_t { score, city, road, field };
inline constexpr std::array all_feats{Feat::score, Feat::city, Feat::road, Feat::field};

struct Digest {
    struct Entrant {
        std::string name;  ///< As plain text.
        Colour colour = Colour::red;
        std::optional<Level> computer;  ///< The weakest, if several levels played.
        bool has_won = false;
        int place = 0;  ///< How many seats finished ahead.
        int side = 0;   ///< Partners have the same.
        std::array<int, all_feats.size()> points{};
        friend bool operator==(const Entrant&, const Entrant&) = default;
    };

    /// From the deal, the players and the opening, so it is shared by a game's copies and by second tries at its end.
    std::uint64_t identity = 0;
    /// Without any seat that a person and the computer have shared.
    std::vector<Entrant> entrants;
    friend bool operator==(const Digest&, const Digest&) = default;
};

/// How many seats finished ahead of this one: the winners come first, and whoever ran out of time last.
int place_of(const Game& game, const Outcome& outcome, Seat who);

/// None unless the game was a contest: finished, between two or more, from the start tile, and not given up before
/// anyone had scored.
std::optional<Digest> digest_of(const Game& game);

/// One line, with no line feed. None is given back for a line that is damaged.
std::string write_digest(const Digest& digest);
std::optional<Digest> read_digest(std::string_view line);

/// The same on every system, so that it can be stored.
std::uint64_t lasting_hash(std::string_view text);

}  // namespace bastide
