#include "ui/words/refusal_words.hpp"

#include "record/notation.hpp"
#include "rules/state.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// The table's wording, and a record's where that differs. Any of them may use the arguments that `describe` gives.
struct Wording {
    const char* table;
    const char* record = nullptr;
};

Wording mismatch_wording(const Refusal& refusal) {
    constexpr auto meetings = one_for_each<Terrain, std::array<const char*, 4>>({
        {"", sentence("Sides must match: here a field would meet a road."),
         sentence("Sides must match: here a field would meet a city."),
         sentence("Sides must match: here a field would meet the river.")},
        {sentence("Sides must match: here a road would run into a field."), "",
         sentence("Sides must match: here a road would run into a city."),
         sentence("Sides must match: here a road would run into the river.")},
        {sentence("Sides must match: here a city would meet a field."),
         sentence("Sides must match: here a city would meet a road."), "",
         sentence("Sides must match: here a city would meet the river.")},
        {sentence("Sides must match: here the river would run into a field."),
         sentence("Sides must match: here the river would run into a road."),
         sentence("Sides must match: here the river would run into a city."), ""},
    });
    constexpr auto by_side =
        one_for_each<Side>({sentence("its north side is {shown}, but the tile at {cell} shows {met}"),
                            sentence("its east side is {shown}, but the tile at {cell} shows {met}"),
                            sentence("its south side is {shown}, but the tile at {cell} shows {met}"),
                            sentence("its west side is {shown}, but the tile at {cell} shows {met}")});
    return {meetings[index(refusal.shown)][index(refusal.met)], by_side[index(refusal.side)]};
}

Wording occupied_wording(Noun kind) {
    switch (kind) {
        case Noun::road:
            return {sentence("{name} is already on this road. A meeple can only claim an empty one."),
                    sentence("{name} is already on that road, at {figure_cell}")};
        case Noun::city:
            return {sentence("{name} is already in this city. A meeple can only claim an empty one."),
                    sentence("{name} is already in that city, at {figure_cell}")};
        case Noun::field:
            return {sentence("{name} already farms this field. A meeple can only claim an empty one."),
                    sentence("{name} already farms that field, at {figure_cell}")};
        case Noun::garden:
            return {sentence("{name} is already in this garden."),
                    sentence("{name} is already in that garden, at {figure_cell}")};
        case Noun::shrine:
            return {sentence("{name} is already in this shrine."),
                    sentence("{name} is already in that shrine, at {figure_cell}")};
        default:
            return {sentence("{name} is already in this monastery."),
                    sentence("{name} is already in that monastery, at {figure_cell}")};
    }
}

Wording missing_segment_wording(Noun kind) {
    constexpr auto by_kind = one_for_each<Noun, Wording>({
        {sentence("The tile has no city there."), sentence("the tile at {cell} has no city on that side")},
        {sentence("The tile has no road there."), sentence("the tile at {cell} has no road on that side")},
        {sentence("The tile has no river there."), sentence("the tile at {cell} has no river on that side")},
        {sentence("The tile has no field there."), sentence("the tile at {cell} has no field there")},
        {sentence("The tile has no monastery."), sentence("the tile at {cell} has no monastery")},
        {sentence("The tile has no garden."), sentence("the tile at {cell} has no garden")},
        {sentence("The tile has no shrine."), sentence("the tile at {cell} has no shrine")},
    });
    return by_kind[index(kind)];
}

Wording supply_wording(FigureKind kind) {
    constexpr auto by_kind = one_for_each<FigureKind, Wording>({
        {sentence("No such meeple is left in hand. One comes home when its road, city or monastery is finished."),
         sentence("that player has no such meeple left in hand")},
        {sentence("The big meeple is already on the table."), sentence("that big meeple is already on the table")},
        {sentence("The abbot is already on the table."), sentence("that abbot is already on the table")},
        {sentence("The builder is already on the table."), sentence("that builder is already on the table")},
        {sentence("The pig is already on the table."), sentence("that pig is already on the table")},
    });
    return by_kind[index(kind)];
}

Wording wrong_feature_wording(FigureKind kind) {
    if (kind == FigureKind::abbot) return {sentence("The abbot never goes on a road, in a city or in a field.")};
    if (kind == FigureKind::builder) return {sentence("The builder goes only on a road or in a city.")};
    return {sentence("The pig goes only in a field.")};
}

const char* none_waiting_text(Quarter quarter) {
    return for_this(quarter, sentence("Cities take meeples from the castle, and that player has no such meeple there."),
                    sentence("Roads take meeples from the blacksmith, and that player has no such meeple there."),
                    sentence("That needs a meeple from the cathedral, and that player has no such meeple there."),
                    sentence("Fields take meeples from the market, and that player has no such meeple there."));
}

// For a record's move that comes where a tile is due.
const char* untimely_text(MoveKind kind) {
    switch (kind) {
        case MoveKind::deploy: return sentence("a tile must be placed first, since no one can deploy now");
        case MoveKind::send:
            return sentence("a meeple is sent only once, after a tile that pays others and not its own player");
        case MoveKind::count: return sentence("the Count is moved only once, right after a meeple is sent");
        case MoveKind::score:
            return sentence("a tile must be placed first, since there is no order of scoring to choose");
        default: return sentence("a tile must be placed first, and each tile allows only one meeple move");
    }
}

// One flat table, so that the compiler reports an objection that has no words.
Wording wording_of(const Refusal& refusal) {
    const Move move = refusal.move;
    switch (refusal.objection) {
        case Objection::game_over: return {sentence("The game is over."), sentence("the game is already over")};
        case Objection::tile_expected:
            return {sentence("A turn begins with a tile. Place that first."), untimely_text(move.kind)};
        case Objection::figure_move_expected:
            return {sentence("This turn is not over yet: place a meeple, or end the turn without one."),
                    sentence("the tile just placed still needs its meeple move, or \"pass\"")};
        case Objection::dragon_step_expected: return {sentence("The dragon must finish its walk first.")};

        case Objection::tile_not_in_game:  // joined rivers leave out two tiles of a box that is in play
            return {design_of(move.tile).is_river() ? sentence("River tile {tile} is not in this game.")
                                                    : sentence("Tile {tile} is from a box that is not in this game.")};
        case Objection::no_copy_left: return {sentence("No copy of tile {tile} is left.")};
        case Objection::tile_just_returned:
            return {sentence("Tile {tile} has just gone back in the bag, and waits until another tile is placed.")};
        case Objection::river_comes_first: return {sentence("All the river tiles are drawn before any other.")};
        case Objection::fork_comes_first: return {sentence("The fork is the first river tile to be drawn.")};
        case Objection::lake_comes_last: return {sentence("This lake is the last river tile to be drawn.")};
        case Objection::volcano_comes_first:
            return {sentence("No dragon tile is drawn before the first volcano is on the table.")};

        case Objection::cell_taken:
            return {sentence("A tile already lies there."), sentence("a tile already lies at {cell}")};
        case Objection::cell_apart:
            return {sentence("A tile must share a whole side with another. A corner is not enough."),
                    sentence("{cell} shares no side with a tile on the table")};
        case Objection::sides_differ: return mismatch_wording(refusal);
        case Objection::river_not_continued:
            return {sentence("A river tile must carry the river on from an open end.")};
        case Objection::river_joins_twice:
            return {sentence("A river tile joins just one open end. This would make a loop or link two arms.")};
        case Objection::river_u_turn:
            return {sentence("The river may not make a U-turn: it cannot bend the same way twice running."),
                    sentence("the river would make a U-turn, bending the same way as at {cell}")};
        case Objection::river_no_room:
            return {sentence("The river needs room to flow on: its next space would be hemmed in."),
                    sentence("the river would have no room to flow on at {cell}")};
        case Objection::tile_fits:
            return {sentence("This tile fits somewhere, so it must be placed."),
                    sentence("tile {tile} fits at {cell}, so it must be placed")};
        case Objection::must_discard:
            return {sentence("This tile fits nowhere and is discarded. It does not go back in the bag.")};
        case Objection::must_put_back:
            return {sentence("At this table, a tile that fits nowhere goes back in the bag.")};

        case Objection::expansion_off: return {sentence("That needs {expansion}, which is not in this game.")};
        case Objection::no_tile_there: return {sentence("No tile lies there."), sentence("no tile lies at {cell}")};
        case Objection::no_such_segment: return missing_segment_wording(noun_for(move.segment));
        case Objection::on_water: return {sentence("Nothing goes on the water.")};
        case Objection::farmers_off:
            return {move.kind == MoveKind::send || move.kind == MoveKind::count
                        ? sentence("This game is played without farmers, so the market is closed.")
                        : sentence("This game is played without farmers, so fields take no one.")};
        case Objection::garden_is_for_abbot: return {sentence("Only the abbot goes in a garden.")};
        case Objection::wrong_feature: return wrong_feature_wording(move.figure);
        case Objection::none_in_supply: return supply_wording(move.figure);
        case Objection::occupied: return occupied_wording(noun_for(move.segment));
        case Objection::needs_own_follower:
            return {move.figure == FigureKind::pig
                        ? sentence("The pig can only join a field where its owner has a farmer.")
                        : sentence("The builder can only join a road or city where its owner has a meeple.")};
        case Objection::feature_finished:
            return {move.figure == FigureKind::builder
                        ? sentence("The builder has no work there: it is already finished.")
                        : sentence("A portal cannot lead to something that is already finished.")};
        case Objection::volcano_turn: return {sentence("Nothing is put on a volcano in the turn that lays it.")};
        case Objection::dragon_there: return {sentence("Nothing may be put on the dragon’s tile.")};
        case Objection::not_a_portal:
            return {is_follower(move.figure)
                        ? sentence("A meeple goes only on the tile just placed, never on an older one.")
                        : sentence("A builder or pig goes only on the tile just placed. It cannot use a portal.")};
        case Objection::abbot_at_home: return {sentence("The abbot is at home, so there is no one to recall.")};
        case Objection::abbot_surrounded:
            return {sentence("The abbot has just been surrounded. He scores in full now, and cannot be recalled.")};
        case Objection::not_a_princess: return {sentence("The tile just placed shows no princess.")};
        case Objection::other_city: return {sentence("The princess can only send home a knight from her own city.")};
        case Objection::no_follower_there:
            return {sentence("No meeple stands there."), sentence("no meeple stands there, on the tile at {cell}")};
        case Objection::not_own_follower:
            return {sentence("A player may move the fairy only to a meeple of their own.")};
        case Objection::fairy_already_there: return {sentence("The fairy is already beside that meeple.")};

        case Objection::not_beside_dragon:
            return {sentence("The dragon steps to a tile that shares a side with its own."),
                    sentence("{cell} shares no side with the dragon’s tile")};
        case Objection::dragon_been_there:
            return {sentence("The dragon has already been there in this walk."),
                    sentence("the dragon has already been at {cell} in this walk")};
        case Objection::fairy_there:
            return {sentence("The dragon never enters the fairy’s tile."),
                    sentence("the fairy keeps the dragon away from {cell}")};

        case Objection::not_between_turns: return {sentence("A player can leave only between turns.")};
        case Objection::not_playing: return {sentence("That player is not in the game.")};
        case Objection::near_two_monasteries:
            return {sentence("No shrine may have two monasteries in the eight spaces round it."),
                    sentence("the shrine at {cell} would have two monasteries round it")};
        case Objection::near_two_shrines:
            return {sentence("No monastery may have two shrines in the eight spaces round it."),
                    sentence("the monastery at {cell} would have two shrines round it")};
        case Objection::deploy_expected:
            return {sentence("First deploy a meeple from the City, or pass."),
                    sentence("a player must first deploy a meeple from the City, or \"pass\"")};
        case Objection::send_expected:
            return {sentence("First send a meeple to the City, or pass."),
                    sentence("the player must first send a meeple to the City, or \"pass\"")};
        case Objection::count_move_expected:
            return {sentence("First move the Count, or leave him where he is."),
                    sentence("the player must first move the Count, or \"pass\"")};
        case Objection::city_is_fixed:
            return {sentence(
                "The twelve tiles of the City of Carcassonne lie in their places from the start, and stay there.")};
        case Objection::inside_walls:
            return {sentence("Neither the dragon nor the fairy enters the two tiles at the heart of the City.")};
        case Objection::abbot_in_city:
            return {sentence("The abbot waits in the City. He leaves it only by being deployed.")};
        case Objection::not_a_follower: return {sentence("Only meeples go to the City, never a builder or a pig.")};
        case Objection::abbot_to_cathedral: return {sentence("In the City, the abbot goes only to the cathedral.")};
        case Objection::count_already_there: return {sentence("The Count is already in that quarter.")};
        case Objection::no_quarter_for_garden:
            return {sentence("No meeple is ever deployed from the City to a garden.")};
        case Objection::none_in_quarter: return {none_waiting_text(move.quarter)};
        case Objection::count_in_quarter: return {sentence("No meeple leaves the quarter where the Count stands.")};
        case Objection::market_opens_at_end:
            return {sentence("The market’s meeples go to the fields only at the end of the game.")};
        case Objection::only_market_at_end:
            return {sentence("At the end of the game only the market opens, and its meeples go to fields.")};
        case Objection::not_just_finished:
            return {move.kind == MoveKind::score
                        ? sentence("Only what this tile has finished is scored now.")
                        : sentence("A meeple is deployed only to what this tile has just finished.")};
        case Objection::score_expected:
            return {sentence("First choose which of the finished features is scored next."),
                    sentence("the order of scoring matters here, so a \"score\" move must come first")};
        case Objection::meeple_required:
            return {sentence("In solo, a meeple must be placed if the tile has a free road, city or monastery.")};
        case Objection::nothing_to_score: return {sentence("No meeple stands there, so there is nothing to score.")};
        case Objection::solo_seats_stay: return {sentence("No colour leaves a solo game.")};
        case Objection::last_player: break;
    }
    return {sentence("The last player cannot leave. Finish the game instead.")};
}

std::string terrain_word(Terrain terrain) {
    return say(for_this(terrain, sentence("field"), sentence("road"), sentence("city"), sentence("river")));
}

}  // namespace

std::string describe(const Refusal& refusal, std::span<const Player> players, Voice voice) {
    const Wording wording = wording_of(refusal);
    const Figure figure = refusal.figure.value_or(Figure{});
    const bool is_known = refusal.figure && index(figure.owner) < players.size();
    return say(voice == Voice::record && wording.record != nullptr ? wording.record : wording.table,
               {{"cell", write_cell(refusal.cell)},
                {"tile", id_of(refusal.move.tile)},
                {"shown", terrain_word(refusal.shown)},
                {"met", terrain_word(refusal.met)},
                {"expansion", name_of(refusal.expansion)},
                {"name", is_known ? name_of(players[index(figure.owner)]) : say("Someone")},
                {"figure_cell", write_cell(figure.spot.cell)}});
}

}  // namespace bastide::ui
