// The reasons for a hint. Each kind of feature has its own whole sentence, since its gender shapes the rest.
#include <algorithm>
#include <array>
#include <cassert>

#include "ui/advice/advice_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

using GroundKind = ai::Ground::Kind;

// With or without a plural.
struct GroundWording {
    constexpr GroundWording() = default;
    constexpr GroundWording(const char* always) : forms{always} {}
    constexpr GroundWording(Plural counted) : forms(counted) {}

    Plural forms;
};

// A kind of feature that never gives this ground has no wording.
struct ByFeature {
    GroundKind kind;
    GroundWording road, city, monastery, garden, field;

    constexpr GroundWording of(SegmentKind feature) const {
        switch (feature) {
            case SegmentKind::road: return road;
            case SegmentKind::city: return city;
            case SegmentKind::monastery: return monastery;
            case SegmentKind::garden: return garden;
            default: return field;
        }
    }
};

constexpr std::array<ByFeature, 16> by_feature{{
    {.kind = GroundKind::takes_over,
     .road = sentence("Takes over {name}’s road."),
     .city = sentence("Takes over {name}’s city."),
     .field = sentence("Takes over {name}’s field.")},
    {.kind = GroundKind::shares,
     .road = sentence("Wins you a share of {name}’s road."),
     .city = sentence("Wins you a share of {name}’s city."),
     .field = sentence("Wins you a share of {name}’s field.")},
    {.kind = GroundKind::finishes,
     .road = plural("Finishes your road: {points}, and your meeple comes home.",
                    "Finishes your road: {points}, and {count} meeples come home."),
     .city = plural("Finishes your city: {points}, and your meeple comes home.",
                    "Finishes your city: {points}, and {count} meeples come home."),
     .monastery = plural("Finishes your monastery: {points}, and your meeple comes home.",
                         "Finishes your monastery: {points}, and {count} meeples come home."),
     .garden = sentence("Finishes your garden: {points}, and your abbot comes home.")},
    {.kind = GroundKind::finishes_for_dragon,
     .road = sentence("Finishes your road: {points}, unless the dragon gets there first."),
     .city = sentence("Finishes your city: {points}, unless the dragon gets there first."),
     .monastery = sentence("Finishes your monastery: {points}, unless the dragon gets there first."),
     .garden = sentence("Finishes your garden: {points}, unless the dragon gets there first.")},
    {.kind = GroundKind::traps,
     .road = sentence("No tile left can close {name}’s road."),
     .city = sentence("No tile left can close {name}’s city."),
     .monastery = sentence("No tile left can close {name}’s monastery."),
     .garden = sentence("No tile left can close {name}’s garden.")},
    {.kind = GroundKind::eats,
     .road = sentence("The dragon eats {name}’s follower from the road."),
     .city = sentence("The dragon eats {name}’s follower from the city."),
     .monastery = sentence("The dragon eats {name}’s follower from the monastery."),
     .garden = sentence("The dragon eats {name}’s follower from the garden."),
     .field = sentence("The dragon eats {name}’s follower from the field.")},
    {.kind = GroundKind::claims,
     .road = sentence("Claims a road: at least {points} if it is finished."),
     .city = sentence("Claims a city: at least {points} if it is finished."),
     .monastery = sentence("Claims a monastery: {points} once it is surrounded."),
     .garden = sentence("Claims a garden: {points} once it is surrounded.")},
    {.kind = GroundKind::claims_for_end,
     .road = sentence("Claims a road that pays {points} at the end."),
     .city = sentence("Claims a city that pays {points} at the end."),
     .monastery = sentence("Claims a monastery that pays {points} at the end."),
     .garden = sentence("Claims a garden that pays {points} at the end.")},
    {.kind = GroundKind::frees,
     .road = sentence("Finishes a road where you are outnumbered, which frees your meeple."),
     .city = sentence("Finishes a city where you are outnumbered, which frees your meeple."),
     .monastery = sentence("Finishes a monastery where you are outnumbered, which frees your meeple.")},
    {.kind = GroundKind::prepares_join,
     .road = plural("Opens a way into {name}’s road: one of the tiles left would join it to yours.",
                    "Opens a way into {name}’s road: {count} of the tiles left would join it to yours."),
     .city = plural("Opens a way into {name}’s city: one of the tiles left would join it to yours.",
                    "Opens a way into {name}’s city: {count} of the tiles left would join it to yours."),
     .field = plural("Opens a way into {name}’s field: one of the tiles left would join it to yours.",
                     "Opens a way into {name}’s field: {count} of the tiles left would join it to yours.")},
    {.kind = GroundKind::extends,
     .road = sentence("Adds to your road: at least {points} if it is finished."),
     .city = sentence("Adds to your city: at least {points} if it is finished.")},
    {.kind = GroundKind::extends_for_end,
     .road = sentence("Adds to your road: {points} at the end."),
     .city = sentence("Adds to your city: {points} at the end."),
     .monastery = sentence("Adds to your monastery: {points} at the end."),
     .garden = sentence("Adds to your garden: {points} at the end.")},
    {.kind = GroundKind::surrounds,
     .monastery = sentence("Your monastery has {count} of its 9 tiles."),
     .garden = sentence("Your garden has {count} of its 9 tiles.")},
    {.kind = GroundKind::nears_finish,
     .road =
         plural("One of the tiles left would finish your road.", "{count} of the tiles left would finish your road."),
     .city =
         plural("One of the tiles left would finish your city.", "{count} of the tiles left would finish your city.")},
    {.kind = GroundKind::hinders,
     .road = plural("Only one tile left fits a gap at {name}’s road.",
                    "Only {count} tiles left fit a gap at {name}’s road."),
     .city = plural("Only one tile left fits a gap at {name}’s city.",
                    "Only {count} tiles left fit a gap at {name}’s city."),
     .monastery = plural("Only one tile left fits a gap at {name}’s monastery.",
                         "Only {count} tiles left fit a gap at {name}’s monastery."),
     .garden = plural("Only one tile left fits a gap at {name}’s garden.",
                      "Only {count} tiles left fit a gap at {name}’s garden.")},
    {.kind = GroundKind::builder,
     .road = sentence("With your builder there, adding to the road earns a second tile."),
     .city = sentence("With your builder there, adding to the city earns a second tile.")},
}};

GroundWording field_claim_wording(const ai::Ground& ground) {
    if (ground.count == 0 && ground.points == 0) return sentence("Claims a field that pays nothing so far.");
    if (ground.count == 0) return sentence("Claims a field that pays you {points} at the end.");
    if (ground.points == 0)
        return plural("Claims a field beside an unfinished city.", "Claims a field beside {count} unfinished cities.");
    return plural("Claims a field: {points} so far, and it borders an unfinished city.",
                  "Claims a field: {points} so far, and it borders {count} unfinished cities.");
}

GroundWording wording_of(const ai::Ground& ground) {
    switch (ground.kind) {
        case GroundKind::princess:
            return ground.rivals.empty() ? sentence("The princess sends your knight home, to be used again.")
                                         : sentence("The princess sends {name}’s knight home.");
        case GroundKind::recalls: return sentence("Your abbot scores {points} and comes home.");
        case GroundKind::second_tile: return sentence("Your builder earns you a second tile.");
        case GroundKind::goods: return plural("Brings you one of the goods.", "Brings you {count} goods.");
        case GroundKind::claims_field: return field_claim_wording(ground);
        case GroundKind::feeds_fields: return sentence("Your farmers earn {points} more at the end.");
        case GroundKind::pig: return sentence("Your pig adds 1 for each city, if you lead that field at the end.");
        case GroundKind::fairy:
            return sentence("The fairy guards your follower from the dragon, and earns you 1 a turn.");
        case GroundKind::dragon_nears: return sentence("Takes the dragon nearer to a follower of {name}’s.");
        case GroundKind::dragon_leaves: return sentence("Takes the dragon away from your nearest follower.");
        case GroundKind::fits_nowhere: return sentence("This tile fits nowhere.");
        case GroundKind::keeps_followers:
            return plural("Keeps your last meeple in hand.", "Keeps {count} meeples in hand.");
        case GroundKind::helps_rivals: return sentence("It gives {name} {points} more.");
        case GroundKind::gains: return sentence("Gains you {points}, and no one else anything.");
        case GroundKind::scores_nothing: return sentence("No one gains a point by it.");
        default:
            return by_feature.at(std::ranges::find(by_feature, ground.kind, &ByFeature::kind) - by_feature.begin())
                .of(ground.feature);
    }
}

}  // namespace

std::string describe(const ai::Ground& ground, std::span<const Player> players) {
    const auto [one, many] = wording_of(ground).forms;
    assert(one != nullptr);
    const Named rivals{"name", names_of(ground.rivals, players)};
    const Named points{"points", ground.points};
    return many != nullptr ? say_count(one, many, ground.count, {rivals, points})
                           : say(one, {rivals, points, {"count", ground.count}});
}

}  // namespace bastide::ui
