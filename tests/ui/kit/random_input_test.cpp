#include <catch2/catch.hpp>

#include "support/sweep.hpp"
#include "ui/app/shelves.hpp"
#include "ui/app/solo.hpp"
#include "ui/authoring/manuscript.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/learn/course.hpp"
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
    constexpr std::string_view letters = "acfrelbohnpstxzy123456789+-";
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

void check_invariants(Driver& driver) {
    const std::optional<Document> open = driver.app().document();
    const PreferenceValues preferences = driver.app().preferences();
    const Page page = driver.page();
    REQUIRE_FALSE(page.scene().shapes.empty());
    for (const Control& control : page.controls()) {
        CAPTURE(control.id, page.size().width, page.size().height);
        REQUIRE(page.find(control.id) == &control);
        // Things on the board move with it, and a list's rows scroll.
        if (!control.id.starts_with('@') && !control.scroll_area)
            REQUIRE(page.bounds().inset(-0.5F).contains(control.rect));
    }
    REQUIRE_THAT(reading_faults(driver.app()), Catch::Equals(std::vector<std::string>()));

    const Page again = driver.page();
    REQUIRE(text_of(again.scene()) == text_of(page.scene()));
    REQUIRE(again.scene().shapes.size() == page.scene().shapes.size());
    REQUIRE(driver.app().preferences() == preferences);
    if (!open) return;
    REQUIRE(driver.app().document()->text == open->text);

    const auto saved = std::ranges::find(driver.library, open->key, &SavedGame::key);
    if (saved != driver.library.end()) REQUIRE(saved->file.text == open->text);
}

void check_focus(const Driver& driver) {
    const Page page = driver.page();
    CAPTURE(page.attention().focused);
    REQUIRE((page.attention().focused.empty() || page.find(page.attention().focused) != nullptr));
}

// Esc leads to the title, or to a menu with the way there.
void check_way_out(Driver& driver) {
    for (int presses = 0; presses < 20 && !driver.has("saved games") && !driver.has("resume"); ++presses)
        driver.key(Key::escape);
    INFO(driver.text());
    CHECK((driver.has("saved games") || driver.has("title")));
}

unsigned random_seeds() {
    const char* const more = std::getenv("BASTIDE_RANDOM_SEEDS");
    return more != nullptr ? static_cast<unsigned>(std::stoul(more)) : 5U;
}

}  // namespace

TEST_CASE("After any input the page is sound, and the game on the table is the one that was saved", "[random]") {
    const auto seed = GENERATE(range(0U, random_seeds()));
    CAPTURE(seed);
    Launch launch{.entropy = seed, .in_browser = seed % 2 == 0};
    if (seed % 3 == 1) launch.game = random_game({{"Ada"}}, everything(), seed, seed * 37 % 400);
    if (seed % 3 == 2) launch.game = random_game(six_long_names(), every_box(), seed, seed * 37 % 400);
    if (seed % 4 == 3) launch.game = random_game(solo_record(seed).players, solo_rules, seed, seed * 3 % 40);
    if (seed % 5 == 4) {
        Record record = random_game(six_long_names(), every_box(), seed, seed * 37 % 400).record();
        record.terms.kind = GameKind::beside_the_box;
        launch.game = *Game::open(record);
    }
    Driver driver(std::move(launch));
    Dice dice(seed);
    for (int input = 0; input < sweep(400, 200); ++input) {
        send_random(driver, dice);
        CAPTURE(input);
        check_invariants(driver);
        check_focus(driver);
    }
    check_way_out(driver);
    for (const Effect& effect : driver.effects)
        if (const auto* save = std::get_if<SaveGame>(&effect)) {
            const auto game = read_game(save->text);
            REQUIRE(game);
            CHECK(write_game(*game) == save->text);
        }
}

TEST_CASE("After any input the editor's page is sound, and every stored lesson opens in it again", "[random][editor]") {
    const auto seed = GENERATE(range(0U, random_seeds()));
    CAPTURE(seed);
    Driver driver(Launch{.entropy = seed, .in_browser = seed % 2 == 0});
    Dice dice(seed);
    std::string lesson(seed % 3 == 0 ? "" : course()[dice.below(course().size())].text);
    for (int input = 0; input < sweep(200, 25); ++input) {
        const std::optional<Document> open = driver.app().document();
        if (open && open->is_lesson) lesson = open->text;
        if (input == 0 || driver.has("saved games")) driver.open(editor_screen(lesson, std::nullopt));
        send_random(driver, dice);
        CAPTURE(input);
        check_invariants(driver);
        check_focus(driver);
    }
    for (const Paper& paper : driver.app().shelves().on(Shelf::lessons)) {
        const Edited opened = Manuscript::open(paper.text);
        REQUIRE(opened);
        CHECK(opened->text() == paper.text);
    }
}

}  // namespace bastide::ui::test
