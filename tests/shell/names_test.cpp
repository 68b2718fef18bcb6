// A name stays plain text in a saved game, in the name of a file, and in the window.
#include "record/text.hpp"
#include "shell/storage/safe_name.hpp"
#include "table_in_window.hpp"

namespace bastide::shell {

TEST_CASE("Any title makes a harmless file name", "[names]") {
    CHECK(safe_file_name("Zoë, Ben and 明") == "Zoë, Ben and 明");
    CHECK(safe_file_name("../x") == "x");
    CHECK(safe_file_name("%s{} a/b\\c:d") == "s a b c d");
    CHECK(safe_file_name("--help") == "help");
    CHECK(safe_file_name("a\x1b\n\xff") == "a\uFFFD\uFFFD\uFFFD");
    CHECK(safe_file_name("a\u202Egnp\u202C") == "a\uFFFDgnp\uFFFD");
    CHECK(safe_file_name(" .. ") == "Bastide");
    for (const std::string device : {"Con", "NUL", "com1", "LPT²"})
        CHECK(safe_file_name(device + ". ") == "Bastide " + device);
    CHECK(safe_file_name("Comet") == "Comet");
    std::string castles;
    for (int count = 0; count < 300; ++count) castles += "🏰";
    CHECK(safe_file_name(castles).size() < 240);
}

TEST_CASE("An awkward name is saved as it is, and is exported inside the folder", "[names]") {
    const std::string name = GENERATE("%s{}%n", "../x", "/x", "\x1b]0;x\x07", "🏰", "NUL", "a\u202Eb\u202C", "\"},\\");
    const Scratch folder;
    const std::string record = write_game(*Game::open({.players = {{name, Colour::red}}, .title = name}));
    CHECK(record.find('\x1b') == std::string::npos);

    fs::create_directory(folder / "documents");
    const Path file =
        path_of(write_new_file(folder / "documents", safe_file_name(name), record_extension, record).path);
    CHECK(file.parent_path() == folder / "documents");
    CHECK(names_in(folder.path) == Names{"documents"});
    CHECK(plain_text(name_of(file)) == name_of(file));
    const Record read = read_game(read_file(file).text)->record();
    CHECK(read.players.at(0).name == name);
    CHECK(read.title == name);
}

TEST_CASE_METHOD(TableInWindow, "Names reach neither the window's title nor a saved game's file name", "[names]") {
    const std::vector<Player> players{{"../x%s{}", Colour::red}, {"\x1b]0;x\x07🏰", Colour::blue}};
    put(data / "dropped", write_game(*Game::open({.players = players, .title = "../NUL"})));
    send({drop_event((data / "dropped").c_str())});
    play_a_turn();
    CHECK(newest_save().players() == players);
    CHECK_THAT(*names_in(data / "games").begin(), Catch::Matches(R"(game-[0-9a-f]{16}\.bastide)"));
    CHECK(SDL_GetWindowTitle(SDL_RenderGetWindow(window.renderer())) == std::string("Bastide"));
}

TEST_CASE("A saved game may have any name that the file system allows", "[names]") {
    const std::string stem = GENERATE("Zoë 🏰", "caf\xe9", "%s{}", "-x.y");
    const Scratch data;
    put(data / "games" / (stem + ".bastide"), "start");
    Library library(data.path);
    library.save({library.list({0, 1}).games.at(0).key, "a move"});
    CHECK(contents(data / "games" / (stem + ".bastide")) == "a move");
}

}  // namespace bastide::shell
