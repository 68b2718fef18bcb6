#include "ui/support/driver.hpp"

#include <catch2/catch.hpp>

#include "paint/fonts.hpp"
#include "record/digest.hpp"
#include "ui/app/summary.hpp"

namespace bastide::ui::test {

const TextMeasure& real_fonts() {
    static const auto fonts = paint::Fonts::load();
    if (!fonts) FAIL(fonts.error());
    return *fonts;
}

Driver::Driver(Launch launch, Size pixels) : app_(real_fonts(), std::move(launch)) {
    send(Tick{now_, today});
    send(Resized{pixels});
}

void Driver::send(const Input& input) {
    for (const Effect& effect : update(app_, input)) {
        effects.push_back(effect);
        answer(effect);
    }
}

void Driver::answer(const Effect& effect) {
    if (const auto* save = std::get_if<SaveGame>(&effect)) {
        if (!save_failure) {
            std::erase_if(library, [&](const SavedGame& game) { return game.key == save->key; });
            library.insert(library.begin(), {save->key, {2026, 5, 17, 20, 30}, {save->key.name, save->text}});
        }
        send(GameSaved{save->key, save->key, save_failure});
    } else if (const auto* list = std::get_if<ListGames>(&effect)) {
        GamesListed listed{list->first, library.size()};
        for (std::size_t at = list->first; at < std::min(library.size(), list->first + list->count); ++at)
            listed.games.push_back(library[at]);
        send(listed);
    } else if (std::holds_alternative<FindUnfinished>(effect)) {
        const auto found = std::ranges::find_if(library, [](const SavedGame& saved) {
            const auto game = read_game(saved.file.text);
            return game && game->step() != Step::over && !is_bare_position(game->record());
        });
        send(UnfinishedFound{found == library.end() ? std::nullopt : std::optional(*found), !library.empty()});
    } else if (std::holds_alternative<ReadResults>(effect)) {
        std::vector<PastGame> games;
        for (const SavedGame& saved : library)
            if (const auto game = read_game(saved.file.text))
                if (auto digest = digest_of(*game))
                    games.push_back({saved.changed, std::make_shared<const Digest>(std::move(*digest))});
        send(ResultsRead{std::make_shared<const std::vector<PastGame>>(std::move(games)), true});
    }
}

void Driver::open(ScreenPtr screen) {
    app_.push(std::move(screen));
    send(Tick{now_, today});
}

void Driver::wait(Seconds length) {
    for (const Seconds until = now_ + length; now_ < until;) {
        now_ = std::min(until, std::max(next_frame(app_).value_or(until), now_ + 0.25));
        send(Tick{now_, today});
    }
}

void Driver::key(Key which, bool shift) { send(KeyPressed{.key = which, .shift = shift}); }
void Driver::key(char character, bool control) { send(KeyPressed{.character = character, .control = control}); }
void Driver::type(const std::string& text) { send(TextTyped{text}); }

void Driver::click(Point at) {
    send(PointerPressed{at * app_.scale()});
    send(PointerReleased{at * app_.scale()});
    wait(0.5);
}

void Driver::press(const std::string& id) {
    INFO("pressing " << id << " among: " << text());
    Page shown = page();
    REQUIRE(shown.find(id) != nullptr);
    if (const auto area_number = shown.find(id)->scroll_area) {
        const ScrollArea& area = shown.scroll_areas()[*area_number];
        *area.offset = area.clamped(area.clamped(*area.offset) + shown.find(id)->rect.y - area.view.y);
        shown = page();
    }
    REQUIRE(shown.control_at(shown.find(id)->rect.centre()) == shown.find(id));
    click(shown.find(id)->rect.centre());
}

std::string Driver::text() const { return text_of(view(app_)); }

std::string text_of(const Scene& scene) {
    std::string all;
    for (const Shape& shape : scene.shapes)
        if (const auto* line = std::get_if<Text>(&shape)) all += line->text + ' ';
    for (std::size_t at = 0; (at = all.find("\u00A0", at)) != std::string::npos;) all.replace(at, 2, " ");
    return all;
}

Game Driver::saved() const {
    REQUIRE(!library.empty());
    const auto game = read_game(library.front().file.text);
    REQUIRE(game);
    return *game;
}

}  // namespace bastide::ui::test
