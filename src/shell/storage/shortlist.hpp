#pragma once

#include "shell/storage/game_index.hpp"

namespace bastide::shell {

/// The few saved games that may be unfinished, newest first, so that Continue need not look through them all: those
/// that were played here, and the newest of any that came some other way. It is kept in a file, which is only a cache.
class Shortlist {
public:
    Shortlist(Path file, Path games_folder);
    ~Shortlist();
    Shortlist(const Shortlist&) = delete;
    Shortlist& operator=(const Shortlist&) = delete;

    /// It goes through the folder only if something else has changed that.
    std::vector<std::string> stems(GameIndex& index);
    bool has_games() const { return has_games_; }
    void strike(const std::string& stem);

    /// `before` is the folder's date from before this save.
    void note_saved(const std::string& stem, std::optional<FileDate> before);

private:
    void store();

    Path file_;
    Path games_;
    std::vector<std::string> stems_;
    bool has_games_ = false;
    std::optional<FileDate> folder_date_;  ///< All this holds while the folder has this date.
    std::string stored_;
};

}  // namespace bastide::shell
