#include "ui/words/import_words.hpp"

#include <algorithm>

#include "import/any_game.hpp"
#include "rules/setup.hpp"
#include "ui/words/names.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

using foreign::Hindrance;
using foreign::Lack;
using foreign::Trouble;

struct ForeignBox {
    const char* name;
    std::array<std::string_view, 5> ids;  // JCloisterZone's, for its tiles and for all that comes with them
};
constexpr std::array<ForeignBox, 22> foreign_boxes{{
    {sentence("The Tower"), {"tower"}},
    {sentence("Abbey & Mayor"), {"abbey-and-mayor", "abbey", "mayor", "barn", "wagon"}},
    {sentence("Bridges, Castles & Bazaars"), {"bridges-castles-and-bazaars", "bridge", "castle", "bazaar"}},
    {sentence("Hills & Sheep"), {"hills-and-sheep", "shepherd", "hill", "vineyard"}},
    {sentence("Under the Big Top"), {"under-the-big-top", "under-the-big-top-c1", "big-top", "ringmaster", "acrobats"}},
    {sentence("The Phantom"), {"phantom"}},
    {sentence("the sieges (Cathars, Besiegers)"), {"siege", "escape"}},
    {sentence("The Tunnel"), {"tunnel"}},
    {sentence("The Corn Circles"), {"corn-circles", "corn-circle"}},
    {sentence("The Festival"), {"festival"}},
    {sentence("The Wind Roses"), {"wind-roses", "wind-rose"}},
    {sentence("the special monasteries"), {"monasteries", "monastery"}},
    {sentence("The Flier (Flying Machines)"), {"flier"}},
    {sentence("The Ferries"), {"ferries", "ferry"}},
    {sentence("The Goldmines"), {"goldmines", "gold"}},
    {sentence("Mage & Witch"), {"mage-and-witch", "mage", "witch"}},
    {sentence("The Watchtowers"), {"watchtowers", "watchtower"}},
    {sentence("The Labyrinth"), {"labyrinth"}},
    {sentence("Little Buildings"), {"little-buildings"}},
    {sentence("the Russian Promos"), {"russian-promos", "russian-trap", "yaga"}},
    {sentence("the Winter Edition"), {"winter"}},
    {sentence("the tiles of Games Quarterly 11"), {"gq11"}},
}};

// A box that is well known by its name, and anything else by its id.
std::string foreign_name(const std::string& id) {
    const std::string family = id.substr(0, id.find('/'));
    for (const ForeignBox& box : foreign_boxes)
        if (!family.empty() && std::ranges::count(box.ids, family) > 0) return say(box.name);
    return say("the add-on “{id}”", {{"id", excerpt_of(id)}});
}

std::string foreign_names(std::span<const Lack> lacks) {
    constexpr std::size_t most = 8;
    std::vector<std::string> names;
    for (const Lack& lack : lacks) {
        if (lack.kind != Lack::Kind::unknown || names.size() == most) continue;
        if (std::string name = foreign_name(lack.word); std::ranges::count(names, name) == 0)
            names.push_back(std::move(name));
    }
    return listed(names);
}

const char* lack_text(const Lack& lack) {
    switch (lack.kind) {
        case Lack::Kind::unknown: return sentence("It is played with {others}.");
        case Lack::Kind::sixth_shrine: return sentence("Its Cult has a sixth shrine, where Bastide’s has five.");
        case Lack::Kind::no_base_game: return sentence("It leaves out the tiles of the base game.");
        case Lack::Kind::part_of_box:
            return sentence("It has only part of {box}, which Bastide plays whole or not at all.");
        case Lack::Kind::copies:
            return lack.box ? sentence("It has more than one copy of the tiles of {box}.")
                            : sentence("It has more than one copy of the tiles of the base game.");
        case Lack::Kind::meeples: return sentence("Each player’s number of meeples is {number}, and not {meeples}.");
        case Lack::Kind::figures: return sentence("It has more pieces than come with {box}.");
        case Lack::Kind::start: return sentence("It starts from other tiles than Bastide does.");
        case Lack::Kind::players:
            return sentence("It has {number} players, and Bastide seats five, or six with Inns & Cathedrals.");
        case Lack::Kind::two_tile_city:
            return sentence("A two-tile city scores only 2, while fields score as in edition 3.");
        case Lack::Kind::princess_must: return sentence("Sending a knight home with the princess is compulsory.");
        case Lack::Kind::fairy_on_tile: return sentence("The fairy stands on a tile, and not beside a meeple.");
        case Lack::Kind::dragon_after_scoring: return sentence("The dragon moves after the scoring, and not before.");
        case Lack::Kind::title_scoring: return sentence("It has another way of scoring for {box}.");
        case Lack::Kind::all_quarters_at_end:
            return sentence(
                "All four quarters of the Count’s City open for the final scoring, and not only the market.");
        case Lack::Kind::count_moved_by_rule: return sentence("The Count moves by a fixed rule, and not by choice.");
        case Lack::Kind::open_inns_pay: break;
    }
    return sentence("Unfinished roads with an inn and cities with a cathedral score at the end.");
}

std::string lacking(std::span<const Lack> lacks) {
    constexpr std::size_t most = 6;
    std::vector<Lack> told(lacks.begin(), lacks.end());
    std::ranges::stable_sort(told, {}, &Lack::kind);
    const auto are_unknown = [](const Lack& one, const Lack& other) {
        return one.kind == Lack::Kind::unknown && other.kind == one.kind;
    };
    told.erase(std::unique(told.begin(), told.end(), are_unknown), told.end());
    told.resize(std::min(told.size(), most));

    std::string text = say("This JCloisterZone game has rules that Bastide lacks.");
    for (const Lack& lack : told)
        text += ' ' + say(lack_text(lack), {{"others", foreign_names(lacks)},
                                            {"box", lack.box ? name_of(*lack.box) : ""},
                                            {"number", lack.number},
                                            {"meeples", figures_owned({}, FigureKind::meeple)}});
    return text;
}

const char* obstacle_text(Hindrance hindrance) {
    switch (hindrance) {
        case Hindrance::page_too_large: return sentence("the page is larger than the limit of {megabytes} MB");
        case Hindrance::page_without_log:
            return sentence(
                "this page holds no Board Game Arena log. Open the replay of a finished game there, and save that "
                "page as HTML");
        case Hindrance::no_game_in_log:
            return sentence("this Board Game Arena log holds no game of Carcassonne: no tile is placed in it");
        case Hindrance::version_4:
            return sentence("it was saved by JCloisterZone 4, and Bastide reads the saves of version 5.7 and later");
        case Hindrance::old_version:
            return sentence("it was saved by a JCloisterZone older than 5.7, the first version that Bastide reads");
        case Hindrance::only_setup: return sentence("this is a saved setup of JCloisterZone’s, and holds no game");
        case Hindrance::site_expansion:
            return sentence("this game uses an expansion, and from Board Game Arena Bastide reads only the base game");
        case Hindrance::totals_differ:
            return sentence(
                "after this turn the totals differ: {name} has {theirs} on Board Game Arena and would have {ours} "
                "here, so that table probably did not play edition 3 with farmers");
        case Hindrance::out_of_turn: return sentence("it is {name}’s move, but the file gives it to another player");
        case Hindrance::volcano_lake:
            return sentence("whoever lays River II’s volcano lake takes another turn here, but not in JCloisterZone");
        case Hindrance::market_order:
            return sentence(
                "the last tile was discarded, so JCloisterZone opens the market with another player; here it is "
                "{name}’s move");
        case Hindrance::fairy_in_quarter:
            return sentence("the fairy goes beside a meeple in a quarter of the City, where Bastide does not let her");
        case Hindrance::crossing_fields:
            return sentence(
                "the tile on which two cities cross has two fields in JCloisterZone, but only one here, and it has a "
                "farmer already");
        case Hindrance::figure_eight:
            return sentence(
                "this tile finishes a figure-eight road or city, which JCloisterZone never counts as finished, so "
                "the scores would differ");
        case Hindrance::fault:
        case Hindrance::rules_lacking: break;
    }
    return sentence("it is against the rules");
}

std::string reason_of(const Trouble& trouble) {
    if (trouble.hindrance == Hindrance::fault) {
        RecordError unplaced = trouble.error;
        unplaced.move = 0;
        return describe(unplaced);
    }
    if (trouble.hindrance == Hindrance::rules_lacking) return lacking(trouble.lacks);
    const std::optional<Record>& before = trouble.error.before;
    return say(obstacle_text(trouble.hindrance),
               {{"megabytes", foreign::max_page_bytes / 1024 / 1024},
                {"name", before ? name_of(before->players.at(index(trouble.seat))) : ""},
                {"theirs", trouble.their_total},
                {"ours", trouble.our_total}});
}

}  // namespace

std::string describe(const Trouble& trouble) {
    const RecordError& error = trouble.error;
    if (trouble.hindrance == Hindrance::fault && (trouble.origin == foreign::Origin::bastide || error.refusal))
        return describe(error);
    if (error.move == 0) return reason_of(trouble);
    return say("move {move}: {reason}", {{"move", error.move}, {"reason", reason_of(trouble)}});
}

std::string imported_from(foreign::Origin origin) {
    return say("This game from {program} is now one of your saved games. The original is unchanged.",
               {{"program", origin == foreign::Origin::jcloisterzone ? "JCloisterZone" : "Board Game Arena"}});
}

}  // namespace bastide::ui
