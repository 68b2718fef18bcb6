#include "shell/storage/files.hpp"

#include <sys/stat.h>

#include <thread>

#include "scratch.hpp"
#include "shell/desktop/system.hpp"

namespace bastide::shell {

TEST_CASE("Reading takes bounded time and memory", "[files]") {
    const Scratch folder;
    SECTION("a file at the limit is read whole") {
        put(folder / "full", std::string(max_record_bytes, 'x'));
        CHECK(read_file(folder / "full").text.size() == max_record_bytes);
    }
    SECTION("of a huge file, one byte past the limit is read") {
        put(folder / "huge", "{");
        fs::resize_file(folder / "huge", std::uintmax_t{1} << 30);
        CHECK(read_file(folder / "huge").text.size() == max_record_bytes + 1);
    }
    SECTION("a pipe, a device, a folder and a missing file are refused by name") {
        CHECK_THAT(read_file("/dev/zero").failure.value(), Catch::Contains("device"));
        REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
        CHECK_THAT(read_file(folder / "pipe").failure.value(), Catch::Contains("pipe"));
        CHECK_THAT(read_file(folder.path).failure.value(), Catch::Contains("folder"));
        CHECK_THAT(read_file(folder / "none").failure.value(), Catch::Contains("No such file"));
    }
}

TEST_CASE("Replacing a file changes only its contents", "[files]") {
    const Scratch folder;
    put(folder / "game", "old");
    SECTION("it keeps its permissions") {
        const auto mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
        fs::permissions(folder / "game", mode);
        CHECK_FALSE(replace_file(folder / "game", "new"));
        CHECK(fs::status(folder / "game").permissions() == mode);
    }
    SECTION("a link stays a link, even to a file that is not there yet") {
        if (GENERATE(false, true)) fs::remove(folder / "game");
        fs::create_symlink("game", folder / "link");
        CHECK_FALSE(replace_file(folder / "link", "new"));
        CHECK(fs::is_symlink(folder / "link"));
        fs::remove(folder / "link");
    }
    SECTION("it keeps its group") {
        const gid_t group = geteuid() == 0 ? 4321 : getegid();
        REQUIRE(chown((folder / "game").c_str(), -1, group) == 0);
        CHECK_FALSE(replace_file(folder / "game", "new"));
        struct stat after {};
        REQUIRE(stat((folder / "game").c_str(), &after) == 0);
        CHECK(after.st_gid == group);
    }
    CHECK(contents(folder / "game") == "new");
    CHECK(names_in(folder.path) == Names{"game"});
}

TEST_CASE("A write that fails says why and leaves the old file whole", "[files]") {
    const OrdinaryUser user;
    const Scratch folder;
    put(folder / "game", "old");
    SECTION("past the limit on file sizes") {
        const Failure failure = (FileSizeLimit(100), replace_file(folder / "game", std::string(1000, 'x')));
        CHECK(failure == "File too large");
    }
    SECTION("when the folder or the file is read-only") {
        const fs::path locked = GENERATE(false, true) ? folder.path : folder / "game";
        fs::permissions(locked, fs::perms::owner_read | fs::perms::owner_exec);
        CHECK(replace_file(folder / "game", "new") == "Permission denied");
    }
    CHECK(contents(folder / "game") == "old");
    CHECK(names_in(folder.path) == Names{"game"});
}

TEST_CASE("A pipe or a loop of links is not replaced by a file", "[files]") {
    const Scratch folder;
    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    fs::create_symlink("loop", folder / "loop");
    CHECK(replace_file(folder / "pipe", "new"));
    CHECK(replace_file(folder / "loop", "new"));
    CHECK(fs::is_fifo(folder / "pipe"));
    CHECK(fs::is_symlink(folder / "loop"));
}

TEST_CASE("An export never overwrites", "[exports]") {
    const Scratch folder;
    CHECK(write_new_file(folder.path, "Ada Ben", ".png", "one").path == folder / "Ada Ben.png");
    CHECK(write_new_file(folder.path, "Ada Ben", ".png", "two").path == folder / "Ada Ben-2.png");
    CHECK(contents(folder / "Ada Ben.png") == "one");
    CHECK(contents(folder / "Ada Ben-2.png") == "two");
    CHECK(write_new_file(folder / "none", "Ada", ".png", "three").failure);
}

TEST_CASE("Machines that share a folder and no lock each hand in their own bytes", "[exports]") {
    const Scratch folder;
    constexpr int each = 20;
    std::array<std::vector<ui::Exported>, 4> handed;
    const auto bytes_of = [](std::size_t pupil) { return std::string(50'000, static_cast<char>('a' + pupil)); };
    {
        std::vector<std::jthread> machines;
        for (std::size_t pupil = 0; pupil < handed.size(); ++pupil)
            machines.emplace_back([&, pupil] {
                for (int count = 0; count < each; ++count)
                    handed[pupil].push_back(write_new_file(folder.path, "Position", ".png", bytes_of(pupil)));
            });
    }
    CHECK(names_in(folder.path).size() == handed.size() * each);
    for (std::size_t pupil = 0; pupil < handed.size(); ++pupil)
        for (const ui::Exported& file : handed[pupil])
            REQUIRE((!file.failure && contents(file.path) == bytes_of(pupil)));
}

TEST_CASE("A hand-in folder, which can be written but not read, takes a file", "[exports]") {
    const OrdinaryUser user;
    const Scratch folder;
    REQUIRE(chmod(folder.path.c_str(), 01333) == 0);
    CHECK_FALSE(FolderLock(folder.path).error());
    CHECK_FALSE(write_new_file(folder.path, "Ada", ".png", "one").failure);
    CHECK_FALSE(replace_file(folder / "Ada.png", "two"));
    CHECK(contents(folder / "Ada.png") == "two");
}

TEST_CASE("An empty or relative XDG_DATA_HOME is ignored", "[files]") {
    const Variable home("HOME", "/home/ada");
    const std::string given = GENERATE("", "data", "./data", "/data");
    const Variable variable("XDG_DATA_HOME", given);
    CHECK(data_folder() == (given == "/data" ? "/data/bastide" : "/home/ada/.local/share/bastide"));
}

TEST_CASE("Exports go to the Documents folder, by any name, or else home", "[exports]") {
    const Scratch home;
    const Variable home_variable("HOME", home.path);
    const Variable config_variable("XDG_CONFIG_HOME", "");
    CHECK(documents_folder() == home.path);
    fs::create_directory(home / "Documents");
    CHECK(documents_folder() == home / "Documents");
    fs::create_directory(home / "Meine Dokumente");
    put(home / ".config/user-dirs.dirs", "# A comment\nXDG_DOCUMENTS_DIR=\"$HOME/Meine Dokumente\"\n");
    CHECK(documents_folder() == home / "Meine Dokumente");
}

}  // namespace bastide::shell
