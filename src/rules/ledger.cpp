#include "rules/ledger.hpp"

#include <algorithm>

#include "rules/survey.hpp"

namespace bastide {

void Ledger::write_feature(Source source, FeatureId feature) {
    Award& award = events_->awards.emplace_back(Award{source, occasion_, survey(state_, feature)});
    award.strength = award.feature.strength;
}

void Ledger::open_city_of_farmers(FeatureId city, std::span<const FeatureId> fields, const Scores& strength) {
    if (events_ == nullptr) return;
    write_feature(Source::field, city);
    Award& award = events_->awards.back();
    award.strength = strength;
    for (FeatureId field : fields) award.fields.push_back(survey(state_, field));
}

void Ledger::open_goods(Good good, const Scores& held) {
    if (events_ == nullptr) return;
    events_->awards.push_back({.source = Source::goods, .occasion = occasion_, .good = good, .strength = held});
}

void Ledger::open_title(Title title) {
    if (events_ == nullptr) return;
    Award award{.source = Source::title, .occasion = occasion_, .feature = {kind_of(title), true}, .title = title};
    const TitleHolder held = state_.titles[index(title)];
    award.strength[*held.holder] = held.size;
    events_->awards.push_back(std::move(award));
}

void Ledger::add_to_title(FeatureId feature) {
    if (events_ == nullptr) return;
    const Feature one = survey(state_, feature);
    Feature& all = events_->awards.back().feature;
    all.segments.insert(all.segments.end(), one.segments.begin(), one.segments.end());
    for (Cell cell : one.tiles)
        if (std::ranges::count(all.tiles, cell) == 0) all.tiles.push_back(cell);
}

}  // namespace bastide
