#include "ui/words/names.hpp"

#include <algorithm>
#include "record/text.hpp"
#include "ui/words/isolates.hpp"
#include "ui/words/language.hpp"
#include "ui/words/quarter_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/title_words.hpp"

namespace bastide::ui {

std::string name_of(const Player& player) { return isolated(plain_text(cut_to(player.name, max_name_length))); }

std::string name_of(Colour colour) {
    return say(for_this(colour, sentence("Red"), sentence("Blue"), sentence("Yellow"), sentence("Green"),
                        sentence("Black"), sentence("Pink")));
}

bool is_named_for_colour(const Player& player) {
    return std::ranges::any_of(all_languages, [&](Language language) {
        const Speaking speaking(language);
        return player.name == name_of(player.colour);
    });
}

std::string name_of(FigureKind kind) {
    return say(for_this(kind, sentence("Meeple"), sentence("Big meeple"), sentence("Abbot"), sentence("Builder"),
                        sentence("Pig")));
}

std::string name_of(Noun noun) {
    return say(for_this(noun, sentence("City"), sentence("Road"), sentence("River"), sentence("Field"),
                        sentence("Monastery"), sentence("Garden"), sentence("Shrine")));
}

std::string name_of(Expansion expansion) {
    return say(for_this(expansion, sentence("The River"), sentence("River II"), sentence("The Abbot"),
                        sentence("Inns & Cathedrals"), sentence("Traders & Builders"),
                        sentence("The Princess & the Dragon"), sentence("The King & the Robber"), sentence("The Cult"),
                        sentence("The Count")));
}

std::string name_of(Expansion expansion, const Rules& rules) {
    if (!rules.has(expansion) || (expansion == Expansion::river && rules.has(Expansion::river_2))) return "";
    return expansion == Expansion::river_2 && rules.has(Expansion::river) ? say("Both rivers") : name_of(expansion);
}

std::string name_of(Title title) { return say(words_for(title).name); }
std::string name_of(Quarter quarter) { return say(words_for(quarter).name); }

std::string name_of(Good good) { return say(for_this(good, sentence("Wine"), sentence("Grain"), sentence("Cloth"))); }

std::string name_of(Level level) {
    return say(for_this(level, sentence("Apprentice"), sentence("Journeyman"), sentence("Master"), sentence("Beginner"),
                        sentence("Novice"), sentence("Mason"), sentence("Architect")));
}

std::string name_of(Source source, const Rules& rules) {
    if (source == Source::monastery && rules.has(Expansion::cult)) return say("Monasteries, shrines");
    if (source == Source::goods) return say_as("a narrow column", "Goods");
    return say(for_this(source, sentence("Roads"), sentence("Cities"), sentence("Monasteries"), sentence("Gardens"),
                        sentence("Fields"), "", sentence("Fairy"), sentence("King, Robber")));
}

std::string joined(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) text += (text.empty() ? "" : ", ") + item;
    return text;
}

std::string listed(const std::vector<std::string>& items) {
    if (items.size() < 2) return joined(items);
    return say("{list} and {last}", {{"list", joined({items.begin(), items.end() - 1})}, {"last", items.back()}});
}

std::string names_of(Set<Seat> seats, std::span<const Player> players) {
    std::vector<std::string> names;
    for (std::size_t player = 0; player < players.size(); ++player)
        if (seats.has(seat(player))) names.push_back(name_of(players[player]));
    return listed(names);
}

std::string winners_line(Set<Seat> winners, std::span<const Player> players, int points) {
    const Plural text =
        winners.size() == 1
            ? plural("{names} wins with {count} point.", "{names} wins with {count} points.")
            : plural("{names} share the win with {count} point.", "{names} share the win with {count} points.");
    return say_count(text, points, {{"names", names_of(winners, players)}});
}

std::string summary_of(const Rules& rules) {
    std::vector<std::string> parts{say("Edition {number}", {{"number", static_cast<int>(rules.edition)}}),
                                   rules.solo      ? say("solo")
                                   : rules.farmers ? say("farmers")
                                                   : say("no farmers")};
    for (Expansion expansion : all_expansions)
        if (std::string name = name_of(expansion, rules); !name.empty()) parts.push_back(std::move(name));
    return joined(parts);
}

std::string excerpt_of(std::string_view untrusted) {
    constexpr std::size_t most = 40;
    // Cleaning comes before cutting, which needs sound UTF-8; the first cut only bounds the work.
    const std::string clean = plain_text(untrusted.substr(0, 8 * most));
    const std::string_view kept = cut_to(clean, most);
    return kept.size() == clean.size() ? clean : std::string(kept) + "…";
}

}  // namespace bastide::ui
