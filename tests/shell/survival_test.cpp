// What a game lives through: a kill, a full disk, a folder that cannot be written.
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <functional>
#include <thread>

#include "support/sweep.hpp"
#include "table_in_window.hpp"

namespace bastide::shell {
namespace {

using Clock = std::chrono::steady_clock;
using Report = std::function<void()>;

/// Runs `work` in a child process, and kills that a moment after its first report. Says how many came after that one.
std::size_t reports_until_killed(const std::function<void(const Report&)>& work, Clock::duration moment) {
    std::array<int, 2> reports{};
    REQUIRE(pipe(reports.data()) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        work([&] {
            if (write(reports[1], "+", 1) != 1) _exit(1);
        });
        sleep(60);  // Until it is killed, but not for ever if the test has been stopped.
        _exit(1);
    }
    close(reports[1]);
    char report = 0;
    REQUIRE(read(reports[0], &report, 1) == 1);
    std::this_thread::sleep_for(moment);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    std::size_t count = 0;
    while (read(reports[0], &report, 1) == 1) ++count;
    close(reports[0]);
    return count;
}

/// A player who opens the one saved game and goes on with it by keyboard, as fast as the program can follow.
struct HastyPlayer {
    /// Reports once the game is open, and again after each turn. The window is minimised, to spend no time on frames.
    void play(std::size_t turns, const Report& report) {
        Storage storage(data.path);
        const ui::SavedGame saved = storage.library().list({0, 1}).games.at(0);
        Desktop loop(window, fonts, storage, data.path,
                     {.preferences = {{"sound", false}, {"motion", false}},
                      .game = *read_game(saved.file.text),
                      .key = saved.key});
        for (report(); turns > 0; --turns) {
            for (SDL_Event event : {window_event(SDL_WINDOWEVENT_MINIMIZED), key_event(SDLK_TAB),
                                    key_event(SDLK_RETURN), key_event(SDLK_RETURN)})
                SDL_PushEvent(&event);
            loop.advance();
            report();
        }
    }

    void start_again() const { put(file(), write_game(new_game_for_two())); }
    fs::path file() const { return data / "games/game.bastide"; }
    std::vector<Move> saved_moves() const {
        const auto game = read_game(contents(file()));
        REQUIRE(game);
        return game->record().moves;
    }

    Scratch data;
    Window window = open_unseen_window();
    paint::Fonts fonts = std::move(*paint::Fonts::load());
};

}  // namespace

TEST_CASE_METHOD(HastyPlayer, "Killed at 200 random moments of play, a game keeps every turn that ended",
                 "[survival]") {
    constexpr std::size_t most_turns = 4;
    std::vector<Clock::time_point> times;
    start_again();
    play(most_turns, [&] { times.push_back(Clock::now()); });
    const Clock::duration a_turn = (times.back() - times[1]) / (most_turns - 1);

    std::mt19937 dice(7);
    std::size_t turns_ended = 0;
    for (int round = 0; round < sweep(200, 15); ++round) {
        if (round % 10 == 0) start_again();
        const std::vector<Move> before = saved_moves();
        const std::size_t turns = reports_until_killed([&](const Report& report) { play(most_turns, report); },
                                                       a_turn * (dice() % 2000) / 1000);
        std::vector<Move> after = saved_moves();
        CAPTURE(round, turns, before.size(), after.size());
        REQUIRE(after.size() >= before.size() + 2 * turns);
        REQUIRE(after.size() <= before.size() + 2 * (turns + 1));
        after.resize(before.size());
        REQUIRE((after == before));
        REQUIRE(Library(data.path).list({0, 0}).total == 1);
        turns_ended += turns;
    }
    CHECK(turns_ended > 0);
}

TEST_CASE("Killed at 200 moments of saving, the library has its last save or the next, whole", "[survival]") {
    std::vector<std::string> texts;
    for (Game game = new_game_for_two(); game.step() != Step::over; game.play(game.legal_moves().front()))
        texts.push_back(write_game(game));
    const Scratch data;
    const auto save_each = [&](const Report& report) {
        Library library(data.path);
        const ui::GamesListed listed = library.list({0, 1});
        const ui::GameKey key = listed.games.empty() ? ui::GameKey{"game"} : listed.games[0].key;
        for (const std::string& text : texts)
            if (!library.save({key, text}).failure) report();
    };

    std::mt19937 dice(7);
    for (int round = 0; round < sweep(200, 15); ++round) {
        const std::size_t last = reports_until_killed(save_each, std::chrono::microseconds(dice() % 3000));
        const ui::GamesListed listed = Library(data.path).list({0, 5});
        REQUIRE(listed.total == 1);
        const std::string& kept = listed.games[0].file.text;
        REQUIRE((kept == texts.at(last) || kept == texts.at(last + 1)));
    }
}

TEST_CASE_METHOD(TableInWindow, "Play goes on while nothing can be saved, and the next save has it all", "[survival]") {
    play_a_turn();
    const Names files = names_in(data / "games");
    SECTION("on a full disk") {
        const FileSizeLimit limit(100);
        play_a_turn();
    }
    SECTION("in a read-only folder") {
        fs::permissions(data / "games" / *files.begin(), fs::perms::all);
        const ReadOnly folder(data / "games");
        play_a_turn();
    }
    CHECK_THAT(text_in(loop), Catch::Contains("could not be saved"));
    CHECK(newest_save().now() == 2);
    CHECK(names_in(data / "games") == files);

    play_a_turn();
    CHECK_THAT(text_in(loop), !Catch::Contains("could not be saved"));
    CHECK(newest_save().now() == 6);
    CHECK(names_in(data / "games") == files);
}

TEST_CASE_METHOD(TableInWindow, "Every way out tries a failed save again", "[survival]") {
    {
        const FileSizeLimit limit(100);
        for (int turn = 0; turn < 3; ++turn) play_a_turn();
    }
    REQUIRE(Library(data.path).list({0, 0}).total == 0);
    SECTION("closing the window") { send({window_event(SDL_WINDOWEVENT_CLOSE)}); }
    SECTION("a signal") {
        send({{.type = SDL_QUIT}});
        CHECK(loop.loop().store_for_the_last_time().empty());
    }
    CHECK(loop.has_quit());
    CHECK(newest_save().now() == 6);
}

TEST_CASE_METHOD(TableInWindow, "Closing asks while the disk is still full, and another place will do", "[survival]") {
    put(data / "games", "a file where the folder should be");
    play_a_turn();
    send({window_event(SDL_WINDOWEVENT_CLOSE)});
    CHECK_FALSE(loop.has_quit());
    CHECK(loop.loop().store_for_the_last_time().size() == 1);
    send({key_event(SDLK_RETURN)});
    CHECK(loop.has_quit());
    CHECK(read_game(contents(data / "Ada and Ben.bastide"))->now() == 2);
}

}  // namespace bastide::shell
