// No expression here throws the dice twice, since compilers differ in which throw they would make first.
#include "ui/quiz/setter.hpp"

#include "rules/setup.hpp"
#include "rules/survey.hpp"
#include "ui/quiz/casting.hpp"
#include "ui/quiz/landscape.hpp"
#include "ui/quiz/last_turn.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui {
namespace {

class Setter {
public:
    Setter(const Commission& commission, Dice& dice) : commission_(commission), dice_(dice) {
        commission_.rules = rules_for(commission);
        brief_.kind = has(Twist::garden) ? SegmentKind::garden : commission.kind;
        brief_.finished = is_finished();
        brief_.wants_marks = !is(Difficulty::easy);
        brief_.tiles = size();
        brief_.marks = marks();
        brief_.wakes_dragon = has(Twist::dragon);
        brief_.on_river = commission_.rules.has_river();
        brief_.has_rival = commission_.rules.has(Expansion::cult);
    }

    /// Figures are cheap beside a landscape, so each landscape gets several tries.
    std::optional<QuizQuestion> attempt() {
        constexpr int casts = 6;
        const Landscape landscape = grow_landscape(brief_, commission_.rules, dice_);
        const auto bare = from_position(commission_.rules, players(), {.tiles = landscape.tiles});
        if (!bare) return std::nullopt;
        const Feature subject = survey(*bare, bare->board.feature_at(landscape.subject));
        if (!is_as_briefed(subject)) return std::nullopt;
        for (int cast = 0; cast < casts; ++cast)
            if (auto question = staged(*bare, subject, landscape.subject.cell); question && is_telling(*question))
                return question;
        return std::nullopt;
    }

private:
    bool is(Difficulty difficulty) const { return commission_.difficulty == difficulty; }
    bool has(Twist twist) const { return commission_.twist == twist; }
    bool has_last_turn() const { return commission_.twist && needs_of(*commission_.twist).has_last_turn; }
    bool one_in(std::size_t chances) { return dice_.below(chances) == 0; }
    std::size_t players() const { return is(Difficulty::hard) ? 3 : 2; }

    Rules rules_for(const Commission& commission) {
        Rules rules{commission.rules.edition, commission.rules.farmers || commission.kind == SegmentKind::field};
        if (!commission.twist) return rules;
        const TwistNeeds& needs = needs_of(*commission.twist);
        rules.expansions = {needs.box, needs.second_box.value_or(needs.box)};
        if (!is(Difficulty::hard) || needs.has_last_turn || rules.has_river()) return rules;
        // These bring a figure that mixes with anything: the big meeple, the pig or the fairy.
        constexpr std::array mixers{Expansion::inns_cathedrals, Expansion::traders_builders,
                                    Expansion::princess_dragon};
        const Expansion mixer = mixers[dice_.below(mixers.size())];
        if (commission.rules.has(mixer)) rules.expansions.add(mixer);
        return rules;
    }

    bool is_finished() {
        if (has(Twist::open_challenge)) return false;
        if (has(Twist::goods) || has(Twist::title) || has(Twist::challenge) || has(Twist::deploying)) return true;
        if (is_enclosure(brief_.kind)) return one_in(4);
        return (is(Difficulty::easy) && !has(Twist::inn) && !has(Twist::cathedral)) || one_in(2);
    }

    int size() {
        const int level = static_cast<int>(commission_.difficulty);
        if (is_enclosure(brief_.kind)) return brief_.finished ? 9 : 3 + static_cast<int>(dice_.below(6));
        const int usual = (brief_.kind == SegmentKind::field ? 4 : 2) + 2 * level + static_cast<int>(dice_.below(3));
        if (!commission_.twist) return usual;
        // Room for a contest, but a twist is enough to think about.
        if (brief_.kind == SegmentKind::field) return std::clamp(usual, commission_.rules.has_river() ? 7 : 5, 9);
        return std::clamp(usual, has(Twist::cathedral) || has(Twist::dragon) ? 5 : 4, 6);
    }

    Set<Mark> marks() {
        if (has(Twist::inn)) return {Mark::inn};
        if (has(Twist::cathedral)) return {Mark::cathedral};
        if (has(Twist::princess)) return {Mark::princess};
        if (has(Twist::pigsty)) return {Mark::pigsty};
        if (has(Twist::goods)) return {Mark::wine, Mark::grain, Mark::cloth};
        return commission_.rules.has(Expansion::cult) && one_in(2) ? Set{Mark::shrine} : Set<Mark>{};
    }

    bool is_as_briefed(const Feature& subject) const {
        if (subject.kind != SegmentKind::field)
            return subject.finished == brief_.finished &&
                   std::abs(std::ssize(subject.tiles) - brief_.tiles) <= (commission_.twist ? 2 : 1);
        const auto finished = std::ranges::count(subject.cities, true, &Feature::City::finished);
        if (commission_.twist) return finished >= 1;
        const bool has_unfinished = finished < std::ssize(subject.cities);
        return is(Difficulty::easy) ? finished >= 1 && !has_unfinished
                                    : finished >= 2 && (has_unfinished || is(Difficulty::hard));
    }

    // The princess and the dragon come with the tile that the landscape grew from; any other need only finish it.
    Cell last_cell(const Feature& subject, Cell first) {
        if (has(Twist::princess) || has(Twist::dragon)) return first;
        return subject.tiles[dice_.below(subject.tiles.size())];
    }

    std::optional<QuizQuestion> staged(const State& bare, const Feature& subject, Cell first) {
        std::optional<Tile> last;
        if (has_last_turn()) last = *bare.board.at(last_cell(subject, first));
        if (last && design_of(last->design).is_carcassonne) return std::nullopt;
        Record record{.rules = commission_.rules, .position = cast_figures(commission_, bare, subject, last, dice_)};
        if (!record.position) return std::nullopt;
        for (Colour colour : std::span(all_colours).first(players()))
            record.players.push_back({name_of(colour), colour});
        if (last) {
            const std::optional<Game> game = with_last_turn(std::move(record), *last, dice_);
            return game ? question_from(*game) : std::nullopt;
        }
        // It is refused if, say, a player has been given two big meeples.
        const auto game = Game::open(std::move(record));
        return game ? question_from(*game) : std::nullopt;
    }

    bool is_telling(const QuizQuestion& question) const {
        if (!commission_.twist) return true;
        // That nobody scores is the very point of an unfinished inn or cathedral.
        const bool may_be_blank = has(Twist::inn) || has(Twist::cathedral);
        return (may_be_blank || question.answer != Scores{}) && turns_on(question, *commission_.twist);
    }

    Commission commission_;
    Dice& dice_;
    Brief brief_;
};

}  // namespace

QuizQuestion set_question(const Commission& commission, Dice& dice) {
    // Some briefs can hardly be met, so none is kept for long.
    constexpr int attempts_a_brief = 12;
    for (;;) {
        Setter setter(commission, dice);
        for (int attempt = 0; attempt < attempts_a_brief; ++attempt)
            if (auto question = setter.attempt()) return *std::move(question);
    }
}

}  // namespace bastide::ui
