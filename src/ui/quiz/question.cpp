// No expression here throws the dice twice, since compilers differ in which throw they would make first.
#include "ui/quiz/question.hpp"

#include "rules/setup.hpp"
#include "rules/survey.hpp"
#include "ui/quiz/landscape.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

class Setter {
public:
    Setter(const Quiz& quiz, std::uint32_t number)
        : difficulty_(quiz.difficulty), rules_(quiz.rules), dice_((std::uint64_t{quiz.seed} << 32) + number) {
        constexpr std::array kinds{SegmentKind::road, SegmentKind::city, SegmentKind::monastery, SegmentKind::field};
        // A mixed quiz takes the topics in turn, so that none is left out.
        brief_.kind = kinds[quiz.topic == Topic::mixed ? (number - 1) % (rules_.farmers ? 4 : 3) : index(quiz.topic)];
        rules_.farmers |= brief_.kind == SegmentKind::field;
        if (brief_.kind == SegmentKind::monastery && rules_.has(Expansion::abbot) && one_in(2))
            brief_.kind = SegmentKind::garden;
        brief_.wants_shrine = brief_.kind == SegmentKind::monastery && rules_.has(Expansion::cult);
        brief_.finished = is_enclosure(brief_.kind) ? one_in(4) : is(Difficulty::easy) || one_in(2);
        brief_.wants_marks = !is(Difficulty::easy);
        brief_.tiles = size();
    }

    QuizQuestion set() {
        QuizQuestion question{brief_.kind};
        for (Colour colour : std::span(all_colours).first(players()))
            question.players.push_back({name_of(colour), colour});
        for (;;) {
            const Landscape landscape = grow_landscape(brief_, rules_, dice_);
            position_ = {.tiles = landscape.tiles};
            const auto bare = from_position(rules_, players(), position_);
            if (!bare || !populate(*bare, survey(*bare, bare->board.feature_at(landscape.subject)))) continue;
            // It is refused if, say, a player has been given two big meeples.
            const auto state = from_position(rules_, players(), position_);
            if (!state) continue;
            question.state = *state;
            question.awards = awards_if_ended(*state);
            question.answer = scores_if_ended(*state);
            return question;
        }
    }

private:
    bool is(Difficulty difficulty) const { return difficulty_ == difficulty; }
    bool one_in(std::size_t chances) { return dice_.below(chances) == 0; }
    std::size_t players() const { return is(Difficulty::hard) ? 3 : 2; }

    int size() {
        const int level = static_cast<int>(difficulty_);
        if (is_enclosure(brief_.kind)) return brief_.finished ? 9 : 3 + static_cast<int>(dice_.below(6));
        return (brief_.kind == SegmentKind::field ? 4 : 2) + 2 * level + static_cast<int>(dice_.below(3));
    }

    // Followers on different tiles of a feature, as they would have come to be there. Says whether they had room.
    bool claim(const Feature& feature, std::size_t followers) {
        std::vector<Spot> free = feature.segments;
        for (; followers > 0; --followers) {
            if (free.empty()) return false;
            Figure figure{.spot = free[dice_.below(free.size())]};
            figure.owner = seat(dice_.below(players()));
            if (feature.kind == SegmentKind::garden)
                figure.kind = FigureKind::abbot;
            else if (rules_.has(Expansion::inns_cathedrals) && !is(Difficulty::easy) && one_in(3))
                figure.kind = FigureKind::big_meeple;
            position_.figures.push_back(figure);
            std::erase_if(free, [&](Spot spot) { return spot.cell == figure.spot.cell; });
        }
        if (feature.kind == SegmentKind::field && rules_.has(Expansion::traders_builders) && !is(Difficulty::easy) &&
            !free.empty() && one_in(2))
            position_.figures.push_back({position_.figures.back().owner, FigureKind::pig, free.front()});
        return true;
    }

    // Another field beside one of the same finished cities: where the editions differ.
    bool claim_rival_field(const State& state, const Feature& field) {
        for (const Board::LaidTile& tile : state.board.tiles()) {
            for (std::size_t number = 0; number < layout_of(tile).segments.size(); ++number) {
                const Spot spot{tile.cell, static_cast<SegmentIndex>(number)};
                if (layout_of(tile)[spot.segment].kind != SegmentKind::field || field.contains(spot)) continue;
                const Feature other = survey(state, state.board.feature_at(spot));
                const auto is_shared = [&](const Feature::City& city) {
                    return city.finished &&
                           std::ranges::count(field.cities, city.segments, &Feature::City::segments) > 0;
                };
                if (std::ranges::any_of(other.cities, is_shared)) return claim(other, 1);
            }
        }
        return false;
    }

    // On a hard monastery question, each monastery and garden on the table has someone in it, and one road or city.
    void claim_the_neighbourhood(const State& state, const Feature& subject) {
        bool has_line = false;
        for (const Board::LaidTile& tile : state.board.tiles()) {
            for (std::size_t number = 0; number < layout_of(tile).segments.size(); ++number) {
                const Feature other =
                    survey(state, state.board.feature_of(tile.node(static_cast<SegmentIndex>(number))));
                if (other.kind == SegmentKind::field || other.segments == subject.segments || other.finished) continue;
                // In a game it would have lost its challenge and gone home.
                if (other.rival && subject.finished && subject.contains(*other.rival)) continue;
                if (is_enclosure(other.kind) || (other.tiles.size() > 1 && !std::exchange(has_line, true)))
                    claim(other, 1);
            }
        }
    }

    bool is_as_briefed(const Feature& subject) const {
        if (subject.kind != SegmentKind::field)
            return subject.finished == brief_.finished && std::abs(std::ssize(subject.tiles) - brief_.tiles) <= 1;
        const auto finished = std::ranges::count(subject.cities, true, &Feature::City::finished);
        const bool has_unfinished = finished < std::ssize(subject.cities);
        return is(Difficulty::easy) ? finished >= 1 && !has_unfinished
                                    : finished >= 2 && (has_unfinished || is(Difficulty::hard));
    }

    // Each title that a finished feature has brought into play goes to someone. Says whether there was one.
    bool hand_out_titles(const State& state) {
        for (Title title : all_titles)
            if (state.titles[index(title)].size > 0)
                position_.titles[index(title)].holder = seat(dice_.below(players()));
        return position_.titles != Titles{};
    }

    bool populate(const State& state, const Feature& subject) {
        if (!is_as_briefed(subject) || (has_titles(rules_) && !hand_out_titles(state))) return false;
        const bool is_lone = is_enclosure(subject.kind) || is(Difficulty::easy);
        if (!claim(subject, is_lone ? 1 : index(difficulty_) + dice_.below(3))) return false;
        if (!is(Difficulty::hard)) return true;
        if (rules_.has(Expansion::princess_dragon) && one_in(2)) position_.figures.front().with_fairy = true;
        if (is_enclosure(subject.kind)) claim_the_neighbourhood(state, subject);
        return subject.kind != SegmentKind::field || claim_rival_field(state, subject);
    }

    Difficulty difficulty_;
    Rules rules_;
    Dice dice_;
    Brief brief_;
    Position position_;
};

}  // namespace

QuizQuestion question_of(const Quiz& quiz, std::uint32_t number) { return Setter(quiz, number).set(); }

std::string name_of(Topic topic) {
    return say(for_this(topic, sentence("Roads"), sentence("Cities"), sentence("Monasteries"), sentence("Fields"),
                        sentence("Mixed")));
}

std::string name_of(Difficulty difficulty) {
    return say(for_this(difficulty, sentence("Easy"), sentence("Medium"), sentence("Hard")));
}

std::string summary_of(const Quiz& quiz) {
    return say("{topic} · {difficulty} · {rules} · Quiz {seed}", {{"topic", name_of(quiz.topic)},
                                                                  {"difficulty", name_of(quiz.difficulty)},
                                                                  {"rules", summary_of(quiz.rules)},
                                                                  {"seed", quiz.seed}});
}

std::string answer_of(const QuizQuestion& question) {
    std::vector<std::string> parts;
    for (std::size_t player = 0; player < question.players.size(); ++player)
        parts.push_back(
            say("{name} {number}", {{"name", name_of(question.players[player])}, {"number", question.answer[player]}}));
    return joined(parts);
}

}  // namespace bastide::ui
