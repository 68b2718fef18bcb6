#include <catch2/catch.hpp>

#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {
namespace {

FileDropped dropped_log(const std::string& second_type) {
    return {{"replay.html", R"(<script>g_gamelogs = [{"data": [
        {"type": "playTile", "args": {"player_id": 1, "player_name": "Ada", "type": 11, "x": 0, "y": -1, "ori": 3}},
        {"type": "playTile", "args": {"player_id": 2, "player_name": "Ben", "x": 0, "y": 1, "ori": 1, "type": )" +
                                second_type + "}}]}];</script>"}};
}

}  // namespace

TEST_CASE("Another program's game becomes a saved game, with a notice", "[opening]") {
    Driver driver;
    driver.send(dropped_log("20"));
    CHECK(driver.shows("from Board Game Arena is now one of your saved games"));
    CHECK(driver.library.size() == 1);
    CHECK(driver.saved().now() == 4);
}

TEST_CASE("Another program's game can be opened up to what we lack", "[opening]") {
    Driver driver;
    driver.send(dropped_log("30"));
    CHECK(driver.shows("expansion"));
    CHECK(driver.library.empty());
    check_layout(driver);
    driver.press("confirm");
    CHECK(driver.saved().now() == 2);
}

}  // namespace bastide::ui::test
