#include "ui/quiz/miscounts.hpp"

#include <set>

#include "rules/survey.hpp"
#include "ui/quiz/landscape.hpp"
#include "ui/quiz/last_turn.hpp"

namespace bastide::ui {
namespace {

// One award, to be spoiled in one way.
class SpoiledAward {
public:
    SpoiledAward(Award award, const State& state) : award_(std::move(award)), state_(state) {}

    const std::vector<Payment>& payments_with(Miscount miscount) {
        if (award_.payments.empty()) return award_.payments;
        if (!is_about_feature()) {
            unpaid_if((miscount == Miscount::goods_forgotten && is(Source::goods)) ||
                      (miscount == Miscount::titles_forgotten && is(Source::title)) ||
                      (miscount == Miscount::fairy_forgotten && is(Source::fairy)));
            return award_.payments;
        }
        spoil_lead(miscount);
        if (is(Source::field))
            spoil_field(miscount);
        else if (is_enclosure(feature().kind))
            spoil_enclosure(miscount);
        else
            spoil_road_or_city(miscount);
        return award_.payments;
    }

private:
    const Feature& feature() const { return award_.feature; }
    bool is(Source source) const { return award_.source == source; }
    bool is_about_feature() const { return !is(Source::goods) && !is(Source::title) && !is(Source::fairy); }
    bool has(Remark remark) const { return award_.payments.front().sum.remarks.has(remark); }

    void unpaid_if(bool is_so) {
        if (is_so) award_.payments.clear();
    }
    template <class Change>
    void each_line(const Change& change) {
        for (Payment& payment : award_.payments)
            for (ScoreLine& line : payment.sum.lines) change(line);
    }
    void rate(int each) {
        each_line([=](ScoreLine& line) { line.each = each; });
    }
    void rate(Reason reason, int each) {
        each_line([=](ScoreLine& line) { line.each = line.reason == reason ? each : line.each; });
    }
    void count_more(Reason reason, std::ptrdiff_t more) {
        each_line([=](ScoreLine& line) { line.count += line.reason == reason ? static_cast<int>(more) : 0; });
    }
    void count_more_cities(std::ptrdiff_t more) {
        for (Reason reason : {Reason::cities, Reason::pig, Reason::pigsty}) count_more(reason, more);
    }

    void pay_only(Set<Seat> seats) {
        Sum plain = award_.payments.front().sum;
        std::erase_if(plain.lines, [](ScoreLine line) { return line.reason == Reason::pig; });
        std::erase_if(award_.payments, [&](const Payment& payment) { return !seats.has(payment.seat); });
        for (std::size_t player = 0; player < state_.players; ++player)
            if (seats.has(seat(player)) && std::ranges::count(award_.payments, seat(player), &Payment::seat) == 0)
                award_.payments.push_back({seat(player), plain});
    }
    void weigh(FigureKind kind, int more) {
        Scores strength = award_.strength;
        for (const Feature& held :
             award_.fields.empty() ? std::span(&feature(), 1) : std::span<const Feature>(award_.fields))
            for (const Figure& figure : held.figures) strength[figure.owner] += figure.kind == kind ? more : 0;
        pay_only(leaders_of(strength));
    }

    void spoil_lead(Miscount miscount) {
        const int leaders = static_cast<int>(award_.payments.size());
        if (miscount == Miscount::big_meeple_as_one) weigh(FigureKind::big_meeple, -1);
        if (miscount == Miscount::builder_counted) weigh(FigureKind::builder, 1);
        if (miscount == Miscount::pig_counted) weigh(FigureKind::pig, 1);
        if (miscount == Miscount::tie_unpaid) unpaid_if(leaders > 1);
        if (miscount == Miscount::unfinished_unpaid) unpaid_if(!is(Source::field) && !feature().finished);
        if (miscount == Miscount::tie_split)
            for (Payment& payment : award_.payments)
                if (const int total = payment.sum.total(); total % leaders == 0)
                    payment.sum.lines = {{Reason::tiles, total / leaders, 1}};
        if (miscount != Miscount::outnumbered_paid) return;
        Scores present = award_.strength;
        for (int& strength : present) strength = std::min(strength, 1);
        pay_only(leaders_of(present));
    }

    void spoil_field(Miscount miscount) {
        const std::vector<Feature::City>& cities = feature().cities;
        if (miscount == Miscount::pig_forgotten) rate(Reason::pig, 0);
        if (miscount == Miscount::pigsty_forgotten) rate(Reason::pigsty, 0);
        if (miscount == Miscount::unfinished_cities_farmed)
            count_more_cities(std::ranges::count(cities, false, &Feature::City::finished));
        if (miscount == Miscount::carcassonne_forgotten && !has(Remark::city_paid_once) &&
            (feature().is_carcassonne || std::ranges::any_of(cities, &Feature::City::is_carcassonne)))
            count_more_cities(-1);
    }

    void spoil_enclosure(Miscount miscount) {
        const Cell middle = feature().tiles.front();
        const auto is_corner = [=](Cell cell) { return steps_between(cell, middle) == 2; };
        if (miscount == Miscount::garden_forgotten) unpaid_if(is(Source::garden));
        if (miscount == Miscount::own_tile_forgotten) rate(Reason::own_tile, 0);
        if (miscount == Miscount::corners_forgotten)
            count_more(Reason::neighbours, -std::ranges::count_if(feature().tiles, is_corner));
        if (miscount != Miscount::challenge_at_the_end || !feature().rival) return;
        const Feature rival = survey(state_, state_.board.feature_at(*feature().rival));
        unpaid_if(!rival.figures.empty() && rival.tiles.size() > feature().tiles.size());
    }

    void spoil_road_or_city(Miscount miscount) {
        if (award_.payments.empty()) return;
        const bool finished = feature().finished;
        const bool is_plain = award_.payments.front().sum.remarks.empty();
        const auto is_end = [this](Spot spot) {
            return state_.board.segment_of(state_.board.node_at(spot)).edges == 1;
        };
        const auto extra_segments = std::ssize(feature().segments) - std::ssize(feature().tiles);
        if (miscount == Miscount::tile_counted_twice) count_more(Reason::tiles, extra_segments);
        if (is(Source::road)) {
            if (miscount == Miscount::inn_ignored && has(Remark::inn)) rate(1);
            if (miscount == Miscount::road_doubled && is_plain && finished) rate(2);
            if (miscount == Miscount::road_ends_forgotten && extra_segments == 0)
                count_more(Reason::tiles, -std::ranges::count_if(feature().segments, is_end));
            return;
        }
        if (miscount == Miscount::cathedral_ignored && has(Remark::cathedral)) rate(finished ? 2 : 1);
        if (miscount == Miscount::unfinished_city_doubled && is_plain && !finished) rate(2);
        if (miscount == Miscount::finished_city_single && is_plain && finished) rate(1);
        if (miscount == Miscount::arms_forgotten) rate(Reason::coats_of_arms, 0);
        if (miscount == Miscount::arms_single && finished) rate(Reason::coats_of_arms, 1);
    }

    Award award_;
    const State& state_;
};

// Whether the slip is to overlook just what happened in the last turn.
bool overlooks_last_turn(Miscount miscount, const QuizQuestion& question) {
    const auto lost_by = [&](Homecoming::Cause cause) {
        return std::ranges::count(last_turn_events(question).homecomings, cause, &Homecoming::cause) > 0;
    };
    return (miscount == Miscount::princess_ignored && lost_by(Homecoming::Cause::princess)) ||
           (miscount == Miscount::dragon_ignored && lost_by(Homecoming::Cause::eaten)) ||
           (miscount == Miscount::challenge_ignored && lost_by(Homecoming::Cause::challenge)) ||
           (miscount == Miscount::deploying_ignored && has_move(question, MoveKind::deploy)) ||
           (miscount == Miscount::goods_not_taken && !last_turn_events(question).goods.empty()) ||
           (miscount == Miscount::title_not_taken && !last_turn_events(question).titles.empty());
}

Scores answer_with_count_away(const QuizQuestion& question) {
    const State& state = question.state();
    if (!question.has_last_turn() || state.waiting.empty() || state.count != quarter_for(question.about()))
        return question.answer;
    Record record = question.game.record();
    record.position->count = state.count == Quarter::castle ? Quarter::cathedral : Quarter::castle;
    Dice dice(0);
    const std::optional<Game> game = with_last_turn(std::move(record), state.board.last(), dice);
    return game ? game->scores() : question.answer;
}

// As one field, where that would hold every figure on the table.
Scores answer_across_river(const QuizQuestion& question) {
    const State& state = question.state();
    if (question.about() != SegmentKind::field || !state.rules.has_river()) return question.answer;
    const std::vector<FeatureId> banks = fields_along_river(state.board, question.subject());
    Scores strength{};
    std::size_t figures = 0;
    std::set<std::vector<Spot>> cities;
    for (FeatureId bank : banks) {
        const Feature field = survey(state, bank);
        figures += field.figures.size();
        for (std::size_t player = 0; player < state.players; ++player) strength[player] += field.strength[player];
        for (const Feature::City& city : field.cities)
            if (city.finished) cities.insert(city.segments);
    }
    if (banks.size() < 2 || figures < state.figures.size()) return question.answer;
    int each = 0;
    for (const ScoreLine& line : appraise(state, question.subject()).if_unfinished.lines) each += line.each;
    Scores answer{};
    for (std::size_t player = 0; player < state.players; ++player)
        if (leaders_of(strength).has(seat(player))) answer[player] = each * static_cast<int>(cities.size());
    return answer;
}

}  // namespace

Scores answer_with(Miscount miscount, const QuizQuestion& question) {
    if (overlooks_last_turn(miscount, question)) return scores_if_ended(question.state());
    if (miscount == Miscount::count_ignored) return answer_with_count_away(question);
    if (miscount == Miscount::river_crossed) return answer_across_river(question);
    Scores answer{};
    for (const Award& award : question.awards) {
        SpoiledAward spoiled(award, question.state());
        for (const Payment& payment : spoiled.payments_with(miscount)) answer[payment.seat] += payment.sum.total();
    }
    return answer;
}

std::optional<Miscount> miscount_behind(const Scores& given, const QuizQuestion& question) {
    if (given == question.answer) return std::nullopt;
    for (std::size_t number = 0; number < miscount_kinds; ++number)
        if (const auto miscount = static_cast<Miscount>(number); answer_with(miscount, question) == given)
            return miscount;
    return std::nullopt;
}

}  // namespace bastide::ui
