#include "ui/words/move_words.hpp"

#include "rules/state.hpp"
#include "ui/words/names.hpp"
#include "ui/words/quarter_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/title_words.hpp"

namespace bastide::ui {
namespace {

// All that is said of one kind of figure on one kind of ground.
struct FollowerRole {
    FigureKind figure;
    Noun ground;
    const char* label;
    const char* put;
};

constexpr std::array<FollowerRole, 16> roles{{
    {FigureKind::meeple, Noun::road, sentence("Traveller on the road"), sentence("{name} puts a traveller on a road.")},
    {FigureKind::meeple, Noun::city, sentence("Knight in the city"), sentence("{name} puts a knight in a city.")},
    {FigureKind::meeple, Noun::monastery, sentence("Monk in the monastery"),
     sentence("{name} puts a monk in a monastery.")},
    {FigureKind::meeple, Noun::field, sentence("Farmer in the field"), sentence("{name} lays a farmer in a field.")},
    {FigureKind::big_meeple, Noun::road, sentence("Big meeple on the road"),
     sentence("{name} puts the big meeple on a road.")},
    {FigureKind::big_meeple, Noun::city, sentence("Big meeple in the city"),
     sentence("{name} puts the big meeple in a city.")},
    {FigureKind::big_meeple, Noun::monastery, sentence("Big meeple in the monastery"),
     sentence("{name} puts the big meeple in a monastery.")},
    {FigureKind::big_meeple, Noun::field, sentence("Big meeple as a farmer"),
     sentence("{name} lays the big meeple in a field.")},
    {FigureKind::abbot, Noun::monastery, sentence("Abbot in the monastery"),
     sentence("{name} puts the abbot in a monastery.")},
    {FigureKind::abbot, Noun::garden, sentence("Abbot in the garden"), sentence("{name} puts the abbot in a garden.")},
    {FigureKind::builder, Noun::road, sentence("Builder on the road"), sentence("{name} puts the builder on a road.")},
    {FigureKind::builder, Noun::city, sentence("Builder in the city"), sentence("{name} puts the builder in a city.")},
    {FigureKind::pig, Noun::field, sentence("Pig in the field"), sentence("{name} puts the pig in a field.")},
    {FigureKind::meeple, Noun::shrine, sentence("Heretic in the shrine"),
     sentence("{name} puts a heretic in a shrine.")},
    {FigureKind::big_meeple, Noun::shrine, sentence("Big meeple in the shrine"),
     sentence("{name} puts the big meeple in a shrine.")},
    {FigureKind::abbot, Noun::shrine, sentence("Abbot in the shrine"), sentence("{name} puts the abbot in a shrine.")},
}};

// Null where the figure does not belong.
const FollowerRole* role_of(FigureKind figure, Noun ground) {
    for (const FollowerRole& role : roles)
        if (role.figure == figure && role.ground == ground) return &role;
    return nullptr;
}

const char* passed_text(Step step) {
    switch (step) {
        case Step::deploy: return sentence("{name} passes up the chance to deploy.");
        case Step::send: return sentence("{name} sends no one to the City.");
        case Step::count: return sentence("{name} leaves the Count where he is.");
        case Step::tile:
        case Step::figure:
        case Step::dragon:
        case Step::score:
        case Step::over: break;
    }
    return "";
}

// Empty for a move that speaks for itself.
const char* deed_of(Move move, Step step) {
    const Noun noun = noun_for(move.segment);
    switch (move.kind) {
        case MoveKind::discard: return sentence("{name} draws a tile that fits nowhere. It is discarded.");
        case MoveKind::put_back: return sentence("{name} draws a tile that fits nowhere. It goes back in the bag.");
        case MoveKind::end: return sentence("The players agree to finish the game.");
        case MoveKind::leave: return sentence("{name} leaves the game.");
        case MoveKind::pass: return passed_text(step);
        case MoveKind::figure:
        case MoveKind::deploy: return role_of(move.figure, noun)->put;
        case MoveKind::recall: return sentence("{name} recalls the abbot.");
        case MoveKind::fairy: return sentence("{name} moves the fairy.");
        case MoveKind::send:
            return for_this(move.figure, words_for(move.quarter).meeple_sent, words_for(move.quarter).big_meeple_sent,
                            sentence("{name} sends the abbot to the cathedral."), "", "");
        case MoveKind::count: return words_for(move.quarter).count_moved;
        case MoveKind::score:
            return for_this(noun, sentence("A city is chosen to be scored next."),
                            sentence("A road is chosen to be scored next."), "", "",
                            sentence("A monastery is chosen to be scored next."), "", "");
        case MoveKind::place:
        case MoveKind::princess:
        case MoveKind::dragon: break;
    }
    return "";
}

const char* beaten_text(FigureKind figure, Noun ground) {
    if (figure == FigureKind::abbot) return sentence("{name}’s abbot loses the challenge, and goes home with nothing.");
    if (figure == FigureKind::big_meeple)
        return sentence("{name}’s big meeple loses the challenge, and goes home with nothing.");
    return ground == Noun::shrine ? sentence("{name}’s heretic loses the challenge, and goes home with nothing.")
                                  : sentence("{name}’s monk loses the challenge, and goes home with nothing.");
}

const char* eaten_text(FigureKind figure, Noun ground) {
    const char* meeple =
        for_this(ground, sentence("The dragon eats {name}’s knight."), sentence("The dragon eats {name}’s traveller."),
                 "", sentence("The dragon eats {name}’s farmer."), sentence("The dragon eats {name}’s monk."), "",
                 sentence("The dragon eats {name}’s heretic."));
    return for_this(figure, meeple, sentence("The dragon eats {name}’s big meeple."),
                    sentence("The dragon eats {name}’s abbot."), sentence("The dragon eats {name}’s builder."),
                    sentence("The dragon eats {name}’s pig."));
}

const char* fate_of(const Homecoming& home, const Board& board) {
    const Figure figure = home.figure;
    const Noun ground = noun_for(board.segment_of(board.node_at(figure.spot)).name);
    switch (home.cause) {
        case Homecoming::Cause::eaten: return eaten_text(figure.kind, ground);
        case Homecoming::Cause::challenge: return beaten_text(figure.kind, ground);
        case Homecoming::Cause::princess: return sentence("The princess sends {name}’s knight home.");
        case Homecoming::Cause::left_alone:
            return figure.kind == FigureKind::pig ? sentence("{name}’s pig has no farmer left, and goes home.")
                                                  : sentence("{name}’s builder has no meeple left, and goes home.");
        case Homecoming::Cause::scored:
        case Homecoming::Cause::recalled:
        case Homecoming::Cause::owner_left: break;
    }
    return "";
}

}  // namespace

std::string label_of(Move move) {
    switch (move.kind) {
        case MoveKind::place: return say("Place the tile");
        case MoveKind::discard: return say("Discard the tile");
        case MoveKind::put_back: return say("Put the tile back in the bag");
        case MoveKind::end: return say("Finish and score now");
        case MoveKind::leave: return say("Leave the game");
        case MoveKind::pass: return say("No meeple");
        case MoveKind::recall: return say("Recall the abbot");
        case MoveKind::princess: return say("Send this knight home");
        case MoveKind::fairy: return say("Move the fairy here");
        case MoveKind::dragon: return say("Move the dragon here");
        case MoveKind::send: return say(words_for(move.quarter).send, {{"figure", name_of(move.figure)}});
        case MoveKind::count: return say(words_for(move.quarter).count);
        case MoveKind::score:
            return move.segment.kind == SegmentKind::road   ? say("Score this road next")
                   : move.segment.kind == SegmentKind::city ? say("Score this city next")
                                                            : say("Score this monastery next");
        case MoveKind::deploy:
        case MoveKind::figure: break;
    }
    const FollowerRole* role = role_of(move.figure, noun_for(move.segment));
    const std::string label = role != nullptr ? say(role->label) : name_of(move.figure);
    return move.kind == MoveKind::deploy ? say("Deploy: {follower}", {{"follower", label}}) : label;
}

std::vector<std::string> report_of(const Game& game, std::size_t moment) {
    if (moment == 0) return {};
    std::vector<std::string> report;
    const auto tell = [&](const char* text, Seat who) {
        if (*text != '\0') report.push_back(say(text, {{"name", name_of(game.player(who))}}));
    };
    const Move move = game.record().moves.at(moment - 1);
    const State& before = game.state(moment - 1);
    const State& after = game.state(moment);
    const Events& events = game.events(moment);

    if (move.through_portal && move.cell != after.board.last().cell)
        tell(sentence("{name} uses the portal."), before.turn.to_move);
    if (move.kind == MoveKind::deploy) tell(words_for(move.quarter).deployed, before.turn.to_move);
    tell(move.kind == MoveKind::end && game.rules().solo ? sentence("The game is finished early.")
                                                         : deed_of(move, before.turn.step),
         move.kind == MoveKind::leave ? move.leaver : before.turn.to_move);
    if (move.kind == MoveKind::place && after.dragon != before.dragon)
        report.push_back(say("The dragon flies to the volcano."));
    for (const Homecoming& home : events.homecomings) tell(fate_of(home, after.board), home.figure.owner);
    for (const GoodsTaken& taken : events.goods)
        report.push_back(
            say_count(for_this(taken.good, plural("{name} takes {count} wine."), plural("{name} takes {count} grain."),
                               plural("{name} takes {count} cloth.")),
                      taken.count, {{"name", name_of(game.player(taken.seat))}}));
    for (Titles held = before.titles; const TitleTaken& taken : events.titles) {
        const bool is_kept = std::exchange(held[index(taken.title)].holder, taken.seat) == taken.seat;
        report.push_back(say_count(is_kept ? words_for(taken.title).kept : words_for(taken.title).taken, taken.size,
                                   {{"name", name_of(game.player(taken.seat))}}));
    }
    if (move.kind == MoveKind::place && after.turn.is_last)
        tell(sentence("{name} has no meeple left for this tile, so this turn is the last."), before.turn.owner);
    if (after.turn.step == Step::deploy && after.turn.at_end && !before.turn.at_end)
        report.push_back(say("The market opens before the final scoring."));
    if (events.builder_tile) tell(sentence("The builder earns {name} a second tile."), before.turn.owner);
    if (events.lake_turn) tell(sentence("The volcano lake gives {name} another turn."), before.turn.owner);
    return report;
}

}  // namespace bastide::ui
