#include "ui/words/explanation.hpp"

#include "rules/survey.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/sums.hpp"
#include "ui/words/surprises.hpp"
#include "ui/words/title_words.hpp"

namespace bastide::ui {
namespace {

struct Captions {
    const char* held;
    const char* shared;
    const char* free;
    const char* finished;
};
constexpr auto captions_by_kind = one_for_each<Noun, Captions>({
    {sentence("{names}’s city"), sentence("A city shared by {names}"), sentence("A city that no one holds"),
     sentence("A finished city")},
    {sentence("{names}’s road"), sentence("A road shared by {names}"), sentence("A road that no one holds"),
     sentence("A finished road")},
    {},
    {sentence("{names}’s field"), sentence("A field shared by {names}"), sentence("A field that no one farms"), ""},
    {sentence("{names}’s monastery"), sentence("A monastery shared by {names}"),
     sentence("A monastery that no one holds"), sentence("A finished monastery")},
    {sentence("{names}’s garden"), sentence("A garden shared by {names}"), sentence("A garden that no one holds"),
     sentence("A finished garden")},
    {sentence("{names}’s shrine"), sentence("A shrine shared by {names}"), sentence("A shrine that no one holds"),
     sentence("A finished shrine")},
});

constexpr const char* first_edition_fields =
    sentence("In edition 1, each finished city pays the most farmers in all the fields round it.");

// Writes one explanation, line by line.
class Explainer {
public:
    Explainer(std::span<const Player> players, const Rules& rules, std::span<const Award> scoring)
        : players_(players), rules_(rules), scoring_(scoring) {}

    Explanation of(const Award& award) {
        if (award.source == Source::fairy)
            fairy(award);
        else if (award.source == Source::goods)
            goods(award);
        else if (award.source == Source::title)
            title(award);
        else if (!award.fields.empty())
            city_of_farmers(award);
        else if (award.source == Source::field)
            field(award.feature, award.payments);
        else
            scored(award);
        return std::move(told_);
    }

    Explanation of(const Appraisal& appraisal, const State& state) {
        if (appraisal.feature.kind != SegmentKind::field)
            standing(appraisal, state);
        else if (appraisal.feature.leaders.empty())
            free_field(appraisal);
        else if (rules_.edition == Edition::first)
            field_among_others(appraisal);
        else
            field(appraisal.feature, gathered(appraisal.awards, Source::field));
        paid(gathered(appraisal.awards, Source::fairy));
        std::ranges::stable_sort(told_.lines, {}, &Explanation::Line::kind);
        return std::move(told_);
    }

private:
    void fact(std::string text) { told_.lines.push_back({Explanation::Kind::fact, std::move(text)}); }
    void sum(std::string label, const Sum& worth, const Feature& scored = {}) {
        told_.lines.push_back({Explanation::Kind::sum, terms_of(worth, scored), std::move(label), worth.total()});
    }
    void paid(std::span<const Payment> payments, const Feature& scored = {}) {
        for (const SharedSum& shared : shared_sums(payments)) sum(names_of(shared.seats, players_), shared.sum, scored);
    }
    void surprises(const Sentences& sentences) {
        for (const std::string& text : sentences) told_.lines.push_back({Explanation::Kind::surprise, text});
    }

    // "Ada 2, Ben 1", the strongest first.
    std::string counts(const Scores& strength) const {
        std::vector<std::string> parts;
        for (int level = std::ranges::max(strength); level > 0; --level)
            for (std::size_t player = 0; player < players_.size(); ++player)
                if (strength[player] == level)
                    parts.push_back(say("{name} {number}", {{"name", name_of(players_[player])}, {"number", level}}));
        return joined(parts);
    }

    void introduce(const Feature& feature) {
        const Captions& titles = captions_by_kind[index(noun_for(feature))];
        const int leaders = feature.leaders.size();
        const char* unheld = feature.finished ? titles.finished : titles.free;
        const char* held = leaders == 1 ? titles.held : titles.shared;
        const std::string names = names_of(feature.leaders, players_);
        told_.title = say(leaders == 0 ? unheld : held, {{"names", names}});
        told_.owners = feature.leaders;
        if (leaders == 0 || (is_enclosure(feature.kind) && feature.figures.size() == 1)) return;

        // Strength is worth a word only where a big meeple makes it differ from a count of heads.
        const bool weighed = has_big_meeple(feature.figures);
        const std::initializer_list<Named> contest{{"name", names}, {"counts", counts(feature.strength)}};
        if (std::ranges::count(feature.strength, 0) + 1 == std::ssize(feature.strength))
            fact(say("Only {name} has meeples here.", contest));
        else if (leaders == 1)
            fact(weighed ? say("{name} leads. Strength: {counts}.", contest)
                         : say("{name} leads. Meeples: {counts}.", contest));
        else
            fact(weighed ? say("The lead is shared. Strength: {counts}.", contest)
                         : say("The lead is shared. Meeples: {counts}.", contest));
    }

    void scored(const Award& award) {
        const Feature& feature = award.feature;
        introduce(feature);
        if (award.occasion == Occasion::recalled)
            fact(say("The abbot is recalled, and scores it as it stands."));
        else if (is_enclosure(feature.kind))
            fact(feature.finished ? say("It is surrounded, and so finished.")
                                  : say("It is unfinished, and scores the tiles that it has."));
        else if (!feature.finished && feature.kind == SegmentKind::city)
            fact(say("It is unfinished, so it does not earn the full rate."));
        else if (!feature.finished)
            fact(say("It is unfinished at the end of the game."));
        if (!award.payments.empty()) {
            const Sum& first = award.payments.front().sum;
            if (first.remarks.has(Remark::not_last)) {
                fact(say("It pays nothing."));
                return surprises({say("In solo, a finished feature pays only if one of its leaders is last.")});
            }
            paid(award.payments, feature);
            surprises(surprises_of_count(feature, first, rules_));
        }
        surprises(surprises_of_contest(feature.strength, feature.figures, players_));
    }

    void still_open(const Feature& feature) {
        const auto edges = std::ssize(feature.open_edges);
        if (is_enclosure(feature.kind))
            fact(say_count("{count} space round it is still empty.", "{count} spaces round it are still empty.",
                           std::ssize(feature.empty_cells)));
        else if (feature.kind == SegmentKind::road)
            fact(say_count("{count} end is still open.", "{count} ends are still open.", edges));
        else
            fact(say_count("{count} side is still open.", "{count} sides are still open.", edges));
        if (std::ranges::any_of(all_goods, [&](Good good) { return feature.marks.has(mark_of(good)); }))
            surprises({say("Whoever finishes it takes its goods, knight or no knight.")});
    }

    void standing(const Appraisal& appraisal, const State& state) {
        const Feature& feature = appraisal.feature;
        const Sum& if_finished = appraisal.if_finished.value();
        // In solo, a feature that waits to be scored may well pay nothing.
        if (rules_.solo && feature.finished && !appraisal.awards.empty()) return scored(appraisal.awards.front());
        introduce(feature);
        if (feature.finished) {
            sum(say("Finished"), if_finished, feature);
        } else {
            still_open(feature);
            sum(rules_.solo                  ? say("If finished while its holder is last")
                : is_enclosure(feature.kind) ? say("Once finished")
                                             : say("If finished with these tiles"),
                if_finished, feature);
            sum(say("If it is never finished"), appraisal.if_unfinished, feature);
            if (rules_.solo) fact(say("Last now: {names}.", {{"names", names_of(last_seats(state.scores), players_)}}));
            surprises(surprises_of_rivalry(feature, state));
        }
        if (appraisal.title) surprises({say(words_for(*appraisal.title).would_take)});
        surprises(surprises_of_count(feature, feature.finished ? if_finished : appraisal.if_unfinished, rules_));
        surprises(surprises_of_contest(feature.strength, feature.figures, players_));
    }

    void field(const Feature& feature, std::span<const Payment> payments) {
        introduce(feature);
        if (feature.cities.empty()) fact(say("It borders no city."));
        paid(payments);
        surprises(surprises_of_field(feature, payments, scoring_, players_, rules_));
        surprises(surprises_of_contest(feature.strength, feature.figures, players_));
    }

    void free_field(const Appraisal& appraisal) {
        introduce(appraisal.feature);
        if (!rules_.farmers) return fact(say("This game is played without farmers, so fields score nothing."));
        fact(rules_.edition == Edition::first
                 ? say(first_edition_fields)
                 : say("A field pays at the end, for each finished city that it borders."));
        sum(say("For a lone farmer"), appraisal.if_unfinished);
        surprises(surprises_of_field(appraisal.feature, {}, {}, players_, rules_));
    }

    // Edition 1 has no award for a field, so this adds up those of its cities.
    void field_among_others(const Appraisal& appraisal) {
        introduce(appraisal.feature);
        paid(gathered(appraisal.awards, Source::field));
        surprises({say(first_edition_fields)});
        surprises(surprises_of_field(appraisal.feature, {}, {}, players_, rules_));
    }

    void city_of_farmers(const Award& award) {
        told_.title = award.feature.is_carcassonne ? say("The farmers round the City of Carcassonne")
                                                   : say("The farmers round a city");
        told_.owners = leaders_of(award.strength);
        fact(say("Edition 1 pays city by city, and counts all the fields round it together."));
        std::vector<Figure> figures;
        for (long number = 1; const Feature& round : award.fields) {
            const std::initializer_list<Named> farmers{{"number", number++}, {"counts", counts(round.strength)}};
            fact(award.fields.size() == 1 ? say("Its one farmed field: {counts}.", farmers)
                                          : say("Field {number}: {counts}.", farmers));
            figures.insert(figures.end(), round.figures.begin(), round.figures.end());
        }
        if (award.fields.size() > 1) fact(say("Together: {counts}.", {{"counts", counts(award.strength)}}));
        paid(award.payments);
        surprises(surprises_of_contest(award.strength, figures, players_));
    }

    void goods(const Award& award) {
        told_.title = say(
            for_this(award.good, sentence("The most wine"), sentence("The most grain"), sentence("The most cloth")));
        told_.owners = leaders_of(award.strength);
        fact(say("Held: {counts}.", {{"counts", counts(award.strength)}}));
        paid(award.payments);
        if (award.payments.size() > 1) surprises({say("A tie pays each leader in full.")});
    }

    void title(const Award& award) {
        told_.title = name_of(award.title);
        told_.owners = {award.payments.at(0).seat};
        fact(say(words_for(award.title).held, {{"name", names_of(told_.owners, players_)}}));
        paid(award.payments);
        surprises({say(words_for(award.title).counts)});
        if (kind_of(award.title) == SegmentKind::city && rules_.has(Expansion::count))
            surprises({say("The City of Carcassonne counts as one finished city.")});
    }

    void fairy(const Award& award) {
        const Seat owner = award.payments.at(0).seat;
        told_.title = say("The fairy");
        told_.owners = {owner};
        const std::initializer_list<Named> name{{"name", name_of(players_[index(owner)])}};
        fact(award.occasion == Occasion::turn_began ? say("{name} begins a turn with the fairy beside a meeple.", name)
                                                    : say("She is beside {name}’s meeple as it is scored.", name));
        paid(award.payments);
        if (award.occasion != Occasion::turn_began && !award.feature.leaders.has(owner))
            surprises({say("She pays even a meeple who is outnumbered.")});
    }

    std::span<const Player> players_;
    Rules rules_;
    std::span<const Award> scoring_;
    Explanation told_;
};

}  // namespace

Explanation explain(const Award& award, std::span<const Player> players, const Rules& rules,
                    std::span<const Award> scoring) {
    return Explainer(players, rules, scoring).of(award);
}

Explanation explain(const Appraisal& appraisal, std::span<const Player> players, const State& state) {
    return Explainer(players, state.rules, awards_if_ended(state)).of(appraisal, state);
}

std::vector<std::string> as_text(const Explanation& explanation) {
    std::vector<std::string> text{explanation.title};
    for (const Explanation::Line& line : explanation.lines)
        text.push_back(line.kind == Explanation::Kind::sum
                           ? say("{label}: {sum}", {{"label", line.label}, {"sum", equation(line.text, line.points)}})
                           : line.text);
    return text;
}

}  // namespace bastide::ui
