#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <catch2/catch.hpp>
#include <filesystem>
#include <fstream>
#include <optional>
#include <random>
#include <set>
#include <sstream>
#include <string>

#include "bastide/game.hpp"

namespace bastide::shell {

namespace fs = std::filesystem;

/// An empty folder for one test.
struct Scratch {
    Scratch() { fs::create_directory(path); }
    ~Scratch() {
        std::error_code ignored;
        fs::permissions(path, fs::perms::owner_all, ignored);
        fs::remove_all(path, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    fs::path operator/(const fs::path& name) const { return path / name; }

    fs::path path = fs::temp_directory_path() / ("bastide-test-" + std::to_string(std::random_device()()));
};

/// Root may write anywhere, so a test of permissions that runs as root becomes nobody for a while.
class OrdinaryUser {
public:
    OrdinaryUser() {
        if (root_) REQUIRE(seteuid(65534) == 0);
    }
    ~OrdinaryUser() {
        if (root_ && seteuid(0) != 0) std::abort();
    }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;

private:
    bool root_ = geteuid() == 0;
};

/// While it lives, this process may not write in a folder, even if it began as root.
class ReadOnly {
public:
    explicit ReadOnly(fs::path folder) : folder_(std::move(folder)) {
        fs::permissions(folder_,
                        fs::perms::all & ~(fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write));
        user_.emplace();
    }
    ~ReadOnly() {
        user_.reset();
        std::error_code ignored;
        fs::permissions(folder_, fs::perms::owner_all, ignored);
    }
    ReadOnly(const ReadOnly&) = delete;
    ReadOnly& operator=(const ReadOnly&) = delete;

private:
    fs::path folder_;
    std::optional<OrdinaryUser> user_;
};

/// While it lives, the disk is as good as full.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit small{bytes, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &usual_); }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;

private:
    rlimit usual_{};
};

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

inline void put(const fs::path& file, std::string_view text) {
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
}

inline std::string contents(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

using Names = std::set<std::string>;

inline Names names_in(const fs::path& folder) {
    Names names;
    for (const auto& entry : fs::directory_iterator(folder)) names.insert(entry.path().filename().string());
    return names;
}

inline Game new_game_for_two() {
    return *Game::open({.players = {{"Ada", Colour::red}, {"Ben", Colour::blue}}, .seed = 7});
}

}  // namespace bastide::shell
