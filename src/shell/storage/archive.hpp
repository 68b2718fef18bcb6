#pragma once

#include <unordered_map>
#include <vector>

#include "shell/storage/files.hpp"

namespace bastide::shell {

/// The results of all the saved games. It goes through them a slice at a time, so that no frame waits for it, and
/// replays only those that it has not met with this name, date and size. What it has met is kept in a file, which
/// is only a cache.
class Archive {
public:
    using Duration = std::chrono::steady_clock::duration;
    static constexpr std::chrono::milliseconds slice{3};

    Archive(Path file, Path games_folder) : file_(std::move(file)), games_(std::move(games_folder)) {}
    ~Archive() { store(); }
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;

    /// Begins to go through the folder anew, and gives what is known after one slice.
    ui::ResultsRead begin();
    bool is_busy() const { return is_busy_; }
    /// Does at least one step. It has news at the end, and now and then on the way.
    std::optional<ui::ResultsRead> work(Duration length = slice);

private:
    using Stamp = std::uint64_t;
    struct Known {
        std::shared_ptr<const Digest> digest;  ///< None for a game that does not count.
        std::string line;                      ///< As in the cache.
        std::optional<ui::LocalTime> ended;
    };
    struct File {
        FileDate changed;
        Stamp stamp = 0;
        std::size_t name = 0;  ///< In `names`.
    };
    /// One way through the folder.
    struct Pass {
        std::optional<std::vector<std::string>> names;
        std::size_t stamped = 0;
        std::vector<File> files;  ///< Newest first, once all are stamped.
        std::size_t taken = 0;
        std::size_t unknown = 0;
        std::size_t replayed = 0;
        std::vector<ui::PastGame> games;
    };

    void step();
    void load_line();
    void stamp_file();
    void take_file();
    void finish();
    void store();
    ui::ResultsRead news() const;

    Path file_;
    Path games_;
    std::optional<std::string> unloaded_;  ///< The cache's text, from when it is read until it is all taken in.
    std::size_t loaded_to_ = 0;
    std::unordered_map<Stamp, Known> known_;
    std::size_t unstored_ = 0;

    bool is_busy_ = false;
    Pass pass_;
    std::shared_ptr<const std::vector<ui::PastGame>> shown_;
    bool shows_all_ = false;
    std::chrono::steady_clock::time_point last_news_;
};

}  // namespace bastide::shell
