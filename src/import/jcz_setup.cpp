#include "import/jcz_setup.hpp"

#include <algorithm>
#include <map>

#include "import/retelling.hpp"
#include "import/tile_tables.hpp"
#include "rules/setup.hpp"

namespace bastide::foreign {
namespace {

struct JczBox {
    Expansion expansion;
    std::string_view set;
    std::array<std::string_view, 4> elements;
};
constexpr std::array<JczBox, all_expansions.size()> jcz_boxes{{
    {Expansion::river, "river/1"},
    {Expansion::river_2, "river/2"},
    {Expansion::abbot, "", {"abbot", "garden"}},
    {Expansion::inns_cathedrals, "inns-and-cathedrals", {"big-follower", "inn", "cathedral"}},
    {Expansion::traders_builders, "traders-and-builders", {"builder", "pig", "traders"}},
    {Expansion::princess_dragon, "princess-and-dragon", {"dragon", "fairy", "princess", "portal"}},
    {Expansion::king_robber, "king-and-robber", {"king", "robber"}},
    {Expansion::cult, "cult/5", {"shrine"}},
    {Expansion::count, "count", {"count"}},
}};

struct JczOption {
    std::string_view key;
    std::string_view ours;
    Lack::Kind otherwise;
    std::optional<Expansion> box;
};
constexpr std::array<JczOption, 8> jcz_options{{
    {"tiny-city-scoring", "4", Lack::Kind::two_tile_city},
    {"princess-action", "may", Lack::Kind::princess_must, Expansion::princess_dragon},
    {"fairy-placement", "next-follower", Lack::Kind::fairy_on_tile, Expansion::princess_dragon},
    {"dragon-move", "before-scoring", Lack::Kind::dragon_after_scoring, Expansion::princess_dragon},
    {"king-and-robber-scoring", "default", Lack::Kind::title_scoring, Expansion::king_robber},
    {"coc-final-scoring", "market-only", Lack::Kind::all_quarters_at_end, Expansion::count},
    {"count-move", "by-player", Lack::Kind::count_moved_by_rule, Expansion::count},
    {"inn-and-cathedral-final-scoring", "zero", Lack::Kind::open_inns_pay, Expansion::inns_cathedrals},
}};

// How many there are of each set or element that is on. Each is taken as it is understood, and the rest we lack.
class Amounts {
public:
    explicit Amounts(const Entry& object) {
        for (const auto& [name, entry] : object.members_by_name()) {
            constexpr int most = 9999;
            const auto flag = flag_of(entry.value());
            const int amount = flag ? static_cast<int>(*flag) : static_cast<int>(entry.number(0, most));
            if (amount > 0) left_[std::string(trimmed(folded(name)))] = amount;
        }
    }

    int take(std::string_view name) {
        const auto taken = left_.extract(std::string(name));
        return taken ? taken.mapped() : 0;
    }
    void add_the_rest(std::vector<Lack>& lacks) const {
        for (const auto& [name, amount] : left_) lacks.push_back({.word = name.substr(0, name.find(':'))});
    }

private:
    std::map<std::string, int> left_;
};

bool is_printed_with_gardens(std::optional<Expansion> box) {
    return std::ranges::any_of(designs, [&](const Design& design) { return design.box == box && design.has_garden; });
}

class SetupReader {
public:
    explicit SetupReader(const Entry& setup)
        : setup_(setup), sets_(setup.need("sets")), elements_(setup.need("elements")) {}

    Rules read(std::size_t players) {
        read_base_game();
        for (const JczBox& box : jcz_boxes)
            if (!box.set.empty()) read_box(box, has_tiles(box));
        // The Abbot's tiles are the gardens in all the other sets.
        read_box(*std::ranges::find(jcz_boxes, Expansion::abbot, &JczBox::expansion), has_gardens_);
        if (has_gardens_ && lacks_gardens_) lack({Lack::Kind::part_of_box, Expansion::abbot});
        read_river();
        read_options();
        if (players > rules_.most_players()) lack({.kind = Lack::Kind::players, .number = static_cast<int>(players)});
        sets_.add_the_rest(lacks_);
        elements_.add_the_rest(lacks_);
        // Tiles that we lack bring starts of their own.
        if (lacks_.empty() && !starts_like_ours()) lack({Lack::Kind::start});

        if (!lacks_.empty()) throw Stopped{{.hindrance = Hindrance::rules_lacking, .lacks = lacks_}};
        return rules_;
    }

private:
    void lack(Lack added) {
        const auto is_same = [&](const Lack& known) { return known.kind == added.kind && known.box == added.box; };
        if (std::ranges::none_of(lacks_, is_same)) lacks_.push_back(std::move(added));
    }

    bool take_set(std::string_view set, std::optional<Expansion> box) {
        const int plain = sets_.take(std::string(set) + ":1");
        const int with_gardens = sets_.take(std::string(set) + ":2");
        if (is_printed_with_gardens(box)) {
            lacks_gardens_ |= plain > 0;
            has_gardens_ |= with_gardens > 0;
        }
        const int copies = sets_.take(set) + plain + with_gardens;
        if (copies > 1) lack({Lack::Kind::copies, box, copies});
        return copies > 0;
    }

    bool has_tiles(const JczBox& box) {
        const bool has_sixth_shrine = box.expansion == Expansion::cult && take_set("cult/6", box.expansion);
        if (has_sixth_shrine) lack({Lack::Kind::sixth_shrine, box.expansion});
        return take_set(box.set, box.expansion) || has_sixth_shrine;
    }

    void read_base_game() {
        if (!take_set("basic", std::nullopt)) lack({Lack::Kind::no_base_game});
        rules_.farmers = elements_.take("farmers") > 0;
        const int meeples = elements_.take("small-follower");
        if (meeples != figures_owned(rules_, FigureKind::meeple))
            lack({.kind = Lack::Kind::meeples, .number = meeples});
    }

    void read_box(const JczBox& box, bool is_in) {
        if (is_in) rules_.expansions.add(box.expansion);
        for (std::string_view element : box.elements) {
            if (element.empty()) continue;
            const int amount = elements_.take(element);
            if ((amount > 0) != is_in) lack({Lack::Kind::part_of_box, box.expansion});
            if (amount > 1) lack({Lack::Kind::figures, box.expansion});
        }
    }

    void read_river() {
        const bool pigsty_pays = elements_.take("pig-herd") > 0;
        if (rules_.has(Expansion::river_2) && pigsty_pays != rules_.has(Expansion::traders_builders))
            lack({Lack::Kind::part_of_box, Expansion::traders_builders});
        if (rules_.has_river()) elements_.take("river");
        rules_.spare_start_tile = rules_.has_river() || rules_.has(Expansion::count);
    }

    void read_options() {
        const auto given = setup_.find("rules");
        if (!given) return;
        for (const JczOption& option : jcz_options) {
            const auto value = given->find(option.key);
            if (value && (!option.box || rules_.has(*option.box)) && !spells(value->as_written(), option.ours))
                lack({option.otherwise, option.box});
        }
    }

    bool starts_like_ours() const {
        std::vector<Tile> theirs;
        for (const Entry& tile : setup_.need("start").items()) {
            const auto design = from_jcz_id(trimmed(tile.need("tile").text()), rules_);
            const auto rotation = tile.find("rotation");
            if (!design || (rotation && whole_number_of(rotation->value()) != 0)) return false;
            theirs.push_back({*design, cell_at(tile.need("x"), tile.need("y"))});
        }
        const std::vector<Tile> ours = start_tiles(rules_);
        return std::is_permutation(ours.begin(), ours.end(), theirs.begin(), theirs.end());
    }

    Entry setup_;
    Amounts sets_;
    Amounts elements_;
    Rules rules_;
    std::vector<Lack> lacks_;
    bool has_gardens_ = false;
    bool lacks_gardens_ = false;
};

}  // namespace

Rules rules_of_jcz(const Entry& setup, std::size_t players) { return SetupReader(setup).read(players); }

}  // namespace bastide::foreign
