#include "shell/storage/archive.hpp"

#include "record/digest.hpp"
#include "table_in_window.hpp"

namespace bastide::shell {
namespace {

std::string won_by(const std::string& name) {
    Game game = *Game::open({.players = {{name, Colour::red}, {"Ben", Colour::blue}}});
    for (const char* move : {"place E 0,-1 180", "meeple city S", "end"}) REQUIRE_FALSE(game.play(*read_move(move)));
    return write_game(game);
}

void put_dated(const fs::path& file, std::string_view text, int hour) {
    put(file, text);
    set_date(file, FileDate(std::chrono::hours(400'000 + hour)));
}

ui::ResultsRead read_through(Archive& archive) {
    ui::ResultsRead read = archive.begin();
    while (archive.is_busy()) read = archive.work({}).value_or(read);
    REQUIRE(read.is_whole);
    return read;
}

std::vector<std::string> winners_in(const ui::ResultsRead& read) {
    std::vector<std::string> names;
    for (const ui::PastGame& game : *read.games) names.push_back(game.digest->entrants.front().name);
    return names;
}

}  // namespace

TEST_CASE("The archive follows the folder, and replays only what has changed", "[archive]") {
    const Scratch data;
    Archive archive(data / "results.cache", data / "games");
    CHECK(read_through(archive).games->empty());

    put_dated(data / "games/a.bastide", won_by("Ada"), 1);
    put_dated(data / "games/c.bastide", won_by("Cy"), 2);
    put(data / "games/unfinished.bastide", write_game(new_game_for_two()));
    put(data / "games/damaged.bastide", "{");
    put(data / "games/notes.txt", won_by("Dee"));
    fs::create_directory(data / "games/folder.bastide");
    const ui::ResultsRead first = read_through(archive);
    CHECK(winners_in(first) == std::vector<std::string>{"Cy", "Ada"});
    CHECK(read_through(archive).games == first.games);

    put_dated(data / "games/a.bastide", won_by("Adelaide"), 1);
    fs::remove(data / "games/c.bastide");
    const ui::ResultsRead second = read_through(archive);
    CHECK(winners_in(second) == std::vector<std::string>{"Adelaide"});
    CHECK(second.done == 1);
}

TEST_CASE("The cache spares the next launch its replays, and damage to it changes no result", "[archive]") {
    const Scratch data;
    constexpr std::size_t games = 20;
    for (int number = 0; number < int{games}; ++number)
        put_dated(data / "games" / (std::to_string(number) + ".bastide"), won_by("Zoë\t" + std::to_string(number)),
                  number);
    const auto launch = [&] {
        Archive archive(data / "results.cache", data / "games");
        return read_through(archive);
    };
    const ui::ResultsRead cold = launch();
    const ui::ResultsRead warm = launch();
    CHECK(cold.done == games);
    CHECK(warm.done == 0);
    REQUIRE(warm.games->size() == games);
    CHECK(*warm.games->back().digest == *cold.games->back().digest);

    const std::string cache = contents(data / "results.cache");
    std::string garbled = cache;
    std::ranges::replace(garbled, '4', '-');
    for (const std::string& damaged : {cache.substr(0, cache.size() / 2), garbled, std::string("\xff\n1 2\n")}) {
        put(data / "results.cache", damaged);
        CHECK(winners_in(launch()) == winners_in(cold));
    }
}

TEST_CASE("The loop reads the saved games between frames, and then comes to rest", "[archive]") {
    const Scratch data;
    const std::string game = won_by("Ada");
    for (int copy = 0; copy < 120; ++copy) put(data / "games" / (std::to_string(copy) + ".bastide"), game);
    Window window = open_unseen_window();
    paint::Fonts fonts = std::move(*paint::Fonts::load());
    Storage storage(data.path);
    Desktop loop(window, fonts, storage, data.path, {});
    loop.advance();
    for (SDL_Keycode key : {SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN}) {
        SDL_Event event = key_event(key);
        REQUIRE(SDL_PushEvent(&event) == 1);
    }
    do loop.advance();
    while (!loop.is_at_rest());
    CHECK_THAT(text_in(loop), Catch::Contains("Ada 1 1 100%"));
}

}  // namespace bastide::shell
