// An award in one line, for the log.
#include "ui/words/explanation.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/sums.hpp"
#include "ui/words/title_words.hpp"

namespace bastide::ui {
namespace {

// For one player and for several. English leaves out the word "points", but other languages count it.
struct Headlines {
    Plural alone;
    Plural shared;
};

Headlines headlines_for(const Award& award) {
    constexpr auto plain = one_for_each<Noun, Headlines>({
        {plural("{names} scores {count} for a city."), plural("{names} each score {count} for a city.")},
        {plural("{names} scores {count} for a road."), plural("{names} each score {count} for a road.")},
        {},
        {plural("{names} scores {count} for a field."), plural("{names} each score {count} for a field.")},
        {plural("{names} scores {count} for a monastery."), plural("{names} each score {count} for a monastery.")},
        {plural("{names} scores {count} for a garden."), plural("{names} each score {count} for a garden.")},
        {plural("{names} scores {count} for a shrine."), plural("{names} each score {count} for a shrine.")},
    });
    constexpr auto unfinished = one_for_each<Noun, Headlines>({
        {plural("{names} scores {count} for an unfinished city."),
         plural("{names} each score {count} for an unfinished city.")},
        {plural("{names} scores {count} for an unfinished road."),
         plural("{names} each score {count} for an unfinished road.")},
        {},
        {},
        {plural("{names} scores {count} for an unfinished monastery."),
         plural("{names} each score {count} for an unfinished monastery.")},
        {plural("{names} scores {count} for an unfinished garden."),
         plural("{names} each score {count} for an unfinished garden.")},
        {plural("{names} scores {count} for an unfinished shrine."),
         plural("{names} each score {count} for an unfinished shrine.")},
    });
    constexpr auto goods = one_for_each<Good, Headlines>({
        {plural("{names} scores {count} for the most wine."), plural("{names} each score {count} for the most wine.")},
        {plural("{names} scores {count} for the most grain."),
         plural("{names} each score {count} for the most grain.")},
        {plural("{names} scores {count} for the most cloth."),
         plural("{names} each score {count} for the most cloth.")},
    });
    switch (award.source) {
        case Source::goods: return goods[index(award.good)];
        case Source::fairy:
            return {plural("{names} scores {count} for the fairy."),
                    plural("{names} each score {count} for the fairy.")};
        case Source::title: return {words_for(award.title).scored, words_for(award.title).scored};
        case Source::field:
            if (award.fields.empty()) return plain[index(Noun::field)];
            return {plural("{names} scores {count} for farming round a city."),
                    plural("{names} each score {count} for farming round a city.")};
        case Source::road:
        case Source::city:
        case Source::monastery:
        case Source::garden: break;
    }
    return (award.feature.finished ? plain : unfinished)[index(noun_for(award.feature))];
}

Plural not_last_headline(SegmentKind kind) {
    if (kind == SegmentKind::road)
        return plural("{names} is not last, so the road pays nothing.",
                      "{names} are not last, so the road pays nothing.");
    if (kind == SegmentKind::city)
        return plural("{names} is not last, so the city pays nothing.",
                      "{names} are not last, so the city pays nothing.");
    return plural("{names} is not last, so the monastery pays nothing.",
                  "{names} are not last, so the monastery pays nothing.");
}

}  // namespace

std::string headline(const Award& award, std::span<const Player> players) {
    const Headlines headlines = headlines_for(award);
    std::string text;
    for (const SharedSum& shared : shared_sums(award.payments)) {
        if (!text.empty()) text += ' ';
        const std::initializer_list<Named> names{{"names", names_of(shared.seats, players)}};
        text +=
            shared.sum.remarks.has(Remark::not_last)
                ? say_count(not_last_headline(award.feature.kind), shared.seats.size(), names)
                : say_count(shared.seats.size() == 1 ? headlines.alone : headlines.shared, shared.sum.total(), names);
    }
    return text.empty() ? say("No one scores.") : text;
}

}  // namespace bastide::ui
