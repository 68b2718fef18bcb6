#pragma once

#include <map>

#include "shell/storage/game_index.hpp"
#include "ui/effect.hpp"

namespace bastide::shell {

/// The saved games: games/KEY.bastide in the user's data folder, which other copies of the program may be using too.
class Library {
public:
    explicit Library(const Path& data_folder);

    /// A key for saving to a file of the user's choice, which held `text` when we looked.
    ui::GameKey adopt(const Path& file, std::string_view text);

    /// Never overwrites what we have not seen: then the game goes to a new key.
    ui::GameSaved save(const ui::SaveGame& game);
    ui::GamesListed list(ui::ListGames page);

    /// Moves the game to the trash folder.
    Failure remove(const ui::GameKey& key);
    Failure restore(const ui::GameKey& key);

private:
    Path file_of(const ui::GameKey& key) const;
    bool may_overwrite(const ui::GameKey& key) const;
    Failure write(const ui::GameKey& key, std::string_view text);
    ui::GameSaved save_apart(const ui::SaveGame& game);

    Path games_;
    Path trash_;
    GameIndex index_{games_};
    std::map<std::string, Path> adopted_;
    std::map<std::string, Path> trashed_;
    std::map<std::string, std::size_t> seen_;  ///< A hash of what each file held when we first read or last wrote it.
};

}  // namespace bastide::shell
