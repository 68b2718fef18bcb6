// An award in one line, for the log.
#include "ui/words/explanation.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/sums.hpp"

namespace bastide::ui {
namespace {

struct Headlines {
    const char* one;
    const char* several;
};

Headlines headlines_for(const Award& award) {
    constexpr std::array<Headlines, 7> plain{{
        {sentence("{names} scores {points} for a road."), sentence("{names} each score {points} for a road.")},
        {sentence("{names} scores {points} for a city."), sentence("{names} each score {points} for a city.")},
        {sentence("{names} scores {points} for a monastery."),
         sentence("{names} each score {points} for a monastery.")},
        {sentence("{names} scores {points} for a garden."), sentence("{names} each score {points} for a garden.")},
        {sentence("{names} scores {points} for a field."), sentence("{names} each score {points} for a field.")},
        {},
        {sentence("{names} scores {points} for the fairy."), sentence("{names} each score {points} for the fairy.")},
    }};
    constexpr std::array<Headlines, 4> unfinished{{
        {sentence("{names} scores {points} for an unfinished road."),
         sentence("{names} each score {points} for an unfinished road.")},
        {sentence("{names} scores {points} for an unfinished city."),
         sentence("{names} each score {points} for an unfinished city.")},
        {sentence("{names} scores {points} for an unfinished monastery."),
         sentence("{names} each score {points} for an unfinished monastery.")},
        {sentence("{names} scores {points} for an unfinished garden."),
         sentence("{names} each score {points} for an unfinished garden.")},
    }};
    constexpr std::array<Headlines, 3> goods{{
        {sentence("{names} scores {points} for the most wine."),
         sentence("{names} each score {points} for the most wine.")},
        {sentence("{names} scores {points} for the most grain."),
         sentence("{names} each score {points} for the most grain.")},
        {sentence("{names} scores {points} for the most cloth."),
         sentence("{names} each score {points} for the most cloth.")},
    }};
    if (award.source == Source::goods) return goods[index(award.good)];
    if (!award.fields.empty())
        return {sentence("{names} scores {points} for farming round a city."),
                sentence("{names} each score {points} for farming round a city.")};
    const bool is_unfinished = index(award.source) < unfinished.size() && !award.feature.finished;
    return is_unfinished ? unfinished[index(award.source)] : plain[index(award.source)];
}

}  // namespace

std::string headline(const Award& award, std::span<const Player> players) {
    const Headlines headlines = headlines_for(award);
    std::string text;
    for (const SharedSum& shared : shared_sums(award.payments)) {
        if (!text.empty()) text += ' ';
        text += say(shared.seats.size() == 1 ? headlines.one : headlines.several,
                    {{"names", names_of(shared.seats, players)}, {"points", shared.sum.total()}});
    }
    return text.empty() ? say("No one scores.") : text;
}

}  // namespace bastide::ui
