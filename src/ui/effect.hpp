// All that the interface can ask of the world, as data. The shell does them in order; results come back as `Input`.
#pragma once

#include "bastide/game.hpp"
#include "ui/input.hpp"
#include "ui/scene.hpp"

namespace bastide::ui {

/// Answered by `GameSaved`.
struct SaveGame {
    GameKey key;
    std::string text;
    bool keeps_date = false;  ///< For a new title, which leaves the game where it is in the list.
};
/// Answered by `GamesListed`. Only the games asked for are read, so a long list is as quick as a short one.
struct ListGames {
    std::size_t first = 0;
    std::size_t count = 0;
};
/// Answered by `UnfinishedFound`: the game that Continue opens.
struct FindUnfinished {};
/// Answered by `ResultsRead`: at once with what is known, and again as the saved games are gone through.
struct ReadResults {};
struct DeleteGame {
    GameKey key;
};
/// Undoes `DeleteGame`.
struct RestoreGame {
    GameKey key;
};

/// Changes one value and leaves the others as they are on disk. Answered by `PreferencesRead`.
struct StorePreference {
    std::string name;
    PreferenceValue value;
    bool only_if_higher = false;  ///< For a personal best, which another copy of the program may have raised.
};

/// Joins this to what is stored under its name. It and the next two are answered by `ProgressRead`.
struct StoreProgress {
    std::shared_ptr<const Progress> gain;
};
struct EraseProgress {
    std::string name;
};
struct ReadProgress {};

/// For this and the next, go through `Shelves`.
struct StorePaper {
    Shelf shelf{};
    std::string name;
    std::string text;
};
struct ErasePaper {
    Shelf shelf{};
    std::string name;
};
/// Answered by `ShelfRead`, with whatever another window or a text editor has changed.
struct ReadShelf {
    Shelf shelf{};
};

enum class ExportFormat : std::uint8_t { record, png, pdf, progress, lesson, assignment, csv, text };
/// Writes a file where the user chooses. Answered by `Exported`, unless they think better of it.
struct Export {
    std::string title;  ///< Any text; the shell makes a safe file name of it.
    ExportFormat format = ExportFormat::record;
    std::string text;          ///< For any but a PNG or a PDF.
    std::vector<Scene> pages;  ///< One for a PNG.
};
/// Gives up a PNG or a PDF, which is made as a job that sends `ExportProgressed`.
struct StopExport {};

/// Like `Export`, for one file that holds every game and all settings and progress.
struct BackUp {};
/// Asks the user for a file. Answered by `FileDropped`, or for a backup by `Restored`, unless they choose none.
struct OpenFile {
    bool several = false;  ///< Each comes as a `FileDropped` of its own.
};
/// Answered by `Pasted`, unless a browser will not have it.
struct Paste {};
struct CopyText {
    std::string text;
};

/// Something that has just happened, as whole sentences for a screen reader.
struct Announce {
    std::string text;
};

enum class Sound : std::uint8_t { tile, rotate, figure, home, points, turn, refusal, dragon, success, finale };
struct PlaySound {
    Sound sound = Sound::tile;
    Seconds delay = 0;
    float gain = 1;  ///< From 0 to 1, to multiply its samples by.
};

/// A text field gained the keyboard at this place, in pixels, or with none lost it.
struct WantText {
    std::optional<Rect> field;
};
struct ToggleFullScreen {};
struct Quit {};

using Effect = std::variant<SaveGame, ListGames, FindUnfinished, DeleteGame, RestoreGame, StorePreference, Export,
                            BackUp, OpenFile, Paste, CopyText, Announce, PlaySound, WantText, ToggleFullScreen, Quit,
                            ChooseMove, FindHints, ReviewGame, WeighTry, StopThinking, ReadResults, StoreProgress,
                            EraseProgress, ReadProgress, StorePaper, ErasePaper, ReadShelf, StopExport>;

}  // namespace bastide::ui
