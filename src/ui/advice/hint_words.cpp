#include <fmt/core.h>

#include "ui/advice/advice_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// For a count of one, and for any other.
struct Wording {
    Wording(const char* always) : one(always), many(always) {}
    Wording(const char* singular, const char* plural) : one(singular), many(plural) {}

    const char* one;
    const char* many;
};

Wording field_claim_wording(const ai::Ground& ground) {
    if (ground.count == 0 && ground.points == 0) return sentence("Claims a field that pays nothing so far.");
    if (ground.count == 0) return sentence("Claims a field that pays you {points} at the end.");
    if (ground.points == 0)
        return {sentence("Claims a field beside an unfinished city."),
                sentence("Claims a field beside {count} unfinished cities.")};
    return {sentence("Claims a field: {points} so far, and it borders an unfinished city."),
            sentence("Claims a field: {points} so far, and it borders {count} unfinished cities.")};
}

Wording wording_of(const ai::Ground& ground) {
    using Kind = ai::Ground::Kind;
    switch (ground.kind) {
        case Kind::takes_over: return sentence("Takes over {rivals}’s {feature}.");
        case Kind::shares: return sentence("Wins you a share of {rivals}’s {feature}.");
        case Kind::finishes:
            return {sentence("Finishes your {feature}: {points}, and your meeple comes home."),
                    sentence("Finishes your {feature}: {points}, and {count} meeples come home.")};
        case Kind::finishes_for_dragon:
            return sentence("Finishes your {feature}: {points}, unless the dragon gets there first.");
        case Kind::traps: return sentence("No tile left can close {rivals}’s {feature}.");
        case Kind::eats: return sentence("The dragon eats {rivals}’s follower from the {feature}.");
        case Kind::princess:
            return ground.rivals.empty() ? sentence("The princess sends your knight home, to be used again.")
                                         : sentence("The princess sends {rivals}’s knight home.");
        case Kind::recalls: return sentence("Your abbot scores {points} and comes home.");
        case Kind::second_tile: return sentence("Your builder earns you a second tile.");
        case Kind::goods: return {sentence("Brings you one of the goods."), sentence("Brings you {count} goods.")};
        case Kind::claims:
            return is_enclosure(ground.feature)
                       ? sentence("Claims a {feature}: {points} once it is surrounded.")
                       : sentence("Claims a {feature}: its tiles so far pay {points} if it is finished.");
        case Kind::claims_for_end: return sentence("Claims a {feature} that pays {points} at the end.");
        case Kind::claims_field: return field_claim_wording(ground);
        case Kind::frees: return sentence("Finishes a {feature} where you are outnumbered, which frees your meeple.");
        case Kind::prepares_join:
            return {
                sentence("Opens a way into {rivals}’s {feature}: one of the tiles left would join it to yours."),
                sentence("Opens a way into {rivals}’s {feature}: {count} of the tiles left would join it to yours.")};
        case Kind::extends: return sentence("Adds to your {feature}: its tiles so far pay {points} if it is finished.");
        case Kind::extends_for_end: return sentence("Adds to your {feature}: {points} at the end.");
        case Kind::surrounds: return sentence("Your {feature} has {count} of its 9 tiles.");
        case Kind::nears_finish:
            return {sentence("One of the tiles left would finish your {feature}."),
                    sentence("{count} of the tiles left would finish your {feature}.")};
        case Kind::hinders:
            return {sentence("Only one tile left fits a gap at {rivals}’s {feature}."),
                    sentence("Only {count} tiles left fit a gap at {rivals}’s {feature}.")};
        case Kind::feeds_fields: return sentence("Your farmers earn {points} more at the end.");
        case Kind::builder: return sentence("With your builder there, adding to the {feature} earns a second tile.");
        case Kind::pig: return sentence("Your pig adds 1 for each city, if you lead that field at the end.");
        case Kind::fairy: return sentence("The fairy guards your follower from the dragon, and earns you 1 a turn.");
        case Kind::dragon_nears: return sentence("Takes the dragon nearer to a follower of {rivals}’s.");
        case Kind::dragon_leaves: return sentence("Takes the dragon away from your nearest follower.");
        case Kind::fits_nowhere: return sentence("This tile fits nowhere.");
        case Kind::keeps_followers:
            return {sentence("Keeps your last meeple in hand."), sentence("Keeps {count} meeples in hand.")};
        case Kind::helps_rivals: return sentence("It gives {rivals} {points} more.");
        case Kind::gains: return sentence("Gains you {points}, and no one else anything.");
        case Kind::scores_nothing: break;
    }
    return sentence("No one gains a point by it.");
}

std::string noun_of(SegmentKind kind) {
    constexpr std::array nouns{sentence("city"),  sentence("road"),      sentence("river"),
                               sentence("field"), sentence("monastery"), sentence("garden")};
    return say(nouns[index(kind)]);
}

}  // namespace

std::string describe(const ai::Ground& ground, std::span<const Player> players) {
    const Wording wording = wording_of(ground);
    return say_count(wording.one, wording.many, ground.count,
                     {{"feature", noun_of(ground.feature)},
                      {"rivals", ground.rivals.empty() ? "" : names_of(ground.rivals, players)},
                      {"points", ground.points}});
}

std::string reasons_of(const ai::Hint& hint, std::span<const Player> players) {
    constexpr std::size_t most_reasons = 3;
    std::string text;
    for (const ai::Ground& ground : std::span(hint.grounds).first(std::min(most_reasons, hint.grounds.size()))) {
        const std::string reason = describe(ground, players);
        if (text.find(reason) == std::string::npos) text += (text.empty() ? "" : " ") + reason;
    }
    return text;
}

std::string figure_label(const ai::Choice& choice) {
    const Move move = choice.then.value_or(choice.move);
    if (move.draws()) return say("Draw another tile");
    return move.kind == MoveKind::pass ? say("No figure") : label_of(move);
}

std::string written(const ai::Choice& choice) {
    return write_move(choice.move) + (choice.then ? ", " + write_move(*choice.then) : "");
}

std::string hints_text(const Game& game, std::span<const ai::Hint> hints) {
    const std::string name = name_of(game.player(game.to_move()));
    const std::optional<DesignId> tile = game.tile_in_hand();
    std::string text = tile ? say("{name} to move, with tile {tile}.", {{"name", name}, {"tile", id_of(*tile)}})
                            : say("{name} to move.", {{"name", name}});
    for (std::size_t at = 0; at < hints.size(); ++at)
        text +=
            fmt::format("\n{}. {}\n   {}", at + 1, written(hints[at].choice), reasons_of(hints[at], game.players()));
    return text;
}

}  // namespace bastide::ui
