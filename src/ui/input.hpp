// All that can happen to the interface. Positions are in the pixels that are drawn, from the top left.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ui/geometry.hpp"
#include "ui/thinking.hpp"

namespace bastide {
struct Digest;
struct Progress;
}  // namespace bastide

namespace bastide::ui {

using Seconds = double;

struct LocalTime {
    int year = 0, month = 0, day = 0, hour = 0, minute = 0;
};

/// One comes before each batch of other input, and before each frame.
struct Tick {
    Seconds now = 0;  ///< The steady clock.
    LocalTime today;  ///< The player's own.
};
struct Resized {
    Size pixels;
    float density = 1;  ///< Pixels to a point of the window system, where it says.
};

enum class Button : std::uint8_t { primary, secondary };  ///< A finger is a primary button.
struct PointerMoved {
    Point at;
};
struct PointerPressed {
    Point at;
    Button button = Button::primary;
    bool shift = false;
    bool is_finger = false;
};
struct PointerReleased {
    Point at;
    Button button = Button::primary;
};
/// The pointer left the window, a finger lifted, or a second finger took over: nothing is hovered or pressed.
struct PointerGone {};
struct Scrolled {
    Point at;
    float notches = 0;          ///< Positive away from the user; a trackpad sends fractions.
    std::optional<Point> slid;  ///< How far two fingers moved, where the system tells them from a wheel.
};
struct Pinched {
    Point centre;
    float factor = 1;  ///< Since the last one.
    Point moved;       ///< Of the centre, since the last one.
};

enum class Key : std::uint8_t {
    character,  ///< See `KeyPressed::character`.
    tab,
    enter,
    space,
    escape,
    backspace,
    erase,
    left,
    right,
    up,
    down,
    home,
    end,
    page_up,
    page_down,
    f1,
    f5,
    f11,
};
struct KeyPressed {
    Key key = Key::character;
    char character = 0;  ///< 'a' to 'z', '0' to '9', '+' (for = too), '-' or '.', whatever the keyboard's script.
    bool shift = false;
    bool control = false;  ///< Or Command.
    bool repeat = false;   ///< The key is being held.

    constexpr bool is(char letter) const { return key == Key::character && character == letter && !control; }
};
/// Typed or pasted, as valid UTF-8.
struct TextTyped {
    std::string text;
};
/// What an input method is still putting together, to be shown at the caret. Empty when it has done.
struct TextComposed {
    std::string text;
};
/// A field as it now is, where the system edits it for us, as a browser does. The selection is in bytes.
struct TextEdited {
    std::string text;
    std::size_t anchor = 0, caret = 0;
};

/// A screen reader, or anything else that works a `Reading`, pressed one of its items or moved the focus to it.
struct ItemPressed {
    std::string id;
};
struct ItemFocused {
    std::string id;
};

/// The window's own close button, or its like.
struct CloseAsked {};

/// Settings and bests, by name.
using PreferenceValue = std::variant<bool, int, std::string>;
using PreferenceValues = std::map<std::string, PreferenceValue, std::less<>>;
/// What is stored now, which another copy of the program may have added to.
struct PreferencesRead {
    PreferenceValues values;
};

/// Likewise, one for each name.
struct ProgressRead {
    std::vector<std::shared_ptr<const Progress>> stored;
};

/// Where the texts of a classroom are kept: a teacher's own lessons, what classes handed in, and pupils' work in hand.
enum class Shelf : std::uint8_t { lessons, classes, work };
inline constexpr std::array all_shelves{Shelf::lessons, Shelf::classes, Shelf::work};
struct Paper {
    std::string name;  ///< The stem of its file's name.
    std::string text;
    LocalTime changed;
};
/// Newest first.
struct ShelfRead {
    Shelf shelf{};
    std::vector<Paper> papers;
};

/// Names a saved game to the shell. In the user's data folder it is the stem of the file's name.
struct GameKey {
    std::string name;
    std::size_t seen = 0;  ///< A hash of the file as it was when the game was read from it.
    friend bool operator==(const GameKey& one, const GameKey& other) { return one.name == other.name; }
};
struct GameSaved {
    GameKey key;
    GameKey saved_as;  ///< Differs if the file had to be left as it was, so that the game went to a new one.
    std::optional<std::string> failure;  ///< The system's words.
    bool had_comments = false;           ///< That was why, and not that another program had changed it.
};

/// A file's bytes. Past the limit of a record, only one byte more than the limit is read.
struct FileText {
    std::string name;  ///< For messages.
    std::string text;
    std::optional<std::string> failure;
};
struct SavedGame {
    GameKey key;
    LocalTime changed;
    FileText file;
};
/// Newest first.
struct GamesListed {
    std::size_t first = 0;
    std::size_t total = 0;
    std::vector<SavedGame> games;
};
struct UnfinishedFound {
    std::optional<SavedGame> game;
    bool has_games = false;  ///< Of any kind.
};
struct PastGame {
    LocalTime ended;
    std::shared_ptr<const Digest> digest;
};
struct ResultsRead {
    /// Newest first. None at first, and the very same list for as long as nothing has changed.
    std::shared_ptr<const std::vector<PastGame>> games;
    bool is_whole = false;  ///< If not, it has only the newest.
    std::size_t done = 0;   ///< Of the games that must be replayed.
    std::size_t total = 0;
};
/// Dropped on the window, or chosen after `OpenFile`.
struct FileDropped {
    FileText file;
};
/// The clipboard's text outside a field, or text that was dropped on the window. It is limited as a file is.
struct Pasted {
    std::string text;
};
struct ExportProgressed {
    float done = 0;        ///< From 0 to 1.
    bool is_over = false;  ///< The file is made, or can't be.
};
struct Exported {
    std::string path;
    std::optional<std::string> failure;
};
/// A backup was opened, and what it holds has joined what is here.
struct Restored {
    std::size_t added = 0;    ///< Games.
    std::size_t present = 0;  ///< Games that were here already.
    std::optional<std::string> failure;
    std::size_t lessons = 0;  ///< A teacher's own that were added.
};
/// Deleting or restoring a game, or storing a preference, went wrong.
struct StorageFailed {
    std::string failure;
};

template <class... Kinds, class Variant>
bool is_any(const Variant& input) {
    return (std::holds_alternative<Kinds>(input) || ...);
}

using Input = std::variant<Tick, Resized, PointerMoved, PointerPressed, PointerReleased, PointerGone, Scrolled, Pinched,
                           KeyPressed, TextTyped, TextComposed, TextEdited, ItemPressed, ItemFocused, CloseAsked,
                           PreferencesRead, GameSaved, GamesListed, UnfinishedFound, FileDropped, Pasted, Exported,
                           Restored, StorageFailed, MoveChosen, HintsFound, ReviewProgressed, Reviewed, TryWeighed,
                           ResultsRead, ProgressRead, ShelfRead, ExportProgressed>;

}  // namespace bastide::ui
