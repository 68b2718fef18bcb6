// A game as it is stored: its set-up and its moves. docs/record.md describes the format.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "bastide/position.hpp"
#include "bastide/refusal.hpp"
#include "bastide/result.hpp"
#include "bastide/terms.hpp"

namespace bastide {

inline constexpr std::size_t max_record_bytes = std::size_t{1024} * 1024;
inline constexpr std::size_t max_name_length = 24;   ///< In code points.
inline constexpr std::size_t max_title_length = 60;  ///< Likewise.
inline constexpr int max_head_start = 999;

/// Their order says nothing of their strength: `ladder` does.
enum class Level : std::uint8_t { apprentice, journeyman, master, beginner, novice, mason, architect };
/// The weakest first.
inline constexpr std::array ladder{Level::beginner,   Level::novice,    Level::apprentice, Level::mason,
                                   Level::journeyman, Level::architect, Level::master};
/// A level's place in `ladder`.
constexpr std::size_t rung_of(Level level) {
    std::size_t rung = 0;
    while (ladder[rung] != level) ++rung;
    return rung;
}

struct Player {
    std::string name;  ///< UTF-8, and not to be trusted: it may hold control characters.
    Colour colour = Colour::red;
    std::optional<Level> computer;  ///< Who has the seat now. `Game::made_by` knows who had it for each move.
    std::string unknown_keys;       ///< As in `Record`.
    int head_start = 0;             ///< Points that the seat begins with.
    friend bool operator==(const Player&, const Player&) = default;
};

struct Record {
    std::vector<Player> players;
    Rules rules;
    std::uint32_t seed = 0;
    std::vector<DesignId> deck;  ///< The first draws.
    std::vector<Move> moves;
    std::vector<Move> redo;            ///< Moves that were undone, next one first.
    std::optional<Position> position;  ///< In place of the start tile.
    std::string title;
    /// After how many moves the players went another way, having undone a turn and so seen the next tile.
    std::vector<std::size_t> take_backs;
    /// Who made each move that the seat's present holder did not: a level of the computer, or none for a person.
    /// It goes by the move's place from 0, on through `redo`.
    std::map<std::size_t, std::optional<Level>> made_by;
    /// What the file held besides, as the text of one JSON object, or empty. It is written back, and changes nothing.
    std::string unknown_keys;
    Terms terms;
    friend bool operator==(const Record&, const Record&) = default;
};

enum class Fault : std::uint8_t {
    too_large,
    too_deep,
    not_json,       ///< At `line`.
    not_a_record,   ///< Its "format" is missing or another.
    newer_version,  ///< `word` is the version.
    missing_key,
    bad_value,  ///< `word` is what `key` holds.
    unknown_expansion,
    unknown_tile,
    two_rivers,  ///< Never given: the rivers can be joined.
    player_count,
    bad_name,  ///< Empty, too long, or not UTF-8.
    colour_twice,
    unknown_move,  ///< This and the next four are of a move's text: `word` is where it goes wrong, if it gets so far.
    bad_cell,
    bad_rotation,
    bad_segment,
    extra_words,
    illegal,      ///< See `refusal`.
    unknown_key,  ///< `word` is the key, and `key` the object that holds it.
    unknown_keys_too_large,
    solo_players,    ///< `word` is their number.
    solo_expansion,  ///< `word` is the first of them, as a record spells it.
    bad_quarter,     ///< Of a move's text, like `bad_segment`.
    solo_terms,      ///< A solo game has another kind, a limit, teams or a head start.
    clock_without_match,
    bad_teams,
};

/// Why a record cannot be read or replayed. Its strings come from the file and are not to be trusted.
struct RecordError {
    Fault fault = Fault::not_json;
    std::string word;
    std::string key;       ///< Where in the file, as in "rules.edition".
    std::size_t line = 0;  ///< From 1, or 0.
    std::size_t move = 0;  ///< From 1, or 0. The moves of "redo" count on from the last of "moves".
    std::string text;      ///< The move, tile or figure as it is written.
    std::optional<Refusal> refusal;
    std::optional<Record> before;  ///< For a bad move, the sound record that stops short of it.
    std::string meant;             ///< The key or the tile's id that was probably meant, if any.
};

/// Any letter case and any spacing will do.
Result<Move, RecordError> read_move(std::string_view text);
std::string write_move(Move move);

}  // namespace bastide
