#include "shell/storage/library.hpp"

#include <sys/stat.h>
#include <utime.h>

#include <chrono>
#include <ctime>
#include <thread>

#include "scratch.hpp"

namespace bastide::shell {
namespace {

using namespace std::chrono_literals;

std::vector<std::string> texts_of(const ui::GamesListed& listed) {
    std::vector<std::string> texts;
    texts.reserve(listed.games.size());
    for (const ui::SavedGame& game : listed.games) texts.push_back(game.file.text);
    return texts;
}

}  // namespace

TEST_CASE("A game is saved under its key, again and again", "[library]") {
    const Scratch data;
    Library library(data / "not made yet");
    for (const char* text : {"one move", "two moves"}) {
        const ui::GameSaved saved = library.save({{"evening"}, text});
        CHECK_FALSE(saved.failure);
        CHECK(saved.saved_as.name == "evening");
        CHECK(contents(data / "not made yet/games/evening.bastide") == text);
    }
    library.save({{"../outside"}, "a stray"});
    CHECK(names_in(data / "not made yet") == Names{"games", "continue.cache"});
}

TEST_CASE("A save never overwrites what another copy wrote", "[library]") {
    const Scratch data;
    Library ours(data.path);
    Library theirs(data.path);
    ui::GameKey their_key{"game"};
    SECTION("when both invent the same key") {}
    SECTION("when both go on with one game") {
        ours.save({{"game"}, "start"});
        their_key = theirs.list({0, 1}).games.at(0).key;
    }
    REQUIRE(theirs.save({their_key, "their move"}).saved_as.name == "game");

    const ui::GameSaved saved = ours.save({{"game"}, "our move"});
    CHECK(saved.key.name == "game");
    CHECK(saved.saved_as.name == "game-2");
    CHECK(ours.save({saved.saved_as, "our next move"}).saved_as == saved.saved_as);
    CHECK(contents(data / "games/game.bastide") == "their move");
    CHECK(contents(data / "games/game-2.bastide") == "our next move");
}

TEST_CASE("Seeing another copy's change in the list does not make it ours to overwrite", "[library]") {
    const Scratch data;
    Library library(data.path);
    library.save({{"game"}, "start"});
    put(data / "games/game.bastide", "their move");
    library.list({0, 10});
    library.save({{"game"}, "our move"});
    CHECK(contents(data / "games/game.bastide") == "their move");
}

TEST_CASE("A game that was edited outside and then opened from the list goes on in its own file", "[library]") {
    const Scratch data;
    Library library(data.path);
    library.save({{"game"}, "start"});
    library.list({0, 1});
    put(data / "games/game.bastide", "edited");
    library.save({library.list({0, 1}).games.at(0).key, "a move"});
    CHECK(names_in(data / "games") == Names{"game.bastide"});
    CHECK(contents(data / "games/game.bastide") == "a move");
}

TEST_CASE("A file with comments is never written over", "[library]") {
    const Scratch data;
    const std::string commented = "// for Monday\n{}";
    put(data / "games/game.bastide", commented);
    Library library(data.path);
    const ui::GameSaved saved = library.save({library.list({0, 1}).games.at(0).key, "one move"});
    CHECK(saved.had_comments);
    CHECK(library.save({saved.saved_as, "two moves"}).saved_as == saved.saved_as);
    CHECK(contents(data / "games/game.bastide") == commented);
    CHECK(contents(data / "games/game-2.bastide") == "two moves");
}

TEST_CASE("Continue finds a game that was left behind any number of finished ones, and looks at few", "[library]") {
    const Scratch data;
    Game finished = new_game_for_two();
    finished.play(Move::end());
    const auto found = [&] {
        const auto game = Library(data.path).find_unfinished().game;
        return game ? game->key.name : "";
    };
    CHECK_FALSE(Library(data.path).find_unfinished().has_games);
    Library(data.path).save({{"paused"}, write_game(new_game_for_two())});
    fs::last_write_time(data / "games/paused.bastide", fs::file_time_type::clock::now() - 9h);
    for (int number = 0; number < 100; ++number)
        put(data / "games" / (std::to_string(number) + ".bastide"), write_game(finished));
    put(data / "games/torn.bastide", "{");
    CHECK(found() == "paused");

    // Only opening the finished ones again would show this.
    for (int number = 0; number < 100; ++number)
        put(data / "games" / (std::to_string(number) + ".bastide"), write_game(new_game_for_two()));
    CHECK(found() == "paused");

    put(data / "games/copied in.bastide", write_game(new_game_for_two()));
    fs::last_write_time(data / "games/copied in.bastide", fs::file_time_type::clock::now() + 1h);
    fs::last_write_time(data / "games", fs::file_time_type::clock::now() + 1h);
    if (GENERATE(false, true)) put(data / "continue.cache", "\xff no date\n../x\n");
    CHECK(found() == "copied in");
}

TEST_CASE("A draft that a crash left is cleared, but not one that another machine is writing", "[library]") {
    const Scratch data;
    put(data / "games/.bastide-saving-old", "half a ga");
    put(data / "games/.bastide-saving-new", "half a ga");
    fs::last_write_time(data / "games/.bastide-saving-old", fs::file_time_type::clock::now() - 48h);
    CHECK(Library(data.path).list({0, 1}).total == 0);
    CHECK(names_in(data / "games") == Names{".bastide-saving-new"});
}

TEST_CASE("Copies that save at the same instant all keep their games", "[library]") {
    const Scratch data;
    put(data / "games/game.bastide", "start");
    std::vector<std::thread> copies;
    for (const std::string name : {"a", "b", "c", "d"})
        copies.emplace_back([&data, name] {
            Library library(data.path);
            ui::GameKey key{"game"};
            for (int move = 1; move <= 10; ++move) key = library.save({key, name + std::to_string(move)}).saved_as;
        });
    for (std::thread& copy : copies) copy.join();
    CHECK_THAT(texts_of(Library(data.path).list({0, 10})),
               Catch::UnorderedEquals<std::string>({"start", "a10", "b10", "c10", "d10"}));
}

TEST_CASE("A file of the user's choice is saved to until something else changes it", "[library]") {
    const Scratch folder;
    Library library(folder / "data");
    put(folder / "class.json", "start");
    const ui::GameKey key = library.adopt(folder / "class.json", "start");
    CHECK(library.save({key, "one move"}).saved_as == key);
    CHECK(contents(folder / "class.json") == "one move");

    put(folder / "class.json", "edited");
    CHECK(library.save({key, "two moves"}).saved_as.name == "class");
    CHECK(contents(folder / "class.json") == "edited");
    CHECK(contents(folder / "data/games/class.bastide") == "two moves");
}

TEST_CASE("A failed save is reported, and the next may succeed", "[library]") {
    const Scratch folder;
    Library library(folder / "data");
    const ui::GameKey key = library.adopt(folder / "stick/game.bastide", "");
    CHECK(library.save({key, "one move"}).failure == "No such file or directory");
    fs::create_directory(folder / "stick");
    CHECK_FALSE(library.save({key, "two moves"}).failure);
    CHECK(contents(folder / "stick/game.bastide") == "two moves");
}

TEST_CASE("The list has the newest first, a page at a time", "[library]") {
    const Scratch data;
    Library library(data.path);
    CHECK(library.list({0, 5}).total == 0);
    for (int age : {2, 0, 3, 1}) {
        const fs::path file = data / "games" / (std::to_string(age * 7 % 4) + ".bastide");
        put(file, std::to_string(age));
        fs::last_write_time(file, fs::file_time_type::clock::now() - age * 1h);
    }
    put(data / "games/notes.txt", "not a game");
    fs::create_directory(data / "games/folder.bastide");

    const ui::GamesListed page = library.list({1, 2});
    CHECK(page.first == 1);
    CHECK(page.total == 4);
    CHECK(texts_of(page) == std::vector<std::string>{"1", "2"});
    CHECK(page.games[0].key.name == "3");
    CHECK(library.list({3, SIZE_MAX}).games.size() == 1);
    CHECK(library.list({9, 2}).games.empty());
}

TEST_CASE("A deleted game can be brought back", "[library]") {
    const Scratch data;
    Library library(data.path);
    put(data / "trash/game.bastide", "deleted long ago");
    library.save({{"game"}, "ours"});
    CHECK_FALSE(library.remove({"game"}));
    CHECK(library.list({0, 5}).total == 0);
    CHECK(library.remove({"game"}));

    SECTION("under its own name") {
        CHECK_FALSE(library.restore({"game"}));
        CHECK(contents(data / "games/game.bastide") == "ours");
    }
    SECTION("beside a game that has taken its name") {
        put(data / "games/game.bastide", "theirs");
        CHECK_FALSE(library.restore({"game"}));
        CHECK_THAT(texts_of(library.list({0, 5})), Catch::UnorderedEquals<std::string>({"ours", "theirs"}));
    }
    CHECK(contents(data / "trash/game.bastide") == "deleted long ago");
    CHECK(library.restore({"game"}));
}

TEST_CASE("Of 1,000 games only a page is read, and an odd file hides no other", "[library]") {
    const Scratch data;
    for (int number = 0; number < 1000; ++number) put(data / "games" / (std::to_string(number) + ".bastide"), "a game");
    REQUIRE(mkfifo((data / "games/pipe.bastide").c_str(), 0600) == 0);
    fs::create_symlink("/dev/zero", data / "games/endless.bastide");
    fs::create_symlink("loop.bastide", data / "games/loop.bastide");
    const ui::GamesListed page = Library(data.path).list({0, 4});
    CHECK(page.total == 1000);
    CHECK(texts_of(page) == std::vector<std::string>(4, "a game"));
}

TEST_CASE("The list goes through the folder again only when that has changed", "[library]") {
    const Scratch data;
    const auto set_age = [&](const char* name, std::chrono::hours age) {
        fs::last_write_time(data / "games" / name, fs::file_time_type::clock::now() - age);
    };
    put(data / "games/old.bastide", "old");
    put(data / "games/new.bastide", "new");
    set_age("old.bastide", 3h);
    set_age("new.bastide", 2h);
    set_age(".", 2h);
    Library library(data.path);
    const auto newest = [&] { return library.list({0, 1}).games.at(0).key.name; };
    CHECK(newest() == "new");
    set_age("old.bastide", 1h);  // Only asking each file would show this.
    CHECK(newest() == "new");
    put(data / "games/theirs.bastide", "from another copy");
    CHECK(newest() == "theirs");
}

TEST_CASE("A game's date is in local time", "[library]") {
    const Scratch data;
    put(data / "games/game.bastide", "");
    std::tm noon{.tm_min = 34, .tm_hour = 12, .tm_mday = 17, .tm_mon = 4, .tm_year = 120, .tm_isdst = -1};
    const utimbuf times{0, std::mktime(&noon)};
    REQUIRE(utime((data / "games/game.bastide").c_str(), &times) == 0);
    const auto [year, month, day, hour, minute] = Library(data.path).list({0, 1}).games.at(0).changed;
    CHECK(std::array{year, month, day, hour, minute} == std::array{2020, 5, 17, 12, 34});
}

}  // namespace bastide::shell
