#include "shell/storage/library.hpp"

#include <sys/wait.h>

#include <chrono>
#include <csignal>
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

/// Saves each text in a child process, which is killed a moment after its first. Says how many saves it reported.
std::size_t save_until_killed(const fs::path& folder, const std::vector<std::string>& texts,
                              std::chrono::microseconds moment) {
    std::array<int, 2> reports{};
    REQUIRE(pipe(reports.data()) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        Library library(folder);
        library.list({0, 1});
        for (const std::string& text : texts)
            if (library.save({{"game"}, text}).failure || write(reports[1], "+", 1) != 1) break;
        _exit(0);
    }
    close(reports[1]);
    char report = 0;
    std::size_t saves = read(reports[0], &report, 1);
    std::this_thread::sleep_for(moment);
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    while (read(reports[0], &report, 1) == 1) ++saves;
    close(reports[0]);
    return saves;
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
    CHECK(names_in(data / "not made yet") == Names{"games"});
}

TEST_CASE("A save never overwrites what another copy wrote", "[library]") {
    const Scratch data;
    Library ours(data.path);
    Library theirs(data.path);
    SECTION("when both invent the same key") {}
    SECTION("when both go on with one game") {
        ours.save({{"game"}, "start"});
        theirs.list({0, 1});
    }
    REQUIRE(theirs.save({{"game"}, "their move"}).saved_as.name == "game");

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
    CHECK(page.games[0].changed.year >= 2024);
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

TEST_CASE("Killed at any of 200 moments, the program leaves its last save or the next, whole", "[library]") {
    std::vector<std::string> texts;
    for (Game game = new_game_for_two(); game.step() != Step::over; game.play(game.legal_moves().front()))
        texts.push_back(write_game(game));

    const Scratch data;
    std::mt19937 dice(7);
    for (int round = 0; round < 200; ++round) {
        const std::size_t saves = save_until_killed(data.path, texts, std::chrono::microseconds(dice() % 3000));
        const ui::GamesListed listed = Library(data.path).list({0, 5});
        REQUIRE(listed.total == 1);
        const std::string& kept = listed.games[0].file.text;
        REQUIRE((kept == texts.at(saves - 1) || kept == texts.at(saves)));
    }
}

}  // namespace bastide::shell
