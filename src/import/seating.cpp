#include "import/seating.hpp"

#include <algorithm>

#include "record/text.hpp"
#include "rules/spelling.hpp"

namespace bastide::foreign {
namespace {

std::vector<Colour> colours_for(std::span<const Guest> guests) {
    Set<Colour> wanted;
    for (const Guest& guest : guests)
        if (guest.colour) wanted.add(*guest.colour);
    std::vector<Colour> colours;
    for (const Guest& guest : guests) {
        const bool keeps_own = guest.colour && std::ranges::count(colours, *guest.colour) == 0;
        colours.push_back(keeps_own ? *guest.colour
                                    : *std::ranges::find_if(all_colours, [&](Colour one) { return !wanted.has(one); }));
        wanted.add(colours.back());
    }
    return colours;
}

// "Red", as when no name is typed at set-up.
std::string name_for(Colour colour) {
    std::string name(spelling::colours[index(colour)]);
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

}  // namespace

std::string tidied(std::string_view text, std::size_t most) {
    return std::string(trimmed(cut_to(trimmed(plain_text(trimmed(text))), most)));
}

std::vector<Player> seated(std::span<const Guest> guests) {
    std::vector<Player> players;
    for (Colour colour : colours_for(guests)) {
        std::string given = tidied(guests[players.size()].name, max_name_length);
        if (given.empty()) given = name_for(colour);
        std::string name = given;
        for (int number = 2; std::ranges::count(players, name, &Player::name) > 0; ++number)
            name = std::string(trimmed(tidied(given, max_name_length - 2) + ' ' + std::to_string(number)));
        players.push_back({name, colour});
    }
    return players;
}

}  // namespace bastide::foreign
