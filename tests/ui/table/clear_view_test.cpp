#include "ui/table/playing.hpp"

namespace bastide::ui::test {

TEST_CASE("Rotate and End turn lie in the panel, in the same place in every turn", "[table][layout]") {
    const bool presenting = GENERATE(false, true);
    std::vector<Player> players = six_long_names();
    players.resize(GENERATE(2U, 6U));
    std::optional<std::array<Rect, 2>> first;
    for (const std::size_t moves : {0U, 60U, 250U}) {
        Driver driver(random_game(players, every_box(), 4, moves), least_size);
        if (presenting) driver.key('p');
        driver.key(Key::enter);
        driver.wait(1);
        const Page page = driver.page();
        REQUIRE(page.find("@end turn") != nullptr);
        const std::array places{page.find("@end turn")->rect, page.find("@take back")->rect};
        CHECK(places == first.value_or(places));
        first = places;
        CHECK(places[0].x >= page.find("help")->rect.x);
        CHECK(page.find("@enlarged tile")->rect.width >= 90);
        for (Language language : all_languages) check_layout_in(driver, language, least_size);
    }
}

}  // namespace bastide::ui::test
