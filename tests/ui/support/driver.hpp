// Works the interface through `update` and `view`, with no window and with the real fonts.
#pragma once

#include <array>

#include "ui/app/reading.hpp"

namespace bastide::ui::test {

class Driver {
public:
    explicit Driver(Launch launch = {}, Size pixels = {1280, 720});
    /// At the table.
    explicit Driver(Game game, Size pixels = {1280, 720}) : Driver(Launch{.game = std::move(game)}, pixels) {}

    App& app() { return app_; }
    Page page() const { return app_.page(); }

    /// Effects are kept in `effects`; those that save and find games are also answered, from `library`.
    void send(const Input& input);
    void open(ScreenPtr screen);
    /// Lets time pass, with a tick whenever the app asks for one, or else every quarter of a second.
    void wait(Seconds length);
    void key(Key which, bool shift = false);
    void key(char character, bool control = false);
    void type(const std::string& text);
    /// In logical units. Half a second passes afterwards, so that two clicks are never a double click.
    void click(Point at);
    /// Clicks the control with this id, scrolling to it if need be; fails the test if there is none.
    void press(const std::string& id);

    bool has(const std::string& id) const { return page().find(id) != nullptr; }
    /// Every line of text in the scene, joined by spaces.
    std::string text() const;
    bool shows(const std::string& words) const { return text().find(words) != std::string::npos; }
    /// The game that was saved last.
    Game saved() const;

    LocalTime today{2026, 5, 17, 20, 30};
    std::vector<Effect> effects;
    std::vector<SavedGame> library;  ///< Newest first.
    std::optional<std::string> save_failure;

private:
    void answer(const Effect& effect);

    App app_;
    Seconds now_ = 100;
};

const TextMeasure& real_fonts();
/// Every line of text in a scene, each with a space after it, and with no-break spaces made plain.
std::string text_of(const Scene& scene);

/// A new game, and then these moves.
Game game_of(std::size_t players, const Rules& rules, std::initializer_list<const char*> moves = {},
             std::initializer_list<const char*> deck = {});
/// The same game on other terms.
Game on_terms(const Game& game, Terms terms);
/// Seeded random moves, up to the first tile step after `moves` of them.
Game random_game(std::vector<Player> players, const Rules& rules, std::uint32_t seed, std::size_t moves = 1000);
Rules everything();
/// With the Count, the Cult, the titles and both rivers too.
Rules every_box(Edition edition = Edition::third);
std::vector<Player> six_long_names();

/// Text that is cut, overlaps or leaves the window; controls that overlap, leave it, are small or share an id.
std::vector<std::string> layout_faults(const Page& page);
/// Items with no name or the same id, and controls that have no item or come in another order than Tab's.
std::vector<std::string> reading_faults(const App& app);
/// Fails the test on any layout or reading fault of the present screen, at each size and scale that we promise, and in
/// the other languages at the tight sizes. Text that the screen worded as it opened stays as it is.
void check_layout(Driver& driver);
void check_layout_in(Driver& driver, Language language, Size pixels, int scale = 0);

}  // namespace bastide::ui::test
