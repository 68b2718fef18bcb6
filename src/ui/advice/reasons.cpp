// A move's grounds as they are told together, with what only the table can add to them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/survey.hpp"
#include "ui/advice/advice_words.hpp"
#include "ui/advice/phrasing.hpp"

namespace bastide::ui {
namespace {

// For a feature that was free until this move.
std::optional<Phrasing> claiming_wording(const ai::Ground& ground) {
    using enum ai::Ground::Kind;
    switch (ground.kind) {
        case finishes:
            return ground.count == 0
                       ? ByFeature{.monastery = sentence("Claims and finishes a monastery: {points}, and your abbot "
                                                         "comes straight back."),
                                   .shrine = sentence(
                                       "Claims and finishes a shrine: {points}, and your abbot comes straight back."),
                                   .garden = sentence(
                                       "Claims and finishes a garden: {points}, and your abbot comes straight back.")}
                             .of(ground)
                       : ByFeature{.road = sentence(
                                       "Claims and finishes a road: {points}, and your meeple comes straight back."),
                                   .city = sentence(
                                       "Claims and finishes a city: {points}, and your meeple comes straight back."),
                                   .monastery = sentence("Claims and finishes a monastery: {points}, and your meeple "
                                                         "comes straight back."),
                                   .shrine = sentence(
                                       "Claims and finishes a shrine: {points}, and your meeple comes straight back.")}
                             .of(ground);
        case finishes_for_dragon:
            return ByFeature{
                .road = sentence("Claims and finishes a road: {points}, unless the dragon gets there first."),
                .city = sentence("Claims and finishes a city: {points}, unless the dragon gets there first."),
                .monastery = sentence("Claims and finishes a monastery: {points}, unless the dragon gets there first."),
                .shrine = sentence("Claims and finishes a shrine: {points}, unless the dragon gets there first."),
                .garden = sentence("Claims and finishes a garden: {points}, unless the dragon gets there first.")}
                .of(ground);
        case finishes_contested:
            return ByFeature{
                .road = sentence("Claims and finishes a road: {points}, unless meeples from the City outnumber you."),
                .city = sentence("Claims and finishes a city: {points}, unless meeples from the City outnumber you."),
                .monastery =
                    sentence("Claims and finishes a monastery: {points}, unless meeples from the City outnumber you."),
                .shrine =
                    sentence("Claims and finishes a shrine: {points}, unless meeples from the City outnumber you.")}
                .of(ground);
        default: return std::nullopt;
    }
}

Phrasing enclosure_wording(const ai::Ground& ground) {
    return ByFeature{
        .monastery =
            sentence("Claims a monastery that already has {count} of its 9 tiles: {points} once it is surrounded."),
        .shrine = sentence("Claims a shrine that already has {count} of its 9 tiles: {points} once it is surrounded."),
        .garden = sentence("Claims a garden that already has {count} of its 9 tiles: {points} once it is surrounded.")}
        .of(ground);
}

// For the move that ends the game, when nothing is a forecast any more.
std::optional<Phrasing> closing_wording(const ai::Ground& ground) {
    using enum ai::Ground::Kind;
    switch (ground.kind) {
        case claims_for_end:
            return ByFeature{.road = sentence("Claims a road, which pays {points} in the final scoring."),
                             .city = sentence("Claims a city, which pays {points} in the final scoring."),
                             .monastery = sentence("Claims a monastery, which pays {points} in the final scoring."),
                             .shrine = sentence("Claims a shrine, which pays {points} in the final scoring."),
                             .garden = sentence("Claims a garden, which pays {points} in the final scoring.")}
                .of(ground);
        case extends_for_end:
            return ByFeature{.road = sentence("Adds to your road, which pays {points} in the final scoring."),
                             .city = sentence("Adds to your city, which pays {points} in the final scoring."),
                             .monastery = sentence("Adds to your monastery, which pays {points} in the final scoring."),
                             .shrine = sentence("Adds to your shrine, which pays {points} in the final scoring."),
                             .garden = sentence("Adds to your garden, which pays {points} in the final scoring.")}
                .of(ground);
        case claims_field:
            return ground.points == 0 ? sentence("Claims a field that pays you nothing.")
                                      : sentence("Claims a field, which pays you {points} in the final scoring.");
        case takes_title:
            return ByFeature{.road = sentence("{title} comes to you for a road of {count} tiles, and pays {points}."),
                             .city = sentence("{title} comes to you for a city of {count} tiles, and pays {points}.")}
                .of(ground);
        case pig:
            return ground.points == 0 ? sentence("Your pig adds nothing.")
                                      : sentence("Your pig adds {points} in the final scoring.");
        case feeds_fields: return sentence("Your farmers earn {points} more in the final scoring.");
        case starves_fields: return sentence("Your farmers earn {points} less in the final scoring.");
        case result: return sentence("Your result is {points}.");
        case loses: return sentence("It takes {points} from your final score.");
        case lifts:
        case helps_rivals: return sentence("It adds {points} to {name}’s final score.");
        default: return std::nullopt;
    }
}

class ReasonTeller {
public:
    ReasonTeller(const State& state, const ai::Choice& choice) {
        if (state.turn.step != Step::tile && state.turn.step != Step::figure) return;
        if (state.turn.step == Step::tile && !choice.then) return;
        State table = ai::before_scoring(state, choice);
        if (choice.moves().back().kind == MoveKind::figure) note_claim(table);
        if (ai::will_draw(table)) return;
        table.assign(state);
        ai::play(table, choice);
        ends_game_ = !ai::is_pending(table);
    }

    std::string tell(ai::Ground ground, std::span<const Player> players) {
        if (const auto closing = ends_game_ ? closing_wording(ground) : std::nullopt)
            return worded(*closing, ground, players);
        if (!claim_ || claim_->feature != ground.feature || claim_->is_shrine != ground.is_shrine)
            return describe(ground, players);
        if (ground.kind == ai::Ground::Kind::claims && is_enclosure(ground.feature)) {
            ground.count = claim_->tiles;
            return worded(enclosure_wording(ground), ground, players);
        }
        const std::optional<Phrasing> claiming = claiming_wording(ground);
        if (!claiming || claim_->scored != ground.points || ground.count > 1) return describe(ground, players);
        claim_.reset();  // the tile may also finish one like it that was held
        return worded(*claiming, ground, players);
    }

private:
    struct Claim {
        SegmentKind feature{};
        bool is_shrine = false;
        int tiles = 0;              // of a monastery or garden
        std::optional<int> scored;  // if it is finished
    };

    void note_claim(const State& table) {
        const PlacedFigure& figure = table.figures.back();
        const auto& segment = table.board.segment_of(figure.node).name;
        if (figure.kind == FigureKind::builder || segment.kind == SegmentKind::field) return;
        const Appraisal worth = appraise(table, table.board.spot_of(figure.node));
        claim_ = Claim{segment.kind, segment.is_shrine, static_cast<int>(worth.feature.tiles.size())};
        if (worth.feature.finished && worth.if_finished) claim_->scored = worth.if_finished->total();
    }

    std::optional<Claim> claim_;
    bool ends_game_ = false;
};

// A road and a city often run into one gap, which is one thing to tell.
bool is_like_gap(const ai::Ground& one, const ai::Ground& other) {
    return (one.kind == ai::Ground::Kind::hinders || one.kind == ai::Ground::Kind::hampers) && one.kind == other.kind &&
           one.rivals == other.rivals && one.count == other.count && one.earlier == other.earlier;
}

// Both would speak of "Ben's city", and of two cities that reads as a contradiction.
bool is_lesser_block(const ai::Ground& one, const ai::Ground& other) {
    using enum ai::Ground::Kind;
    return (one.kind == traps || one.kind == hinders) && one.feature == other.feature && one.rivals == other.rivals &&
           (other.kind == hinders || other.kind == widens || other.kind == delays || other.kind == hampers);
}

}  // namespace

std::vector<std::string> each_reason_of(const State& state, const ai::Hint& hint, std::span<const Player> players) {
    constexpr std::size_t most_reasons = 3;
    ReasonTeller teller(state, hint.choice);
    std::vector<std::string> told;
    for (auto ground = hint.grounds.begin(); ground != hint.grounds.end(); ++ground) {
        const auto says_enough = [&](const ai::Ground& one) {
            return is_like_gap(one, *ground) || is_lesser_block(one, *ground);
        };
        if (std::any_of(hint.grounds.begin(), ground, says_enough)) continue;
        std::string reason = teller.tell(*ground, players);
        if (std::ranges::count(told, reason) > 0) continue;
        // The weightiest drawback is never crowded out.
        if (told.size() == most_reasons && ground == std::ranges::find_if(hint.grounds, ai::is_drawback))
            told.pop_back();
        if (told.size() < most_reasons) told.push_back(std::move(reason));
    }
    return told;
}

std::string reasons_of(const State& state, const ai::Hint& hint, std::span<const Player> players) {
    return fmt::format("{}", fmt::join(each_reason_of(state, hint, players), " "));
}

}  // namespace bastide::ui
