// No expression here throws the dice twice, since compilers differ in which throw they would make first.
#include "ui/quiz/casting.hpp"

#include <bit>

#include "rules/setup.hpp"
#include "rules/survey.hpp"
#include "ui/quiz/landscape.hpp"

namespace bastide::ui {
namespace {

class Casting {
public:
    Casting(const Commission& commission, const State& bare, const Feature& subject, std::optional<Tile> last,
            Dice& dice)
        : commission_(commission), bare_(bare), subject_(subject), last_(last), dice_(dice), hero_(anyone()) {
        rival_ = anyone_but(hero_);
        for (const Tile& tile : bare.board.tiles())
            if (tile != last) position_.tiles.push_back(tile);
        if (last) position_.to_move = anyone();
    }

    std::optional<Position> cast() {
        if (!(commission_.twist ? cast_for(*commission_.twist) : cast_plainly())) return std::nullopt;
        // At the start of a last turn she would pay a point besides.
        if (!last_ && bare_.rules.has(Expansion::princess_dragon)) {
            Figure& host = position_.figures[dice_.below(position_.figures.size())];
            if (!is_follower(host.kind)) return std::nullopt;
            host.with_fairy = true;
        }
        return position_;
    }

private:
    bool is(Difficulty difficulty) const { return commission_.difficulty == difficulty; }
    bool one_in(std::size_t chances) { return dice_.below(chances) == 0; }
    Seat anyone() { return seat(dice_.below(bare_.players)); }
    Seat anyone_but(Seat other) { return seat((index(other) + 1 + dice_.below(bare_.players - 1U)) % bare_.players); }
    Feature feature_at(Spot spot) const { return survey(bare_, bare_.board.feature_at(spot)); }

    // One figure to a tile, as in a game, and only where nobody can doubt what it stands in: no traveller at a
    // monastery's door, and no farmer on a strip of grass.
    bool has_room(const Feature& feature, Spot spot) const {
        const Segment& segment = bare_.board.segment_of(bare_.board.node_at(spot));
        if (feature.kind == SegmentKind::field && std::popcount(segment.ports) < 3) return false;
        const bool is_at_door =
            feature.kind == SegmentKind::road && bare_.board.find(spot.cell, {SegmentKind::monastery}).has_value();
        return !is_at_door && !(last_ && last_->cell == spot.cell) &&
               std::ranges::none_of(position_.figures, [&](Figure figure) { return figure.spot.cell == spot.cell; });
    }

    bool put(const Feature& feature, Seat owner, FigureKind kind = FigureKind::meeple) {
        std::vector<Spot> free = feature.segments;
        std::erase_if(free, [&](Spot spot) { return !has_room(feature, spot); });
        if (free.empty()) return false;
        position_.figures.push_back({owner, kind, free[dice_.below(free.size())]});
        return true;
    }

    // Followers of anyone's, of whatever kinds are in play.
    bool claim(const Feature& feature, std::size_t followers) {
        for (; followers > 0; --followers) {
            const bool is_big = bare_.rules.has(Expansion::inns_cathedrals) && !is(Difficulty::easy) && one_in(4);
            const FigureKind meeple = is_big ? FigureKind::big_meeple : FigureKind::meeple;
            if (!put(feature, anyone(), feature.kind == SegmentKind::garden ? FigureKind::abbot : meeple)) return false;
        }
        return true;
    }
    bool claim_as_usual() {
        const bool is_lone = is_enclosure(subject_.kind) || is(Difficulty::easy);
        return claim(subject_, is_lone ? 1 : index(commission_.difficulty) + dice_.below(commission_.twist ? 2 : 3));
    }
    // The rival's meeple, and beyond the easy level perhaps another, or a third player's.
    bool oppose() {
        return put(subject_, rival_) && (is(Difficulty::easy) || one_in(2) || put(subject_, anyone_but(hero_)));
    }

    // Another field beside one of the same finished cities: where the editions differ.
    bool claim_rival_field() {
        for (const Board::LaidTile& tile : bare_.board.tiles()) {
            for (std::size_t number = 0; number < layout_of(tile).segments.size(); ++number) {
                const Spot spot{tile.cell, static_cast<SegmentIndex>(number)};
                if (layout_of(tile)[spot.segment].kind != SegmentKind::field || subject_.contains(spot)) continue;
                const Feature other = feature_at(spot);
                const auto is_shared = [&](const Feature::City& city) {
                    return city.finished &&
                           std::ranges::count(subject_.cities, city.segments, &Feature::City::segments) > 0;
                };
                if (std::ranges::any_of(other.cities, is_shared)) return claim(other, 1);
            }
        }
        return false;
    }

    // Each unfinished monastery and garden on the table gets someone in it, and so does one road or city.
    void claim_the_neighbourhood() {
        bool has_line = false;
        for (const Board::LaidTile& tile : bare_.board.tiles()) {
            for (std::size_t number = 0; number < layout_of(tile).segments.size(); ++number) {
                const Feature other = feature_at({tile.cell, static_cast<SegmentIndex>(number)});
                if (other.kind == SegmentKind::field || other.segments == subject_.segments || other.finished) continue;
                if (is_enclosure(other.kind) || (other.tiles.size() > 1 && !std::exchange(has_line, true)))
                    claim(other, 1);
            }
        }
    }

    bool cast_plainly() {
        if (!claim_as_usual()) return false;
        if (!is(Difficulty::hard)) return true;
        if (is_enclosure(subject_.kind)) claim_the_neighbourhood();
        if (subject_.kind != SegmentKind::field) return true;
        if (bare_.rules.has(Expansion::traders_builders)) put(subject_, position_.figures[0].owner, FigureKind::pig);
        return commission_.twist || claim_rival_field();
    }

    bool farm_the_banks() {
        const std::vector<FeatureId> banks = fields_along_river(bare_.board, subject_.segments.front());
        if (banks.size() < 2 || !put(subject_, hero_)) return false;
        if (is(Difficulty::easy)) return true;
        const Feature across = survey(bare_, banks[1 + dice_.below(banks.size() - 1)]);
        return put(across, rival_) && (!is(Difficulty::hard) || claim(one_in(2) ? subject_ : across, 1));
    }

    bool deal_goods() {
        for (Good good : all_goods) {
            if (!subject_.marks.has(mark_of(good)) && !is(Difficulty::hard)) continue;
            for (std::size_t player = 0; player < bare_.players; ++player)
                position_.goods[player][index(good)] = static_cast<std::uint8_t>(dice_.below(3));
        }
        return position_.goods != BySeat<Goods>{};
    }

    // Each title that a finished feature has brought into play is a rival's of the player to move.
    bool hand_out_titles() {
        const auto before = from_position(bare_.rules, bare_.players, position_);
        if (!before) return false;
        for (Title title : all_titles)
            if (const int size = before->titles[index(title)].size; size > 0)
                position_.titles[index(title)] = {anyone_but(position_.to_move), size};
        return position_.titles != Titles{};
    }

    bool lodge_dragon() {
        position_.dragon = position_.tiles[dice_.below(position_.tiles.size())].cell;
        return std::ranges::none_of(position_.figures,
                                    [&](Figure figure) { return figure.spot.cell == position_.dragon; });
    }

    // The rival waits in the right quarter, which the Count may bar; beyond the easy level, the hero in another.
    void fill_quarters() {
        const Quarter right = quarter_for(subject_.kind).value();
        std::vector<Quarter> others(all_quarters.begin(), all_quarters.end() - (bare_.rules.farmers ? 0 : 1));
        std::erase(others, right);
        position_.waiting.assign(1 + dice_.below(2), {rival_, FigureKind::meeple, right});
        position_.count = one_in(3) ? right : others[dice_.below(others.size())];
        if (!is(Difficulty::easy))
            position_.waiting.push_back({hero_, FigureKind::meeple, others[dice_.below(others.size())]});
    }

    bool cast_for(Twist twist) {
        switch (twist) {
            case Twist::river:
            case Twist::river_2: return farm_the_banks();
            case Twist::big_meeple: return put(subject_, hero_, FigureKind::big_meeple) && oppose();
            case Twist::builder: return put(subject_, hero_) && put(subject_, hero_, FigureKind::builder) && oppose();
            case Twist::pig:
                return put(subject_, hero_) && put(subject_, hero_, FigureKind::pig) &&
                       (is(Difficulty::easy) || oppose());
            case Twist::goods: return claim_as_usual() && deal_goods();
            case Twist::title: return claim_as_usual() && hand_out_titles();
            case Twist::princess: position_.to_move = hero_; return put(subject_, hero_) && oppose();
            case Twist::dragon: return put(subject_, hero_) && oppose() && lodge_dragon();
            case Twist::challenge:
            case Twist::open_challenge:
                return subject_.rival && put(subject_, hero_) && put(feature_at(*subject_.rival), rival_);
            case Twist::deploying: fill_quarters(); return put(subject_, hero_);
            case Twist::pigsty:
            case Twist::garden:
            case Twist::inn:
            case Twist::cathedral:
            case Twist::fairy:
            case Twist::carcassonne: break;
        }
        return cast_plainly();
    }

    const Commission& commission_;
    const State& bare_;
    const Feature& subject_;
    std::optional<Tile> last_;
    Dice& dice_;
    Seat hero_;
    Seat rival_{};
    Position position_;
};

}  // namespace

std::optional<Position> cast_figures(const Commission& commission, const State& bare, const Feature& subject,
                                     std::optional<Tile> last, Dice& dice) {
    return Casting(commission, bare, subject, last, dice).cast();
}

}  // namespace bastide::ui
