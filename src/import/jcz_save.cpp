#include "import/jcz_save.hpp"

#include "import/jcz_moves.hpp"
#include "import/jcz_setup.hpp"
#include "import/seating.hpp"

namespace bastide::foreign {
namespace {

Guest guest_in(const Entry& player) {
    // Orange, purple and white are not ours.
    constexpr std::array<std::optional<Colour>, 9> slots{Colour::red,   Colour::blue, Colour::yellow,
                                                         Colour::green, std::nullopt, std::nullopt,
                                                         Colour::pink,  std::nullopt, Colour::black};
    Guest guest;
    if (const auto name = player.find("name")) guest.name = name->as_written();
    if (const auto slot = player.find("slot")) {
        const std::int64_t number = whole_number_of(slot->value()).value_or(-1);
        if (number >= 0 && number < std::ssize(slots)) guest.colour = slots[number];
    }
    return guest;
}

}  // namespace

bool is_jcz_save(const nlohmann::json& document) {
    return member_of(document, "appVersion") != nullptr && member_of(document, "setup") != nullptr;
}

Game read_jcz_save(const Entry& root) {
    if (root.find("initialSeed") && !root.find("initialRandom"))
        throw Stopped{{root.find("slots") ? Hindrance::version_4 : Hindrance::old_version}};
    if (!root.find("replay")) throw Stopped{{Hindrance::only_setup}};

    std::vector<Guest> guests;
    for (const Entry& player : root.need("players").items()) guests.push_back(guest_in(player));
    Record record{.rules = rules_of_jcz(root.need("setup"), guests.size())};
    record.players = seated(guests);
    if (const auto name = root.find("name")) record.title = tidied(name->as_written(), max_title_length);

    JczDeal deal(root, record.rules);
    record.seed = deal.seed();
    return follow_jcz_replay(root.need("replay"), std::move(record), std::move(deal));
}

}  // namespace bastide::foreign
