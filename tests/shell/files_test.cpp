#include "shell/storage/files.hpp"

#include <sys/stat.h>

#include "scratch.hpp"
#include "shell/storage/exports.hpp"
#include "shell/storage/folders.hpp"

namespace bastide::shell {
namespace {

/// Sets an environment variable for the length of a test.
class Variable {
public:
    Variable(const char* name, const fs::path& value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        setenv(name, value.c_str(), 1);
    }
    ~Variable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;

private:
    const char* name_;
    std::optional<std::string> old_;
};

}  // namespace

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
    SECTION("what a crash left behind is cleared") {
        put(folder / ".bastide-saving", "half a ga");
        CHECK_FALSE(replace_file(folder / "game", "new"));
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
    CHECK(export_file(folder.path, "Ada/Ben", ".png", "one").path == folder / "Ada Ben.png");
    CHECK(export_file(folder.path, "Ada/Ben", ".png", "two").path == folder / "Ada Ben-2.png");
    CHECK(contents(folder / "Ada Ben.png") == "one");
    CHECK(contents(folder / "Ada Ben-2.png") == "two");
    CHECK(export_file(folder / "none", "Ada", ".png", "three").failure);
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
