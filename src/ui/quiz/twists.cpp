#include "ui/quiz/twists.hpp"

#include "rules/one_for_each.hpp"

namespace bastide::ui {

std::span<const TwistNeeds> all_twists() {
    using enum Miscount;
    using enum Expansion;
    constexpr SegmentKind road = SegmentKind::road, city = SegmentKind::city, field = SegmentKind::field,
                          monastery = SegmentKind::monastery;
    static constexpr auto twists = one_for_each<Twist, TwistNeeds>({
        {Twist::river, river, {field}, {river_crossed, river_crossed}},
        {Twist::river_2, river_2, {field}, {river_crossed, river_crossed}},
        {Twist::pigsty, river_2, {field}, {pigsty_forgotten, pigsty_forgotten}, false, traders_builders},
        {Twist::garden, abbot, {monastery}, {garden_forgotten, garden_forgotten}},
        {Twist::inn, inns_cathedrals, {road}, {inn_ignored, inn_ignored}},
        {Twist::cathedral, inns_cathedrals, {city}, {cathedral_ignored, cathedral_ignored}},
        {Twist::big_meeple, inns_cathedrals, {road, city, field}, {big_meeple_as_one, big_meeple_as_one}},
        {Twist::goods, traders_builders, {city}, {goods_not_taken, goods_not_taken}, true},
        {Twist::builder, traders_builders, {road, city}, {builder_counted, builder_counted}},
        {Twist::pig, traders_builders, {field}, {pig_forgotten, pig_counted}},
        {Twist::fairy, princess_dragon, {road, city, monastery, field}, {fairy_forgotten, fairy_forgotten}},
        {Twist::princess, princess_dragon, {city}, {princess_ignored, princess_ignored}, true},
        {Twist::dragon, princess_dragon, {road, city}, {dragon_ignored, dragon_ignored}, true},
        {Twist::title, king_robber, {road, city}, {title_not_taken, titles_forgotten}, true},
        {Twist::challenge, cult, {monastery}, {challenge_ignored, challenge_ignored}, true},
        {Twist::open_challenge, cult, {monastery}, {challenge_at_the_end, challenge_at_the_end}},
        {Twist::deploying, count, {road, city, field}, {deploying_ignored, count_ignored}, true},
        {Twist::carcassonne, count, {field}, {carcassonne_forgotten, carcassonne_forgotten}},
    });
    return twists;
}

bool turns_on(const QuizQuestion& question, Twist twist) {
    const TwistNeeds& needs = needs_of(twist);
    return question.game.rules().has(needs.box) &&
           std::ranges::any_of(needs.miscounts, [&](Miscount miscount) { return turns_on(question, miscount); });
}

}  // namespace bastide::ui
