#include <catch2/catch.hpp>

#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

Point random_point(const Driver& driver, Dice& dice) {
    const Page page = driver.page();
    if (!page.controls().empty() && dice.below(2) == 0)
        return page.controls()[dice.below(page.controls().size())].rect.centre() * page.scale();
    return Point{static_cast<float>(dice.below(1400)), static_cast<float>(dice.below(800))} - Point{20, 20};
}

std::string random_item(Driver& driver, Dice& dice) {
    std::vector<Item> items = read_out(driver.app()).items;
    std::erase_if(items, [](const Item& item) { return item.role == Role::text; });
    return items.empty() ? "no such item" : items[dice.below(items.size())].id;
}

void send_random(Driver& driver, Dice& dice) {
    constexpr std::string_view letters = "relbohptzy123456789+-";
    switch (dice.below(18)) {
        case 0: return driver.send(PointerMoved{random_point(driver, dice)});
        case 1: return driver.send(PointerPressed{random_point(driver, dice), static_cast<Button>(dice.below(2))});
        case 2: return driver.send(PointerReleased{random_point(driver, dice), static_cast<Button>(dice.below(2))});
        case 3: return driver.send(Scrolled{random_point(driver, dice), static_cast<float>(dice.below(9)) - 4});
        case 4:
            return driver.send(Pinched{random_point(driver, dice), 0.5F + static_cast<float>(dice.below(3)), {5, -5}});
        case 5: return driver.key(static_cast<Key>(1 + dice.below(index(Key::f11))), dice.below(4) == 0);
        case 6:
        case 7: return driver.key(letters[dice.below(letters.size())], dice.below(4) == 0);
        case 8: return driver.type(dice.below(2) == 0 ? "%s{}é" : "7");
        case 9:
            if (dice.below(4) > 0) return driver.send(PointerGone{});
            return driver.send(Resized{{static_cast<float>(dice.below(2000)), static_cast<float>(dice.below(1200))}});
        case 16: return driver.send(ItemFocused{random_item(driver, dice)});
        case 17: return driver.send(ItemPressed{random_item(driver, dice)});
        case 10: return driver.key(Key::tab);
        case 11:
        case 12: return driver.key(Key::enter);
        default: return driver.click(random_point(driver, dice) * (1 / driver.app().scale()));
    }
}

}  // namespace

TEST_CASE("Random input never breaks the interface, and whatever it saves opens again", "[random]") {
    const char* const more = std::getenv("BASTIDE_RANDOM_SEEDS");
    const auto seed = GENERATE_COPY(range(0U, more != nullptr ? static_cast<unsigned>(std::stoul(more)) : 6U));
    CAPTURE(seed);
    Launch launch{.entropy = seed, .in_browser = seed % 2 == 0};
    if (seed % 3 == 1) launch.game = random_game({{"Ada"}}, everything(), seed, seed * 37 % 400);
    if (seed % 3 == 2) launch.game = random_game(six_long_names(), everything(), seed, seed * 37 % 400);
    Driver driver(std::move(launch));
    Dice dice(seed);
    for (int input = 0; input < 400; ++input) {
        send_random(driver, dice);
        REQUIRE_FALSE(view(driver.app()).shapes.empty());
    }
    for (const SavedGame& saved : driver.library) CHECK(read_game(saved.file.text));
}

}  // namespace bastide::ui::test
