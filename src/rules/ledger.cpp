#include "rules/ledger.hpp"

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

}  // namespace bastide
