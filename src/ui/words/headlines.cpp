// An award in one line, for the log.
#include "ui/words/explanation.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/sums.hpp"

namespace bastide::ui {
namespace {

// For one player and for several. English leaves out the word "points", but other languages count it.
struct Headlines {
    Plural alone;
    Plural shared;
};

Headlines headlines_for(const Award& award) {
    constexpr auto plain = one_for_each<Source, Headlines>({
        {plural("{names} scores {count} for a road."), plural("{names} each score {count} for a road.")},
        {plural("{names} scores {count} for a city."), plural("{names} each score {count} for a city.")},
        {plural("{names} scores {count} for a monastery."), plural("{names} each score {count} for a monastery.")},
        {plural("{names} scores {count} for a garden."), plural("{names} each score {count} for a garden.")},
        {plural("{names} scores {count} for a field."), plural("{names} each score {count} for a field.")},
        {},
        {plural("{names} scores {count} for the fairy."), plural("{names} each score {count} for the fairy.")},
    });
    constexpr std::array<Headlines, 4> unfinished{{
        {plural("{names} scores {count} for an unfinished road."),
         plural("{names} each score {count} for an unfinished road.")},
        {plural("{names} scores {count} for an unfinished city."),
         plural("{names} each score {count} for an unfinished city.")},
        {plural("{names} scores {count} for an unfinished monastery."),
         plural("{names} each score {count} for an unfinished monastery.")},
        {plural("{names} scores {count} for an unfinished garden."),
         plural("{names} each score {count} for an unfinished garden.")},
    }};
    constexpr auto goods = one_for_each<Good, Headlines>({
        {plural("{names} scores {count} for the most wine."), plural("{names} each score {count} for the most wine.")},
        {plural("{names} scores {count} for the most grain."),
         plural("{names} each score {count} for the most grain.")},
        {plural("{names} scores {count} for the most cloth."),
         plural("{names} each score {count} for the most cloth.")},
    });
    if (award.source == Source::goods) return goods[index(award.good)];
    if (!award.fields.empty())
        return {plural("{names} scores {count} for farming round a city."),
                plural("{names} each score {count} for farming round a city.")};
    const bool is_unfinished = index(award.source) < unfinished.size() && !award.feature.finished;
    return is_unfinished ? unfinished[index(award.source)] : plain[index(award.source)];
}

}  // namespace

std::string headline(const Award& award, std::span<const Player> players) {
    const Headlines headlines = headlines_for(award);
    std::string text;
    for (const SharedSum& shared : shared_sums(award.payments)) {
        if (!text.empty()) text += ' ';
        text += say_count(shared.seats.size() == 1 ? headlines.alone : headlines.shared, shared.sum.total(),
                          {{"names", names_of(shared.seats, players)}});
    }
    return text.empty() ? say("No one scores.") : text;
}

}  // namespace bastide::ui
