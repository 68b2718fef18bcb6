#include "ui/board/tableau.hpp"

#include "rules/survey.hpp"
#include "ui/board/grid.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {

Tableau::Tableau(const State& state, std::span<const Player> players, bool show_fields)
    : state_(state), players_(players.begin(), players.end()), waiting_(state.waiting.begin(), state.waiting.end()) {
    for (const Tile& tile : state.board.tiles()) {
        bounds_ = tiles_.empty() ? extent_of(tile.cell) : bounds_.joined(extent_of(tile.cell));
        tiles_.push_back({tile.cell, next_picture(tile.design, tile.rotation)});
    }
    for (const PlacedFigure& standing : state.figures) figures_.push_back(state.figure(standing));
    std::ranges::stable_sort(figures_, {}, [](const Figure& figure) { return figure.spot.cell.y; });
    std::ranges::sort(waiting_, {}, [](const Waiting& follower) { return std::pair(follower.owner, follower.kind); });
    const auto rival_at = [&](Spot spot) {
        return Rival{spot, static_cast<int>(survey(state, state.board.feature_at(spot)).empty_cells.size())};
    };
    for (const auto& [shrine, monastery] : bastide::challenges(state))
        challenges_.push_back({rival_at(shrine), rival_at(monastery)});
    if (show_fields) mark_fields();
}

const Tableau::Wording& Tableau::wording() const {
    if (wording_ && wording_->language == spoken()) return *wording_;
    wording_ = {spoken(), figures_in_words(state_, players_)};
    for (const Tile tile : state_.board.tiles())
        wording_->tiles.emplace_back(tile.cell, tile_in_words(state_.board, tile));
    std::ranges::sort(wording_->tiles, {}, [](const auto& tile) { return std::pair(tile.first.y, tile.first.x); });
    return *wording_;
}

art::TilePicture Tableau::next_picture(DesignId design, Rotation rotation) const {
    const auto copies = std::ranges::count(tiles_, design, [](const Tiles::Laid& laid) { return laid.picture.design; });
    return {design, rotation, static_cast<std::uint8_t>(copies)};
}

void Tableau::mark_fields() {
    const std::vector<Award> awards = awards_if_ended(state_);
    const auto mark = [&](const Feature& field) {
        if (std::ranges::any_of(field_tags_, [&](const FieldTag& tag) { return field.contains(tag.spot); })) return;
        art::FieldWash wash;
        for (std::size_t player = 0; player < players_.size(); ++player)
            if (field.leaders.has(seat(player))) wash.leaders |= 1U << index(players_[player].colour);
        for (Spot spot : field.segments)
            std::ranges::find(tiles_, spot.cell, &Tiles::Laid::cell)->picture.washes[index(spot.segment)] = wash;

        // Under edition 1 a field has a share in several awards, one for each city.
        const auto is_this = [&](const Feature& other) { return other.contains(field.segments.front()); };
        Scores paid{};
        for (const Award& award : awards)
            if (award.source == Source::field && (is_this(award.feature) || std::ranges::any_of(award.fields, is_this)))
                for (const Payment& payment : award.payments)
                    if (field.strength[payment.seat] > 0) paid[payment.seat] += payment.sum.total();
        const auto leader = std::ranges::find_if(field.figures, [&](const Figure& figure) {
            return is_follower(figure.kind) && field.leaders.has(figure.owner);
        });
        const auto cities = std::ranges::count(field.cities, true, &Feature::City::finished);
        std::vector<Spot> outwards = field.segments;
        std::ranges::stable_sort(outwards, {}, [&](Spot spot) { return steps_between(spot.cell, leader->spot.cell); });
        field_tags_.push_back({leader->spot, static_cast<int>(cities), std::ranges::max(paid), std::move(outwards)});
    };
    // Not by the awards: under edition 1, a field without a finished city has none.
    for (const PlacedFigure& standing : state_.figures)
        if (is_follower(standing.kind) && state_.board.segment_of(standing.node).kind == SegmentKind::field)
            mark(survey(state_, state_.board.feature_of(standing.node)));
}

}  // namespace bastide::ui
