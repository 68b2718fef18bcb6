#include "ui/puzzles/problem_words.hpp"

#include "ui/advice/advice_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

bool has_no_rival(const State& state) { return state.rules.solo || state.players == 1; }

const char* threat_wording(const ai::Threat& threat) {
    using enum ai::Threat::Kind;
    const auto pick = [&](const char* road, const char* city, const char* field, const char* monastery) {
        return threat.feature == SegmentKind::road    ? road
               : threat.feature == SegmentKind::city  ? city
               : threat.feature == SegmentKind::field ? field
                                                      : monastery;
    };
    switch (threat.kind) {
        case shares:
            return pick(sentence("{name} can then join your road and share it."),
                        sentence("{name} can then get into your city and share it."),
                        sentence("{name} can then get into your field and share it."), "");
        case takes_over:
            return pick(sentence("{name} can then take your road from you."),
                        sentence("{name} can then take your city from you."),
                        sentence("{name} can then take your field from you."), "");
        case finishes:
            return pick(sentence("{name} can then finish this road."), sentence("{name} can then finish this city."),
                        "", sentence("{name} can then finish this monastery."));
        case claims:
            return pick(sentence("{name} can then claim this road."), sentence("{name} can then claim this city."),
                        sentence("{name} can then claim this field."), "");
        case traps: break;
    }
    return sentence("{name} can then trap your meeple, with a gap that no tile left fits.");
}

const char* missed_wording(const ai::Ground& ground) {
    using enum ai::Ground::Kind;
    switch (ground.kind) {
        case takes_over: return sentence("You miss a chance to take something over from {name}.");
        case shares: return sentence("You miss a chance to share in something that {name} holds.");
        case prepares_join: return sentence("You miss a chance to open a way into something that {name} holds.");
        case finishes: return sentence("You miss a chance to finish something and score it now.");
        case frees: return sentence("You miss a chance to bring a meeple home.");
        case traps: return sentence("You miss a chance to leave {name} with a gap that no tile fits.");
        case hinders:
        case widens:
        case delays:
        case hampers: return sentence("You miss a chance to make something harder for {name} to finish.");
        case defends: return sentence("{name} has a way into something of yours, and you could narrow it.");
        case claims:
        case claims_for_end: return sentence("There is something better for a meeple to claim.");
        case claims_field: return sentence("You pass by a field that is worth a farmer.");
        case feeds_fields: return sentence("This tile could earn your farmers more.");
        case extends:
        case extends_for_end:
        case surrounds: return sentence("This tile could add to something that you hold.");
        case nears_finish:
            return sentence("Look at the tiles left: this tile could set up something for them to finish.");
        default: return nullptr;
    }
}

std::string shortfall_of(const ai::TryAnswer& answer) {
    if (answer.points && answer.points->best >= answer.points->tried + 2)
        return say("This scores {points} now, and the best move scores {best}.",
                   {{"points", answer.points->tried}, {"best", answer.points->best}});
    if (answer.meeples && answer.meeples->tried == 0) return say("This leaves you with no meeple in hand.");
    if (answer.meeples)
        return say_count("This leaves you {count} meeple in hand, and the best move leaves more.",
                         "This leaves you {count} meeples in hand, and the best move leaves more.",
                         answer.meeples->tried);
    if (answer.standing)
        return say_count("If the game ended here, the best move would leave you {count} point better off.",
                         "If the game ended here, the best move would leave you {count} points better off.",
                         answer.standing->best - answer.standing->tried);
    return {};
}

}  // namespace

std::string maxim_of(ai::Theme theme) {
    return say(for_this(theme, sentence("A meeple in hand can score again and again."),
                        sentence("What you finish pays at once, and ties up no meeple."),
                        sentence("Count which tiles are left before you rely on one."),
                        sentence("A point that your rival loses is as good as one that you win."),
                        sentence("A meeple that waits for a tile that can’t come stays out for good."),
                        sentence("What a rival holds can still be joined from outside."),
                        sentence("Guard what is yours before a rival gets in."),
                        sentence("A farmer stays to the end, so the field must be worth it."),
                        sentence("A field pays only those with the most farmers in it."),
                        sentence("A monastery pays for every tile round it."),
                        sentence("At the end every point counts, and unfinished things score too."),
                        sentence("Against several, what matters is whom you help.")));
}

std::string table_facts(const State& state) {
    return as_sentences({tiles_to_come(state) == 1 ? say("This is the last tile.") : "",
                         state.rules.farmers ? say("Farmers are on.") : say("Farmers are off.")});
}

std::string headline(ai::TryAnswer::Nearness nearness) {
    return say(for_this(nearness, sentence("Not the best move."), sentence("Right space, but turn the tile."),
                        sentence("Right tile. Think again about the meeple.")));
}

std::string describe(const ai::Threat& threat, const State& state, std::span<const Player> players) {
    const auto left = std::ssize(state.bag.drawable());
    const std::string odds =
        threat.copies == left ? say("Any tile left would do it.")
        : left < state.bag.size()
            ? say_count("{count} of the {left} tiles that can come next would do it.",
                        "{count} of the {left} tiles that can come next would do it.", threat.copies, {{"left", left}})
            : say_count("{count} of the {left} tiles in the bag would do it.",
                        "{count} of the {left} tiles in the bag would do it.", threat.copies, {{"left", left}});
    const bool tells_worth = threat.kind != ai::Threat::Kind::traps && threat.points > 0;
    return as_sentences({say(threat_wording(threat), {{"name", name_of(players[index(state.turn.to_move)])}}), odds,
                         tells_worth ? say_count("With the tile shown, that is worth {count} point.",
                                                 "With the tile shown, that is worth {count} points.", threat.points)
                                     : ""});
}

std::string shortcoming_of(const ai::TryAnswer& answer, std::span<const Player> players) {
    if (answer.margin)
        return say_count("The best move ends {count} point better.", "The best move ends {count} points better.",
                         answer.margin->best - answer.margin->tried);
    // With the tile right there is so little left to find that any more would tell it.
    if (answer.nearness == ai::TryAnswer::Nearness::right_tile) return {};
    std::string drawback;
    if (answer.drawback && !answer.threat) drawback = labelled(say("Your move"), describe(*answer.drawback, players));
    const bool is_told = answer.threat && answer.missed && answer.missed->kind == ai::Ground::Kind::defends;
    const char* wording = answer.missed && !is_told ? missed_wording(*answer.missed) : nullptr;
    if (wording != nullptr)
        return as_sentences({drawback, say(wording, {{"name", names_of(answer.missed->rivals, players)}})});
    if (answer.threat) return {};
    const std::string told = as_sentences(
        {answer.has_idea ? say("You have the idea, but it can be done better.") : "", drawback, shortfall_of(answer)});
    return told.empty() ? say("The master finds a move that promises more for later.") : told;
}

std::string ending_of(const State& state, std::span<const Player> players, Seat player) {
    const int margin = ai::margin_with(state, state.scores, player);
    if (has_no_rival(state))
        return say_count("The game is over. Your result is {count} point.",
                         "The game is over. Your result is {count} points.", margin);
    std::vector<std::string> scores;
    for (std::size_t number = 0; number < players.size(); ++number)
        scores.push_back(name_of(players[number]) + ' ' + std::to_string(state.scores[number]));
    return as_sentences({labelled(say("Final scores"), joined(scores)),
                         margin > 0   ? say_count("You win by {count} point.", "You win by {count} points.", margin)
                         : margin < 0 ? say_count("You lose by {count} point.", "You lose by {count} points.", -margin)
                                      : say("You end level.")});
}

std::string best_ending(const State& state, int margin) {
    if (has_no_rival(state)) return {};
    if (margin == 0) return say("The best move ends level.");
    return margin > 0
               ? say_count("The best move wins by {count} point.", "The best move wins by {count} points.", margin)
               : say_count("Even the best move loses by {count} point.", "Even the best move loses by {count} points.",
                           -margin);
}

}  // namespace bastide::ui
