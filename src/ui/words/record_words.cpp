// Why a record cannot be read.
#include "ui/words/record_words.hpp"

#include "record/format.hpp"
#include "record/text.hpp"
#include "rules/spelling.hpp"
#include "rules/state.hpp"
#include "ui/words/names.hpp"
#include "ui/words/refusal_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string spelt_out(Keys words) { return joined({words.begin(), words.end()}); }

// What a key may hold, where that is short to say.
std::string allowed_for(std::string_view key) {
    if (key.ends_with("colour")) return spelt_out(spelling::colours);
    if (key.ends_with("computer")) return spelt_out(spelling::levels);
    if (key.ends_with("unplaceable")) return spelt_out(spelling::unplaceable);
    if (key.ends_with("edition")) return "1, 2, 3";
    if (key.ends_with("count")) return spelt_out(spelling::quarters);
    if (key.ends_with("farmers") || key.ends_with("solo") || key.ends_with("spare_start_tile") || key == "tie_break")
        return "true, false";
    if (key == "kind_of_game") return spelt_out(spelling::game_kinds);
    if (key == "clock.seconds") return "1–" + std::to_string(max_clock_seconds);
    if (key == "clock.used") return say("a number of seconds for each player");
    if (key == "tile_limit") return "1–" + std::to_string(max_tile_limit);
    if (key.ends_with("head_start")) return "0–" + std::to_string(max_head_start);
    if (key == "seed") return say("a whole number from 0 to {most}", {{"most", UINT32_MAX}});
    if (key.ends_with(".day") || key == "dailies") return say("a day like {day}", {{"day", "2026-05-17"}});
    if (key == "title") return say("at most {most} characters", {{"most", max_title_length}});
    return {};
}

std::string keys_of(std::string_view object) {
    if (object == "rules") return spelt_out(rules_keys);
    if (object == "clock") return spelt_out(clock_keys);
    if (object == "position") return spelt_out(position_keys);
    if (object == "position.goods") return spelt_out(goods_keys);
    if (object.starts_with("position.")) return spelt_out(title_keys);
    return std::string(made_by_person) + ", " + spelt_out(spelling::levels);
}

const char* bad_value_text(const RecordError& error) {
    if (error.key.ends_with("waiting") && !error.text.empty())
        return sentence("\"{word}\" does not belong there; write a waiting meeple like \"red meeple castle\"");
    if (!error.text.empty())
        return sentence("\"{word}\" does not belong there; write a piece like \"red meeple city S 0,-1\"");
    return allowed_for(error.key).empty() ? sentence("\"{key}\" cannot be \"{word}\"")
                                          : sentence("\"{key}\" cannot be \"{word}\" (allowed: {allowed})");
}

const char* not_json_text(const RecordError& error) {
    const std::string_view word = error.word;
    if (error.line == 0) return sentence("the file is empty");
    if (word.empty()) return sentence("this is not valid JSON: the file stops short, or lacks a closing bracket");
    if (word.size() == 1 && word[0] == '\0') return sentence("the file is damaged: it holds a zero byte");
    if (!is_utf8_text(word)) return sentence("the file must be saved as UTF-8");
    if (word == ",") return sentence("there is a comma too many: JSON has none after the last item of a list");
    for (const std::string_view quote : {"'", "“", "”", "„", "«"})
        if (word.starts_with(quote)) return sentence("JSON needs straight double quotes, unlike those of {word}");
    return sentence("this is not valid JSON: something, perhaps a comma, is missing or out of place near {word}");
}

const char* fault_text(const RecordError& error) {
    const bool stops_short = error.word.empty();
    switch (error.fault) {
        case Fault::too_large: return sentence("the file is larger than the limit of {megabytes} MB");
        case Fault::too_deep: return sentence("its brackets are nested far deeper than those of any game");
        case Fault::not_json: return not_json_text(error);
        case Fault::not_a_record: return sentence("this is not a Bastide game: its \"format\" is not \"{format}\"");
        case Fault::newer_version:
            return sentence("it is a version {word} record, and this Bastide reads only up to version {version}");
        case Fault::missing_key: return sentence("\"{key}\" is missing");
        case Fault::bad_value: return bad_value_text(error);
        case Fault::unknown_expansion: return sentence("there is no expansion \"{word}\" (known: {expansions})");
        case Fault::unknown_tile:
            return stops_short ? sentence("the tile is not named") : sentence("there is no tile \"{word}\"");
        case Fault::solo_players: return sentence("a solo game has three seats, and this one has {word}");
        case Fault::solo_expansion: return sentence("a solo game takes no expansion, and this one has \"{word}\"");
        case Fault::bad_quarter:
            return stops_short ? sentence("the quarter is missing (known: {quarters})")
                               : sentence("the City has no quarter \"{word}\" (known: {quarters})");
        case Fault::player_count:
            return sentence("a game takes 1 to 5 players, or 6 with Inns & Cathedrals, and this one has {word}");
        case Fault::bad_name:
            return sentence("a name must be 1 to {name_length} characters of UTF-8 text, and \"{word}\" is not");
        case Fault::colour_twice: return sentence("two players have the colour {word}");
        case Fault::unknown_move:
            return stops_short ? sentence("the move is empty or stops short")
                               : sentence("\"{word}\" is not a move that Bastide knows");
        case Fault::bad_cell:
            return stops_short
                       ? sentence("a space is missing; write one like 3,-2")
                       : sentence("\"{word}\" cannot be part of a space; write two small whole numbers, like 3,-2");
        case Fault::bad_rotation:
            return stops_short ? sentence("the rotation is missing; it is 0, 90, 180 or 270")
                               : sentence("the rotation is 0, 90, 180 or 270, not \"{word}\"");
        case Fault::bad_segment:
            return stops_short
                       ? sentence("the part of the tile is missing; write it like city S, field NNE or monastery")
                       : sentence("\"{word}\" names no part of a tile; write it like city S, field NNE or monastery");
        case Fault::extra_words: return sentence("it should end before \"{word}\"");
        case Fault::unknown_key:
            return error.meant.empty() ? sentence("\"{key}\" has no key \"{word}\" (known: {keys})")
                                       : sentence("there is no key \"{word}\"; did you mean \"{meant}\"?");
        case Fault::unknown_keys_too_large:
            return sentence("the keys that Bastide doesn’t know hold more than the {kilobytes} KB that it can keep");
        case Fault::solo_terms:
            return sentence("a solo game is a friendly one with the whole bag, and has no teams or head start");
        case Fault::clock_without_match: return sentence("only a match has a clock");
        case Fault::bad_teams: return sentence("each player needs a team, and there must be at least two teams");
        case Fault::two_rivers:
        case Fault::illegal: break;
    }
    return sentence("it is against the rules");
}

const char* garden_text(const Refusal& refusal) {
    if (refusal.objection == Objection::no_copy_left)
        return sentence("no copy of tile {tile} is left; the one with a garden is written {meant}");
    return design_of(refusal.move.tile).has_garden
               ? sentence("without The Abbot this tile has no garden, and is written {meant}")
               : sentence("with The Abbot this tile has a garden, and is written {meant}");
}

}  // namespace

std::string reason_for(const RecordError& error, std::span<const Player> players) {
    if (error.refusal) {
        if (!error.meant.empty())
            return say(garden_text(*error.refusal),
                       {{"tile", id_of(error.refusal->move.tile)}, {"meant", error.meant}});
        if (error.refusal->objection == Objection::cell_apart && error.key == "position")
            return say("no tile may lie more than {reach} spaces from 0,0", {{"reach", Position::reach}});
        return describe(*error.refusal, players, Voice::record);
    }
    return say(fault_text(error), {{"word", excerpt_of(error.word)},
                                   {"key", excerpt_of(error.key)},
                                   {"allowed", allowed_for(error.key)},
                                   {"meant", error.meant},
                                   {"keys", keys_of(error.key)},
                                   {"kilobytes", max_unknown_bytes / 1024},
                                   {"expansions", spelt_out(spelling::expansions)},
                                   {"quarters", spelt_out(spelling::quarters)},
                                   {"format", record_format},
                                   {"version", newest_record_version},
                                   {"name_length", max_name_length},
                                   {"megabytes", max_record_bytes / 1024 / 1024}});
}

std::string describe(const RecordError& error) {
    std::string reason = reason_for(error, error.before ? std::span(error.before->players) : std::span<const Player>());
    // A position's refusal comes without its text, but its move would lay the tile or put the figure.
    const bool names_move = error.text.empty() && error.refusal && error.refusal->move.kind != MoveKind::leave;
    const std::string text = names_move ? write_move(error.refusal->move) : excerpt_of(error.text);
    const std::initializer_list<Named> parts{
        {"move", error.move}, {"line", error.line}, {"key", excerpt_of(error.key)}, {"text", text}, {"reason", reason}};
    if (error.move > 0) return say("move {move}, \"{text}\": {reason}", parts);
    if (error.line > 0 && !text.empty()) return say("line {line}, \"{text}\": {reason}", parts);
    if (error.line > 0) return say("line {line}: {reason}", parts);
    if (!text.empty())
        return say(error.key.empty() ? sentence("\"{text}\": {reason}") : sentence("{key}, \"{text}\": {reason}"),
                   parts);
    return reason;
}

}  // namespace bastide::ui
