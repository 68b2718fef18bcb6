#pragma once

#include <map>

#include "shell/storage/shortlist.hpp"
#include "ui/effect.hpp"

namespace bastide::shell {

/// The saved games: games/KEY.bastide in the user's data folder, which other copies of the program may be using too.
class Library {
public:
    explicit Library(const Path& data_folder);

    /// A key for saving to a file of the user's choice, which held `text` when we looked.
    ui::GameKey adopt(const Path& file, std::string_view text);

    /// Never overwrites what the game did not stem from, nor a file with comments: then the game goes to a new key.
    ui::GameSaved save(const ui::SaveGame& game);
    ui::GamesListed list(ui::ListGames page);
    /// It costs the same however many games there are.
    ui::UnfinishedFound find_unfinished();

    struct Kept {
        std::string stem;
        FileDate changed;
        std::string text;
    };
    /// Every game, for a backup. The error names a file that could not be read.
    Result<std::vector<Kept>, std::string> all();
    /// Under its own name, or the next that is free.
    Failure add(const Kept& game);

    /// Moves the game to the trash folder.
    Failure remove(const ui::GameKey& key);
    Failure restore(const ui::GameKey& key);

private:
    Path file_of(const ui::GameKey& key) const;
    ui::SavedGame read(const std::string& stem, FileDate changed) const;
    Failure write(const ui::SaveGame& game);
    ui::GameSaved save_apart(const ui::SaveGame& game);

    Path games_;
    Path trash_;
    GameIndex index_{games_};
    Shortlist shortlist_;
    std::map<std::string, Path> adopted_;
    std::map<std::string, Path> trashed_;
    std::map<std::string, std::size_t> written_;  ///< A hash of what we last wrote to each file.
};

}  // namespace bastide::shell
