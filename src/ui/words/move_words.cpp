#include "ui/words/move_words.hpp"

#include "rules/state.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// All that is said of one kind of figure on one kind of ground.
struct FollowerRole {
    FigureKind figure;
    SegmentKind ground;
    const char* label;
    const char* put;
};

constexpr std::array<FollowerRole, 13> roles{{
    {FigureKind::meeple, SegmentKind::road, sentence("Traveller on the road"),
     sentence("{name} puts a traveller on a road.")},
    {FigureKind::meeple, SegmentKind::city, sentence("Knight in the city"),
     sentence("{name} puts a knight in a city.")},
    {FigureKind::meeple, SegmentKind::monastery, sentence("Monk in the monastery"),
     sentence("{name} puts a monk in a monastery.")},
    {FigureKind::meeple, SegmentKind::field, sentence("Farmer in the field"),
     sentence("{name} lays a farmer in a field.")},
    {FigureKind::big_meeple, SegmentKind::road, sentence("Big meeple on the road"),
     sentence("{name} puts the big meeple on a road.")},
    {FigureKind::big_meeple, SegmentKind::city, sentence("Big meeple in the city"),
     sentence("{name} puts the big meeple in a city.")},
    {FigureKind::big_meeple, SegmentKind::monastery, sentence("Big meeple in the monastery"),
     sentence("{name} puts the big meeple in a monastery.")},
    {FigureKind::big_meeple, SegmentKind::field, sentence("Big meeple as a farmer"),
     sentence("{name} lays the big meeple in a field.")},
    {FigureKind::abbot, SegmentKind::monastery, sentence("Abbot in the monastery"),
     sentence("{name} puts the abbot in a monastery.")},
    {FigureKind::abbot, SegmentKind::garden, sentence("Abbot in the garden"),
     sentence("{name} puts the abbot in a garden.")},
    {FigureKind::builder, SegmentKind::road, sentence("Builder on the road"),
     sentence("{name} puts the builder on a road.")},
    {FigureKind::builder, SegmentKind::city, sentence("Builder in the city"),
     sentence("{name} puts the builder in a city.")},
    {FigureKind::pig, SegmentKind::field, sentence("Pig in the field"), sentence("{name} puts the pig in a field.")},
}};

// Null where the figure does not belong.
const FollowerRole* role_of(FigureKind figure, SegmentKind ground) {
    for (const FollowerRole& role : roles)
        if (role.figure == figure && role.ground == ground) return &role;
    return nullptr;
}

// Empty for a move that speaks for itself.
const char* deed_of(Move move) {
    switch (move.kind) {
        case MoveKind::discard: return sentence("{name} draws a tile that fits nowhere. It leaves the game.");
        case MoveKind::put_back: return sentence("{name} draws a tile that fits nowhere. It goes back in the bag.");
        case MoveKind::end: return sentence("The players agree to finish the game.");
        case MoveKind::leave: return sentence("{name} leaves the game.");
        case MoveKind::figure: return role_of(move.figure, move.segment.kind)->put;
        case MoveKind::recall: return sentence("{name} recalls the abbot.");
        case MoveKind::fairy: return sentence("{name} moves the fairy.");
        default: return "";
    }
}

const char* eaten_text(FigureKind figure, SegmentKind ground) {
    const char* meeple =
        for_this(ground, sentence("The dragon eats {name}’s knight."), sentence("The dragon eats {name}’s traveller."),
                 "", sentence("The dragon eats {name}’s farmer."), sentence("The dragon eats {name}’s monk."), "");
    return for_this(figure, meeple, sentence("The dragon eats {name}’s big meeple."),
                    sentence("The dragon eats {name}’s abbot."), sentence("The dragon eats {name}’s builder."),
                    sentence("The dragon eats {name}’s pig."));
}

const char* fate_of(const Homecoming& home, const Board& board) {
    const Figure figure = home.figure;
    switch (home.cause) {
        case Homecoming::Cause::eaten:
            return eaten_text(figure.kind, board.segment_of(board.node_at(figure.spot)).kind);
        case Homecoming::Cause::princess: return sentence("The princess sends {name}’s knight home.");
        case Homecoming::Cause::left_alone:
            return figure.kind == FigureKind::pig ? sentence("{name}’s pig has no farmer left, and goes home.")
                                                  : sentence("{name}’s builder has no follower left, and goes home.");
        default: return "";
    }
}

}  // namespace

std::string label_of(Move move) {
    switch (move.kind) {
        case MoveKind::place: return say("Place the tile");
        case MoveKind::discard: return say("Put the tile out of the game");
        case MoveKind::put_back: return say("Put the tile back in the bag");
        case MoveKind::end: return say("Finish and score now");
        case MoveKind::leave: return say("Leave the game");
        case MoveKind::pass: return say("No meeple");
        case MoveKind::recall: return say("Recall the abbot");
        case MoveKind::princess: return say("Send this knight home");
        case MoveKind::fairy: return say("Move the fairy here");
        case MoveKind::dragon: return say("Move the dragon here");
        case MoveKind::figure: break;
    }
    const FollowerRole* role = role_of(move.figure, move.segment.kind);
    return role != nullptr ? say(role->label) : name_of(move.figure);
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
    tell(deed_of(move), move.kind == MoveKind::leave ? move.leaver : before.turn.to_move);
    if (move.kind == MoveKind::place && after.dragon != before.dragon)
        report.push_back(say("The dragon flies to the volcano."));
    for (const Homecoming& home : events.homecomings) tell(fate_of(home, after.board), home.figure.owner);
    for (const GoodsTaken& taken : events.goods)
        report.push_back(
            say_count(for_this(taken.good, plural("{name} takes {count} wine."), plural("{name} takes {count} grain."),
                               plural("{name} takes {count} cloth.")),
                      taken.count, {{"name", name_of(game.player(taken.seat))}}));
    if (events.builder_tile) tell(sentence("The builder earns {name} a second tile."), before.turn.owner);
    if (events.lake_turn) tell(sentence("The volcano lake gives {name} another turn."), before.turn.owner);
    return report;
}

}  // namespace bastide::ui
