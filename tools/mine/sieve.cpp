#include "sieve.hpp"

#include "ai/puzzles/motives.hpp"

namespace bastide::mine {
namespace {

using Kind = ai::Ground::Kind;
using Motives = std::vector<ai::Motive>;

constexpr std::size_t most_solutions = 8;
constexpr std::size_t least_refused = 5;
constexpr std::size_t rivals_examined = 6;
constexpr float side_issue = 0.6F;    // of the main motive, at most
constexpr float second_idea = 0.35F;  // likewise, for one that has a theme or a feature of its own
constexpr int least_lure = 3;         // in points, of a claim that is to be passed by
constexpr float least_point = 3;      // the main motive's weight

// How many moves stand clear of all the rest: none, if the costs rise with no gap.
std::size_t count_as_good(std::span<const ai::Ranked> ranked, const Margins& margins) {
    for (std::size_t good = 1; good <= most_solutions && good + least_refused <= ranked.size(); ++good) {
        const float worst = ranked[good - 1].cost;
        const float next = ranked[good].cost;
        const float allowed = std::clamp(next / 4, margins.as_good, 2 * margins.as_good);
        if (worst <= allowed && next >= margins.gap && next - worst >= margins.clear) return good;
    }
    return 0;
}

Motives motives_for(const State& state, const ai::Choice& choice) {
    return ai::motives_of(state, choice, ai::grounds_for(state, choice));
}

bool shows(const ai::Idea& idea, Kind kind) { return std::ranges::count(idea.grounds, kind, &ai::Ground::kind) > 0; }

// These lie in what the other move gets wrong, and so are not among the solution's own motives.
bool is_by_contrast(const ai::Idea& idea) {
    return idea.theme == ai::Theme::counting || idea.grounds.front().kind == Kind::keeps_followers;
}

bool is_block(const ai::Motive& motive) {
    return motive.theme == ai::Theme::blocking || motive.theme == ai::Theme::trapping;
}

// Of several ways to spoil a city, a person can tell the best only by counting the tiles that still fit.
bool is_countable(const ai::Ground& block) { return block.kind == Kind::traps || block.kind == Kind::hinders; }

// The tile plainly goes on what the player is building, so that the only question is a meeple, and that one tempts.
bool is_about_the_meeple(const State& state, const Answer& answer, const Motives& motives) {
    const auto tempts = [](const ai::Ground& ground) {
        return (ground.kind == Kind::claims || ground.kind == Kind::claims_field) && ground.points >= least_lure;
    };
    return answer.runner_up.move == answer.solutions.front().move &&
           std::ranges::all_of(motives, [](const ai::Motive& motive) { return motive.gaps > 0; }) &&
           std::ranges::any_of(ai::grounds_for(state, answer.runner_up), tempts);
}

// The reason gives a number of tiles, or else the next best move builds what can no longer be finished.
bool tells_a_count(const State& state, const Answer& answer) {
    return answer.idea.grounds.front().kind == Kind::nears_finish ||
           std::ranges::count(ai::grounds_for(state, answer.runner_up), Kind::extends_for_end, &ai::Ground::kind) > 0;
}

bool is_dull(const State& state, const Answer& answer, const Motives& motives) {
    constexpr float well_surrounded = 6;  // tiles, with its own
    const ai::Idea& idea = answer.idea;
    const ai::Ground& first = idea.grounds.front();
    if (idea.theme == ai::Theme::blocking && !is_countable(first)) return true;
    if (idea.theme == ai::Theme::counting && !tells_a_count(state, answer)) return true;
    if (shows(idea, Kind::traps_own) || shows(idea, Kind::outnumbered)) return true;        // the reason is muddied
    if (idea.theme == ai::Theme::farming && first.kind != Kind::claims_field) return true;  // it is not when to farm
    if (first.kind == Kind::keeps_followers && !is_about_the_meeple(state, answer, motives)) return true;
    const bool claims_monastery = idea.theme == ai::Theme::monasteries && first.kind == Kind::claims;
    return claims_monastery && !shows(idea, Kind::surrounds) && motives.front().weight < well_surrounded;
}

// The heaviest motive is the idea, and no other comes near it unless it does the same to the same feature.
bool is_one_idea(const State& state, const ai::Idea& idea, const Motives& motives) {
    if (motives.empty()) return false;  // nothing would say why the tile goes there
    if (is_by_contrast(idea))
        return std::ranges::none_of(motives, [&](const ai::Motive& motive) {
            const bool is_counted =
                idea.theme == ai::Theme::counting && motive.feature == idea.feature && motive.gaps > 0;
            return motive.theme && !is_counted && motive.weight >= least_point;
        });
    const ai::Motive& main = motives.front();
    if (main.theme != idea.theme || main.ground.kind != idea.grounds.front().kind || main.weight < least_point)
        return false;
    return std::ranges::all_of(std::span(motives).subspan(1), [&](const ai::Motive& motive) {
        if (is_last_tile(state)) return motive.weight <= side_issue * main.weight;
        const bool has_its_subject = ai::have_one_subject(state, main, motive);
        if (has_its_subject && motive.theme == main.theme) return true;
        const bool is_apart = !has_its_subject && (motive.theme || (motive.feature && is_block(main)));
        return motive.weight <= (is_apart ? second_idea : side_issue) * main.weight;
    });
}

// Some ground for the solution is not the runner-up's too, so that the difference can be put into words.
bool can_be_told(const State& state, const Answer& answer) {
    const std::vector<ai::Ground> others = ai::grounds_for(state, answer.runner_up);
    const auto words_of = [](const ai::Ground& ground) {
        return std::tuple(ground.kind, ground.feature, ground.points, ground.count);
    };
    return std::ranges::any_of(answer.idea.grounds, [&](const ai::Ground& ground) {
        return !ai::is_drawback(ground) && std::ranges::count(others, words_of(ground), words_of) == 0;
    });
}

// Whoever sees the idea must not be refused: not for a near miss, as good a block elsewhere, or leaving the meeple off.
bool is_fair(const State& state, const Answer& answer, const ai::Motive& main, std::span<const ai::Ranked> refused) {
    for (std::size_t place = 0; place < refused.size(); ++place) {
        const ai::Choice& choice = refused[place].choice;
        const bool is_bare_solution = choice.then->kind == MoveKind::pass &&
                                      std::ranges::count(answer.solutions, choice.move, &ai::Choice::move) > 0;
        if (place >= rivals_examined && !is_bare_solution) continue;
        const Motives motives = motives_for(state, choice);
        const auto blocks_as_well = [&](const ai::Motive& other) {
            return is_block(main) && is_block(other) && is_countable(other.ground) && other.weight >= main.weight;
        };
        if (ai::is_matched(state, main, motives) || std::ranges::any_of(motives, blocks_as_well)) return false;
    }
    return true;
}

}  // namespace

std::optional<Answer> answer_from(const State& state, std::span<const ai::Ranked> ranked, const Margins& margins) {
    const std::size_t good = count_as_good(ranked, margins);
    if (good == 0) return std::nullopt;
    Answer answer{.runner_up = ranked[good].choice, .gap = ranked[good].cost};
    for (const ai::Ranked& each : ranked.first(good)) {
        const std::optional<ai::Idea> idea = ai::idea_of(state, each.choice, answer.runner_up);
        if (!idea) return std::nullopt;
        if (answer.solutions.empty()) answer.idea = *idea;
        if (idea->theme != answer.idea.theme || idea->feature != answer.idea.feature) return std::nullopt;
        answer.solutions.push_back(each.choice);
    }
    const Motives motives = motives_for(state, answer.solutions.front());
    if (!is_one_idea(state, answer.idea, motives) || is_dull(state, answer, motives)) return std::nullopt;
    if (!is_by_contrast(answer.idea) && !is_fair(state, answer, motives.front(), ranked.subspan(good)))
        return std::nullopt;
    return can_be_told(state, answer) ? std::optional(answer) : std::nullopt;
}

}  // namespace bastide::mine
