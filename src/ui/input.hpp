// All that can happen to the interface. Positions are in the pixels that are drawn, from the top left.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "bastide/move.hpp"
#include "ui/geometry.hpp"

namespace bastide::ai {
struct Hint;
struct Review;
}  // namespace bastide::ai

namespace bastide::ui {

using Seconds = double;

/// The steady clock. One comes before each batch of other input, and before each frame.
struct Tick {
    Seconds now = 0;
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
};
struct PointerReleased {
    Point at;
    Button button = Button::primary;
};
/// The pointer left the window, a finger lifted, or a second finger took over: nothing is hovered or pressed.
struct PointerGone {};
struct Scrolled {
    Point at;
    float notches = 0;  ///< Positive away from the user; a trackpad sends fractions.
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
    f11,
};
struct KeyPressed {
    Key key = Key::character;
    char character = 0;  ///< 'a' to 'z', '0' to '9', '+' (for = too) or '-', whatever the keyboard's script.
    bool shift = false;
    bool control = false;  ///< Or Command.
    bool repeat = false;   ///< The key is being held.

    constexpr bool is(char letter) const { return key == Key::character && character == letter && !control; }
};
/// Typed or pasted, as valid UTF-8.
struct TextTyped {
    std::string text;
};

/// Settings and progress, by name.
using PreferenceValue = std::variant<bool, int, std::string>;
using PreferenceValues = std::map<std::string, PreferenceValue, std::less<>>;
/// What is stored now, which another copy of the program may have added to.
struct PreferencesRead {
    PreferenceValues values;
};

/// Names a saved game to the shell. In the user's data folder it is the stem of the file's name.
struct GameKey {
    std::string name;
    friend bool operator==(const GameKey&, const GameKey&) = default;
};
struct GameSaved {
    GameKey key;
    GameKey saved_as;  ///< Differs if another program had changed the file, so that the game went to a new one.
    std::optional<std::string> failure;  ///< The system's words.
};

/// A file's bytes. Past the limit of a record, only one byte more than the limit is read.
struct FileText {
    std::string name;  ///< For messages.
    std::string text;
    std::optional<std::string> failure;
};
struct LocalTime {
    int year = 0, month = 0, day = 0, hour = 0, minute = 0;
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
/// Dropped on the window.
struct FileDropped {
    FileText file;
};
struct Exported {
    std::string path;
    std::optional<std::string> failure;
};
/// Deleting or restoring a game, or storing a preference, went wrong.
struct StorageFailed {
    std::string failure;
};

/// Ties an answer to the thinking that was asked for.
enum class Ticket : std::uint32_t {};
struct MoveChosen {
    Ticket ticket{};
    std::vector<Move> moves;  ///< A placement and its figure move, or a single move.
};
struct HintsFound {
    Ticket ticket{};
    std::shared_ptr<const std::vector<ai::Hint>> hints;  ///< At least one, the best first.
};
struct ReviewProgressed {
    Ticket ticket{};
    std::size_t done = 0;
    std::size_t total = 0;
};
struct Reviewed {
    Ticket ticket{};
    std::shared_ptr<const ai::Review> review;
};

using Input = std::variant<Tick, Resized, PointerMoved, PointerPressed, PointerReleased, PointerGone, Scrolled, Pinched,
                           KeyPressed, TextTyped, PreferencesRead, GameSaved, GamesListed, FileDropped, Exported,
                           StorageFailed, MoveChosen, HintsFound, ReviewProgressed, Reviewed>;

}  // namespace bastide::ui
