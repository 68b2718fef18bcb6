// A move in a lesson's task, and what can be asked of it.
#pragma once

#include <catch2/catch.hpp>

#include "record/notation.hpp"
#include "rules/odds.hpp"
#include "rules/survey.hpp"
#include "ui/learn/course.hpp"

namespace bastide::ui::test {

using Decision = std::vector<Move>;

/// The least that the learner must change to be right.
enum class Mend : std::uint8_t { figure, rotation, space };

/// One legal move in one task.
struct TriedMove {
    const LessonStep& task;
    const Game& before;
    const Decision& moves;
    State after = state_after(before.state(), moves);

    Cell cell() const { return moves.front().cell; }
    bool is(MoveKind kind) const { return moves.back().kind == kind; }
    bool claims(SegmentKind ground) const { return is(MoveKind::figure) && moves.back().segment.kind == ground; }
    bool is_off_the_star() const { return cell() != task.marks.at(0); }
    int gain(Seat who = seat(0)) const { return after.scores[who] - before.scores()[who]; }
    int final_gain() const { return scores_if_ended(after)[seat(0)] - scores_if_ended(before.state())[seat(0)]; }
    Feature feature(std::string_view spot) const {
        return survey(after, after.board.feature_at(*read_spot(spot, before.position().tiles)));
    }
    Feature claimed() const {
        return survey(after, after.board.feature_of(after.board.find(cell(), moves.back().segment).value()));
    }
    bool extends(std::string_view spot) const { return std::ranges::count(feature(spot).tiles, cell()) > 0; }
    bool leaves_open(std::string_view spot) const { return !feature(spot).finished; }
    bool finishes(std::size_t tiles) const {
        return std::ranges::any_of(after.board.just_finished(),
                                   [&](FeatureId id) { return survey(after, id).tiles.size() == tiles; });
    }
    bool holds_no_title() const { return std::ranges::count(after.titles, seat(0), &TitleHolder::holder) == 0; }
    /// Whether the tile turns a city towards an empty space.
    bool faces(Cell space) const {
        return std::ranges::any_of(all_sides, [&](Side side) {
            return beside(cell(), side) == space && layout_of(after.board.last()).terrain(side) == Terrain::city;
        });
    }
    std::optional<Seat> owner_at(Cell place) const {
        for (const PlacedFigure& standing : before.state().figures)
            if (before.state().figure(standing).spot.cell == place) return standing.owner;
        return std::nullopt;
    }

    int fit(Cell space) const { return after.board.at(space) == nullptr ? odds_for(after, space).copies : -1; }
    /// Whether the space is still empty, with the neighbours that it had.
    bool leaves_alone(Cell space) const { return std::abs(cell().x - space.x) + std::abs(cell().y - space.y) > 1; }
    int hand() const { return after.meeples_in_hand(seat(0)); }
    /// Over the second player, if the game ended now.
    int lead() const { return scores_if_ended(after)[seat(0)] - scores_if_ended(after)[seat(1)]; }
    static bool needs(const Feature& one, Cell space) { return std::ranges::count(one.empty_cells, space) > 0; }
    bool waits_at(Cell space) const { return is(MoveKind::figure) && needs(claimed(), space); }
    static std::ptrdiff_t finished_cities(const Feature& field) {
        return std::ranges::count(field.cities, true, &Feature::City::finished);
    }
    bool neighbours(Cell other) const {
        return std::max(std::abs(cell().x - other.x), std::abs(cell().y - other.y)) == 1;
    }
    std::size_t tiles_round() const {
        return std::ranges::count_if(before.position().tiles, [&](const Tile& tile) { return neighbours(tile.cell); });
    }
    /// The learner's lead once the rival has made the best of the last tile.
    int lead_after_reply() const {
        Game game = before;
        for (Move move : moves) game.play(move);
        int least = std::numeric_limits<int>::max();
        for (const Decision& reply : decisions_in(game)) {
            const Scores totals = scores_if_ended(state_after(after, reply));
            least = std::min(least, totals[seat(0)] - totals[seat(1)]);
        }
        return least;
    }

    Mend mend() const {
        Mend least = Mend::space;
        for (const Decision& right : decisions_in(before))
            if (right.front().cell == cell() && !objection_to(task, before.state(), right))
                least = std::min(least, right.front() == moves.front() ? Mend::figure : Mend::rotation);
        return least;
    }
};

/// Words of a reply, the change that they ask for, and what they assert.
struct Fact {
    std::string_view words;
    std::optional<Mend> asks;
    bool (*holds)(const TriedMove&) = nullptr;
};

template <class Visit>
void for_every_task(std::span<const CourseLesson> lessons, Visit visit) {
    for (const CourseLesson& entry : lessons)
        for (const LessonStep& task : entry.lesson().steps)
            if (task.kind == LessonStep::Kind::task)
                visit(entry, task, entry.lesson().tables[task.table].up_to(task.waits));
}

inline std::string written(const Decision& moves) {
    return write_move(moves.front()) + (moves.size() > 1 ? "; " + write_move(moves.back()) : "");
}

/// Each reply must have a fact, each fact a reply, and the fact must hold of every move that gets the reply.
inline void check_replies(std::span<const CourseLesson> lessons, const std::vector<Fact>& facts) {
    std::vector<bool> used(facts.size());
    for_every_task(lessons, [&](const CourseLesson& entry, const LessonStep& task, const Game& before) {
        for (const Decision& moves : decisions_in(before)) {
            const auto reply = objection_to(task, before.state(), moves);
            if (!reply) continue;
            INFO(entry.name << ": " << written(moves) << ": " << *reply);
            const TriedMove attempt{task, before, moves};
            bool is_checked = false;
            for (std::size_t at = 0; at < facts.size(); ++at) {
                if (reply->find(facts[at].words) == std::string::npos) continue;
                is_checked = used[at] = true;
                if (facts[at].asks) CHECK(attempt.mend() == *facts[at].asks);
                if (facts[at].holds != nullptr) CHECK(facts[at].holds(attempt));
            }
            CHECK(is_checked);
        }
    });
    for (std::size_t at = 0; at < facts.size(); ++at)
        if (!used[at]) FAIL_CHECK("No reply has: " << facts[at].words);
}

}  // namespace bastide::ui::test
