// A lesson for a class, step by step: what the engine says of its table, and the numbers in its sentences.
#pragma once

#include "ui/learn/tried_move.hpp"

namespace bastide::ui::test {

using Numerals = std::vector<int>;

/// In order. A fraction is two.
inline Numerals numerals_in(std::string_view text) {
    Numerals found;
    bool is_in_number = false;
    for (const char sign : text) {
        const bool is_digit = sign >= '0' && sign <= '9';
        if (is_digit && !is_in_number) found.push_back(0);
        if (is_digit) found.back() = found.back() * 10 + (sign - '0');
        is_in_number = is_digit;
    }
    return found;
}

/// Every number of a step. A wrong answer's are followed by its reply's, and the wrong answers are in the file's order.
struct StepNumerals {
    Numerals text;
    Numerals answer;
    std::vector<Numerals> wrong;
    Numerals done;
};

inline StepNumerals numerals_in(const LessonStep& step) {
    StepNumerals found{.text = numerals_in(step.text), .done = numerals_in(step.done)};
    std::vector<LessonStep::Choice> choices = step.choices;
    std::ranges::sort(choices, {}, &LessonStep::Choice::written);
    for (const LessonStep::Choice& choice : choices)
        (choice.reply.empty() ? found.answer : found.wrong.emplace_back()) =
            numerals_in(choice.label + " " + choice.reply);
    for (const LessonStep::Reply& reply : step.replies) found.wrong.push_back(numerals_in(reply.text));
    return found;
}

inline void check_numerals(const LessonStep& step, const StepNumerals& expected) {
    INFO(step.text);
    const StepNumerals found = numerals_in(step);
    CHECK(found.text == expected.text);
    CHECK(found.answer == expected.answer);
    CHECK(found.wrong == expected.wrong);
    CHECK(found.done == expected.done);
}

/// A feature as the engine counts it.
struct Reckoned {
    int tiles = 0;
    int each = 0;  ///< For a tile.
    int arms = 0;
    int each_arms = 0;
    int points = 0;  ///< If it is finished, or were.
    Feature feature;

    int for_tiles() const { return tiles * each; }
    int knights(std::size_t player) const { return feature.strength[seat(player)]; }
};

inline Reckoned reckoned(const State& state, Spot spot) {
    const Appraisal appraisal = appraise(state, spot);
    Reckoned result{.tiles = static_cast<int>(appraisal.feature.tiles.size()),
                    .points = appraisal.if_finished.value().total(),
                    .feature = appraisal.feature};
    for (const ScoreLine& line : appraisal.if_finished->lines) {
        (line.reason == Reason::coats_of_arms ? result.each_arms : result.each) = line.each;
        if (line.reason == Reason::coats_of_arms) result.arms = line.count;
    }
    return result;
}

/// Some tiles, measured.
struct LandMeasure {
    int area = 0;
    int perimeter = 0;
    int rows = 0;
    int across = 0;
    int inland = 0;  ///< Tiles with a neighbour on every side.
};

inline LandMeasure measure_land(const State& state, std::span<const Cell> cells) {
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::y);
    LandMeasure land{
        .area = static_cast<int>(cells.size()), .rows = bottom.y - top.y + 1, .across = right.x - left.x + 1};
    for (Cell cell : cells) {
        const auto bare =
            std::ranges::count_if(all_sides, [&](Side side) { return state.board.at(beside(cell, side)) == nullptr; });
        land.perimeter += static_cast<int>(bare);
        land.inland += bare == 0 ? 1 : 0;
    }
    return land;
}

inline LandMeasure measure_land(const Game& game) {
    std::vector<Cell> cells;
    for (const Tile& tile : game.position().tiles) cells.push_back(tile.cell);
    return measure_land(game.state(), cells);
}

/// Goes through a lesson, which must be checked to its last step.
class ClassSteps {
public:
    explicit ClassSteps(std::string_view name) : lesson_(course().at(lesson_called(name)).lesson()) {}

    const LessonStep& step() const { return lesson_.steps.at(at_); }
    const std::string& answer() const {
        return std::ranges::find(step().choices, "", &LessonStep::Choice::reply)->label;
    }
    /// Before its solution, and after.
    Game table() const { return lesson_.tables[step().table].up_to(step().waits); }
    Game solved() const { return lesson_.tables[step().table].up_to(step().ends); }
    Game after(std::initializer_list<std::string_view> moves) const {
        Game game = table();
        for (std::string_view move : moves) REQUIRE_FALSE(game.play(*read_move(move)));
        return game;
    }
    /// The feature that a meeple of the table stands in, by its place in the file.
    Reckoned claimed(std::size_t meeple, const Game& in) const {
        return reckoned(in.state(), in.record().position->figures.at(meeple).spot);
    }
    Reckoned finished(std::size_t meeple = 0) const {
        Reckoned result = claimed(meeple, table());
        CHECK(result.feature.finished);
        return result;
    }
    int paid(std::size_t player) const { return scores_if_ended(table().state())[seat(player)]; }
    LandMeasure land() const { return measure_land(table()); }

    // The bag as the step lists it, without the tile in hand.
    Odds odds(Cell space) const { return odds_for(table().state(), space, table().tile_in_hand()); }
    Odds odds() const { return odds(step().marks.at(0)); }
    int in_bag(std::string_view id) const {
        const DesignId design = find_design(id).value();
        return table().state().bag.count(design) - (table().tile_in_hand() == design ? 1 : 0);
    }
    /// Whether just these kinds of tile in the bag fit the star.
    bool fitted_by(std::initializer_list<std::string_view> ids) const {
        return std::ranges::equal(odds().designs, ids, {}, {}, [](std::string_view id) { return *find_design(id); });
    }

    void has(const StepNumerals& expected) {
        check_numerals(step(), expected);
        ++at_;
    }
    bool is_over() const { return at_ == lesson_.steps.size(); }

private:
    const Lesson& lesson_;
    std::size_t at_ = 0;
};

}  // namespace bastide::ui::test
