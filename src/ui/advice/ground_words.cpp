// The reasons for a hint.
#include <cassert>

#include "ui/advice/advice_words.hpp"
#include "ui/advice/phrasing.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr Phrasing field_claim_wording(const ai::Ground& ground) {
    if (ground.count == 0 && ground.points == 0) return sentence("Claims a field that pays you nothing as it stands.");
    if (ground.count == 0) return sentence("Claims a field that pays you {points} as it stands.");
    if (ground.points == 0)
        return plural("Claims a field beside an unfinished city.", "Claims a field beside {count} unfinished cities.");
    return plural("Claims a field: {points} so far, and it borders an unfinished city.",
                  "Claims a field: {points} so far, and it borders {count} unfinished cities.");
}

constexpr Phrasing wording_of(const ai::Ground& ground) {
    using enum ai::Ground::Kind;
    const auto pick = [&](const ByFeature& all) { return all.of(ground); };
    switch (ground.kind) {
        case takes_over:
            return pick({.road = sentence("Takes over {name}’s road."),
                         .city = sentence("Takes over {name}’s city."),
                         .field = sentence("Takes over {name}’s field.")});
        case shares:
            return pick({.road = sentence("Wins you a share of {name}’s road."),
                         .city = sentence("Wins you a share of {name}’s city."),
                         .field = sentence("Wins you a share of {name}’s field.")});
        case finishes:
            return pick(
                {.road = plural("Finishes your road: {points}, and your meeple comes home.",
                                "Finishes your road: {points}, and {count} meeples come home."),
                 .city = plural("Finishes your city: {points}, and your meeple comes home.",
                                "Finishes your city: {points}, and {count} meeples come home."),
                 .monastery = ground.count == 0
                                  ? Phrasing(sentence("Finishes your monastery: {points}, and your abbot comes home."))
                                  : plural("Finishes your monastery: {points}, and your meeple comes home.",
                                           "Finishes your monastery: {points}, and {count} meeples come home."),
                 .shrine = ground.count == 0
                               ? Phrasing(sentence("Finishes your shrine: {points}, and your abbot comes home."))
                               : plural("Finishes your shrine: {points}, and your meeple comes home.",
                                        "Finishes your shrine: {points}, and {count} meeples come home."),
                 .garden = sentence("Finishes your garden: {points}, and your abbot comes home.")});
        case finishes_for_dragon:
            return pick(
                {.road = sentence("Finishes your road: {points}, unless the dragon gets there first."),
                 .city = sentence("Finishes your city: {points}, unless the dragon gets there first."),
                 .monastery = sentence("Finishes your monastery: {points}, unless the dragon gets there first."),
                 .shrine = sentence("Finishes your shrine: {points}, unless the dragon gets there first."),
                 .garden = sentence("Finishes your garden: {points}, unless the dragon gets there first.")});
        case finishes_contested:
            return pick(
                {.road = sentence("Finishes your road: {points}, unless meeples from the City outnumber you."),
                 .city = sentence("Finishes your city: {points}, unless meeples from the City outnumber you."),
                 .monastery =
                     sentence("Finishes your monastery: {points}, unless meeples from the City outnumber you."),
                 .shrine = sentence("Finishes your shrine: {points}, unless meeples from the City outnumber you.")});
        case pays_nothing:
            return pick({.road = sentence("Finishes {name}’s road for nothing: no colour that leads there is last."),
                         .city = sentence("Finishes {name}’s city for nothing: no colour that leads there is last."),
                         .monastery = sentence("Finishes {name}’s monastery for nothing: that colour is not last.")});
        case orders_scoring: return sentence("You then choose which of {count} features is scored next.");
        case deploy_wins: return sentence("Wins you {points} as things stand.");
        case deploy_denies: return sentence("Takes {points} from {name} as things stand.");
        case wins_challenge: return sentence("{name}’s meeple loses the challenge, and goes home with nothing.");
        case loses_challenge: return sentence("Your meeple loses a challenge, and goes home with nothing.");
        case takes_title:
            return pick(
                {.road = sentence(
                     "{title} comes to you for a road of {count} tiles, and would pay {points} if the game ended now."),
                 .city = sentence("{title} comes to you for a city of {count} tiles, and would pay {points} if the "
                                  "game ended now.")});
        case keeps_title:
            return pick({.road = sentence("{title} stays with you, now for a road of {count} tiles."),
                         .city = sentence("{title} stays with you, now for a city of {count} tiles.")});
        case may_deploy: return sentence("You may then deploy from the City to score in what this tile finishes.");
        case strength:
            return ground.earlier == 0 ? sentence("No one else has a meeple there.")
                                       : sentence("The count there is then {count} for you, against {earlier}.");
        case comes_home:
            if (!ground.rivals.empty()) return plural("A meeple comes home.", "{count} meeples come home.");
            return plural("Your meeple comes home after the scoring.",
                          "{count} of your meeples come home after the scoring.");
        case deploy_is_idle: return sentence("No single meeple that you could deploy would change the points.");
        case keeps_waiting:
            return plural("Leaves your meeple waiting in the City.",
                          "Leaves {count} of your meeples waiting in the City.");
        case sends:
            return pick(
                {.road = sentence("From the blacksmith, a meeple can join a road as it is finished."),
                 .city = sentence("From the castle, a meeple can join a city as it is finished."),
                 .monastery = sentence("From the cathedral, a meeple can join a monastery as it is finished."),
                 .shrine = sentence("From the cathedral, a meeple can join a monastery or shrine as it is finished."),
                 .field = sentence("From the market, a meeple can join any field at the end of the game.")});
        case count_holds:
            return plural("The Count holds back one of {name}’s meeples.",
                          "The Count holds back {count} of {name}’s meeples.");
        case count_frees_own:
            return plural("Frees one of your meeples to leave the City.",
                          "Frees {count} of your meeples to leave the City.");
        case count_is_idle: return sentence("No other player has a meeple in that quarter.");
        case fairy_scores: return sentence("The fairy adds {points} as your meeple is scored.");
        case traps:
            return pick({.road = sentence("No tile left can finish {name}’s road."),
                         .city = sentence("No tile left can finish {name}’s city."),
                         .monastery = sentence("No tile left can finish {name}’s monastery."),
                         .shrine = sentence("No tile left can finish {name}’s shrine."),
                         .garden = sentence("No tile left can finish {name}’s garden.")});
        case eats:
            return pick({.road = sentence("The dragon eats {name}’s meeple from the road."),
                         .city = sentence("The dragon eats {name}’s meeple from the city."),
                         .monastery = sentence("The dragon eats {name}’s meeple from the monastery."),
                         .shrine = sentence("The dragon eats {name}’s meeple from the shrine."),
                         .garden = sentence("The dragon eats {name}’s meeple from the garden."),
                         .field = sentence("The dragon eats {name}’s meeple from the field.")});
        case eats_builder: return sentence("The dragon eats {name}’s builder.");
        case eats_pig: return sentence("The dragon eats {name}’s pig.");
        case eats_own:
            return plural("The dragon eats one of your own pieces.", "The dragon eats {count} of your own pieces.");
        case princess:
            return ground.rivals.empty() ? sentence("The princess sends your own knight home.")
                                         : sentence("The princess sends {name}’s knight home.");
        case recalls: return sentence("Your abbot scores {points} and comes home.");
        case second_tile: return sentence("Your builder earns you a second tile.");
        case goods: return plural("Brings you one of the goods.", "Brings you {count} goods.");
        case claims:
            return pick({.road = sentence("Claims a road: at least {points} if it is finished."),
                         .city = sentence("Claims a city: at least {points} if it is finished."),
                         .monastery = sentence("Claims a monastery: {points} once it is surrounded."),
                         .shrine = sentence("Claims a shrine: {points} once it is surrounded."),
                         .garden = sentence("Claims a garden: {points} once it is surrounded.")});
        case claims_for_end:
            return pick({.road = sentence("Claims a road that can’t be finished: {points} as it stands."),
                         .city = sentence("Claims a city that can’t be finished: {points} as it stands."),
                         .monastery = sentence("Claims a monastery that can’t be finished: {points} as it stands."),
                         .shrine = sentence("Claims a shrine that can’t be finished: {points} as it stands."),
                         .garden = sentence("Claims a garden that can’t be finished: {points} as it stands.")});
        case claims_field: return field_claim_wording(ground);
        case challenges:
        case risks_challenge:
            return pick({.monastery = sentence("Your shrine is in a challenge with {name}’s monastery. Tiles lacking: "
                                               "{count} against {earlier}."),
                         .shrine = sentence("Your monastery is in a challenge with {name}’s shrine. Tiles lacking: "
                                            "{count} against {earlier}.")});
        case may_send: return sentence("You may then send a meeple to the City.");
        case spares_meeple: return sentence("Nothing on the tile is free, so it takes no meeple.");
        case takes_meeple:
            return ground.count == 0 ? Phrasing(sentence("Takes {name}’s last meeple."))
                                     : plural("Leaves {name} with one meeple in hand.",
                                              "Leaves {name} with {count} meeples in hand.");
        case frees:
            return pick(
                {.road = plural("Finishes a road where you are outnumbered, which frees your meeple.",
                                "Finishes a road where you are outnumbered, which frees {count} of your meeples."),
                 .city = plural("Finishes a city where you are outnumbered, which frees your meeple.",
                                "Finishes a city where you are outnumbered, which frees {count} of your meeples."),
                 .monastery =
                     plural("Finishes a monastery where you are outnumbered, which frees your meeple.",
                            "Finishes a monastery where you are outnumbered, which frees {count} of your meeples."),
                 .shrine =
                     plural("Finishes a shrine where you are outnumbered, which frees your meeple.",
                            "Finishes a shrine where you are outnumbered, which frees {count} of your meeples.")});
        case prepares_join:
            return pick(
                {.road =
                     plural("Opens a way into {name}’s road: one tile in the bag would win you at least a share.",
                            "Opens a way into {name}’s road: {count} tiles in the bag would win you at least a share."),
                 .city =
                     plural("Opens a way into {name}’s city: one tile in the bag would win you at least a share.",
                            "Opens a way into {name}’s city: {count} tiles in the bag would win you at least a share."),
                 .field = plural(
                     "Opens a way into {name}’s field: one tile in the bag would win you at least a share.",
                     "Opens a way into {name}’s field: {count} tiles in the bag would win you at least a share.")});
        case defends:
            if (ground.count == 0)
                return pick({.road = sentence("Shuts {name}’s way into your road."),
                             .city = sentence("Shuts {name}’s way into your city."),
                             .field = sentence("Shuts {name}’s way into your field.")});
            return pick({.road = sentence(
                             "Fewer tiles would now win {name} a share of your road: {count} instead of {earlier}."),
                         .city = sentence(
                             "Fewer tiles would now win {name} a share of your city: {count} instead of {earlier}."),
                         .field = sentence(
                             "Fewer tiles would now win {name} a share of your field: {count} instead of {earlier}.")});
        case extends:
            return pick({.road = sentence("Adds to your road: at least {points} if it is finished."),
                         .city = sentence("Adds to your city: at least {points} if it is finished.")});
        case extends_for_end:
            return pick(
                {.road = sentence("Adds to your road, which can’t be finished: {points} as it stands."),
                 .city = sentence("Adds to your city, which can’t be finished: {points} as it stands."),
                 .monastery = sentence("Adds to your monastery, which can’t be finished: {points} as it stands."),
                 .shrine = sentence("Adds to your shrine, which can’t be finished: {points} as it stands."),
                 .garden = sentence("Adds to your garden, which can’t be finished: {points} as it stands.")});
        case surrounds:
            return pick({.monastery = sentence("A monastery that you already hold then has {count} of its 9 tiles."),
                         .shrine = sentence("A shrine that you already hold then has {count} of its 9 tiles."),
                         .garden = sentence("A garden that you already hold then has {count} of its 9 tiles.")});
        case nears_finish:
            if (!ground.rivals.empty())
                return pick({.road = plural("One tile in the bag would finish {name}’s road.",
                                            "Of the tiles in the bag, {count} would finish {name}’s road."),
                             .city = plural("One tile in the bag would finish {name}’s city.",
                                            "Of the tiles in the bag, {count} would finish {name}’s city.")});
            return pick({.road = plural("One tile in the bag would finish your road.",
                                        "Of the tiles in the bag, {count} would finish your road."),
                         .city = plural("One tile in the bag would finish your city.",
                                        "Of the tiles in the bag, {count} would finish your city.")});
        case hinders:
            return pick({.road = plural("Only one tile in the bag fits a gap at {name}’s road.",
                                        "Only {count} tiles in the bag fit a gap at {name}’s road."),
                         .city = plural("Only one tile in the bag fits a gap at {name}’s city.",
                                        "Only {count} tiles in the bag fit a gap at {name}’s city."),
                         .monastery = plural("Only one tile in the bag fits a gap at {name}’s monastery.",
                                             "Only {count} tiles in the bag fit a gap at {name}’s monastery."),
                         .shrine = plural("Only one tile in the bag fits a gap at {name}’s shrine.",
                                          "Only {count} tiles in the bag fit a gap at {name}’s shrine."),
                         .garden = plural("Only one tile in the bag fits a gap at {name}’s garden.",
                                          "Only {count} tiles in the bag fit a gap at {name}’s garden.")});
        case feeds_fields: return sentence("Your farmers would earn {points} more if the game ended now.");
        case builder:
            return pick({.road = sentence("With your builder there, adding to the road earns a second tile."),
                         .city = sentence("With your builder there, adding to the city earns a second tile.")});
        case pig:
            return ground.points == 0 ? sentence("Your pig adds nothing as the field stands.")
                                      : sentence("Your pig adds {points} as the field stands.");
        case fairy: return sentence("The fairy guards your meeple from the dragon, and earns you 1 a turn.");
        case widens:
            return pick({.road = sentence("Leaves {name}’s road with {count} gaps to fill instead of {earlier}."),
                         .city = sentence("Leaves {name}’s city with {count} gaps to fill instead of {earlier}.")});
        case delays:
            return pick(
                {.road = sentence("Fewer tiles would now finish {name}’s road: {count} instead of {earlier}."),
                 .city = sentence("Fewer tiles would now finish {name}’s city: {count} instead of {earlier}.")});
        case hampers:
            return pick(
                {.road =
                     sentence("Fewer tiles now fit the hardest gap at {name}’s road: {count} instead of {earlier}."),
                 .city =
                     sentence("Fewer tiles now fit the hardest gap at {name}’s city: {count} instead of {earlier}."),
                 .monastery = sentence(
                     "Fewer tiles now fit the hardest gap at {name}’s monastery: {count} instead of {earlier}."),
                 .shrine =
                     sentence("Fewer tiles now fit the hardest gap at {name}’s shrine: {count} instead of {earlier}."),
                 .garden = sentence(
                     "Fewer tiles now fit the hardest gap at {name}’s garden: {count} instead of {earlier}.")});
        case dragon_spares: return sentence("The dragon can no longer reach your meeples on this walk.");
        case dragon_nears: return sentence("Takes the dragon nearer to a meeple of {name}’s.");
        case dragon_leaves: return sentence("Takes the dragon away from your nearest meeple.");
        case dragon_forced: return sentence("The dragon has no other way to go.");
        case dragon_fasts: return sentence("The dragon eats no one there.");
        case fits_nowhere: return sentence("This tile fits nowhere.");
        case result: return sentence("Your result would be {points} if the game ended now.");
        case gives_nothing: return sentence("The tile itself adds nothing to anyone else’s score.");
        case gives_least: return sentence("No other place for this tile gives less away.");
        case ties_up:
            return pick(
                {.road = sentence("Adds to {name}’s road without finishing it, so the meeple stays there."),
                 .city = sentence("Adds to {name}’s city without finishing it, so the meeple stays there."),
                 .monastery = sentence("Adds to {name}’s monastery without finishing it, so the meeple stays there."),
                 .shrine = sentence("Adds to {name}’s shrine without finishing it, so the meeple stays there.")});
        case keeps_followers:
            if (ground.count == 0) return sentence("Keeps your abbot in hand.");
            return plural("Keeps a meeple in hand.", "Keeps {count} meeples in hand.");
        case no_meeple: return sentence("You have no meeple that could go on this tile.");
        case no_room: return sentence("No meeple may go on this tile.");
        case last_tile: return sentence("No tile comes after this one.");
        case pays:
        case finishes_for_rivals:
            return pick({.road = sentence("Finishes {name}’s road, which scores {points}."),
                         .city = sentence("Finishes {name}’s city, which scores {points}."),
                         .monastery = sentence("Finishes {name}’s monastery, which scores {points}."),
                         .shrine = sentence("Finishes {name}’s shrine, which scores {points}."),
                         .garden = sentence("Finishes {name}’s garden, which scores {points}.")});
        case ends_game: return sentence("{name} has no meeple for this tile, so the game ends.");
        case rivals_may_deploy: return sentence("{name} may deploy from the City to score in what this tile finishes.");
        case challenges_own: return sentence("Your own shrine and monastery then challenge each other.");
        case meets_count: return sentence("No one leaves that quarter until the Count is moved.");
        case count_holds_own:
            return plural("The Count holds back one of your own meeples.",
                          "The Count holds back {count} of your own meeples.");
        case count_frees:
            return plural("Frees one of {name}’s meeples to leave the City.",
                          "Frees {count} of {name}’s meeples to leave the City.");
        case outnumbered:
            return pick({.road = sentence("Leaves you outnumbered on a road."),
                         .city = sentence("Leaves you outnumbered in a city."),
                         .field = sentence("Leaves you outnumbered in a field.")});
        case starves_fields: return sentence("Your farmers would earn {points} less if the game ended now.");
        case traps_own:
            if (!ground.rivals.empty())
                return wording_of(
                    {.kind = traps, .feature = ground.feature, .is_shrine = ground.is_shrine});  // in solo
            return pick({.road = sentence("No tile left can finish your road."),
                         .city = sentence("No tile left can finish your city."),
                         .monastery = sentence("No tile left can finish your monastery."),
                         .shrine = sentence("No tile left can finish your shrine."),
                         .garden = sentence("No tile left can finish your garden.")});
        case dragon_threatens:
            return plural("The dragon can reach one of your meeples on this walk.",
                          "The dragon can reach {count} of your meeples on this walk.");
        case loses: return sentence("You would have {points} less if the game ended now.");
        case lifts:
        case helps_rivals: return sentence("{name} would have {points} more if the game ended now.");
    }
    return {};
}

constexpr bool has_sentence(const ai::Ground& ground) { return *wording_of(ground).forms.one != '\0'; }

// The compiler names a kind that the switch above lacks, and this finds a feature that a kind lacks.
constexpr bool has_every_sentence() {
    for (std::size_t number = 0; number <= index(ai::Ground::last_kind); ++number) {
        const auto kind = static_cast<ai::Ground::Kind>(number);
        for (SegmentKind feature :
             {SegmentKind::road, SegmentKind::city, SegmentKind::monastery, SegmentKind::garden, SegmentKind::field}) {
            if (!ai::features_of(kind).has(feature)) continue;
            for (int count : {0, 1})
                for (bool is_shrine : {false, kind != ai::Ground::Kind::pays_nothing})  // solo has no shrines
                    if (!has_sentence({kind, feature, {}, 0, count, 0, is_shrine})) return false;
        }
    }
    return true;
}
static_assert(has_every_sentence());
static_assert(!has_sentence({static_cast<ai::Ground::Kind>(index(ai::Ground::last_kind) + 1)}),
              "`last_kind` is out of date");

}  // namespace

std::string describe(const ai::Ground& ground, std::span<const Player> players) {
    assert(ai::features_of(ground.kind).has(ground.feature));
    return worded(wording_of(ground), ground, players);
}

std::string worded(Phrasing phrasing, const ai::Ground& ground, std::span<const Player> players) {
    const auto [one, many] = phrasing.forms;
    const Named rivals{"name", names_of(ground.rivals, players)};
    const Named points{"points", ground.points};
    if (ground.kind == ai::Ground::Kind::takes_title || ground.kind == ai::Ground::Kind::keeps_title)
        return say(one, {points,
                         {"count", ground.count},
                         {"title", name_of(*std::ranges::find(all_titles, ground.feature, kind_of))}});
    return many != nullptr ? say_count(one, many, ground.count, {rivals, points})
                           : say(one, {rivals, points, {"count", ground.count}, {"earlier", ground.earlier}});
}

}  // namespace bastide::ui
