// Input to `update`. The first byte says where the program starts, and each two after it are something that happens.
#include <cmath>
#include <deque>

#include "ai/advice/review.hpp"
#include "ai/opponent.hpp"
#include "fuzz.hpp"
#include "ui/app/screens.hpp"
#include "ui/learn/course.hpp"

namespace bastide::fuzz {
namespace {

using namespace ui;

/// Real fonts would take most of the time, and are no code of ours.
class EvenLetters : public TextMeasure {
public:
    float width(std::string_view text, Font font, float) const override { return 0.45F * font.size * text.size(); }
};

Game game_after(std::size_t moves, std::vector<Player> players, const Rules& rules) {
    Game game = *Game::open({.players = std::move(players), .rules = rules, .seed = 3});
    for (Dice dice(moves); game.step() != Step::over && game.now() < moves;) {
        const std::vector<Move> legal = game.legal_moves();
        game.play(legal[dice.below(legal.size())]);
    }
    return game;
}

const std::vector<Game>& sample_games() {
    static const std::vector<Game> games = [] {
        Rules all;
        for (Expansion expansion : all_expansions) all.expansions.add(expansion);
        const std::vector<Player> two{{"%s{}\x1b[2J", Colour::red}, {"../🏰", Colour::blue}};
        const std::vector<Player> rivals{{"Ada", Colour::green}, {"Ben", Colour::black, Level::apprentice}};
        Game ended = game_after(8, two, {});
        ended.play({.kind = MoveKind::end});
        return std::vector{game_after(0, two, {}),
                           game_after(70, two, all),
                           game_after(9, rivals, all),
                           game_after(12, {two[0]}, {.edition = Edition::first}),
                           ended,
                           game_after(10, {two[0], two[1], rivals[0]}, {.solo = true})};
    }();
    return games;
}

/// Stands in for the shell: answers each effect at once, and checks what is saved and shown.
class Rehearsal {
public:
    explicit Rehearsal(std::uint8_t start) {
        const std::vector<Game>& games = sample_games();
        switch (const std::size_t place = start % (course().size() + 12)) {
            case 0: break;
            case 1: app_.push(setup_screen()); break;
            case 2: app_.push(library_screen()); break;
            case 3: app_.push(quiz_screen()); break;
            case 4: app_.push(workbench_screen()); break;
            case 5: app_.push(workbench_screen(games[2])); break;
            case 6: app_.push(timeline_screen(games[3])); break;
            default: place < 12 ? open_game(app_, games.at(place - 7)) : app_.push(lesson_screen(place - 12));
        }
        send(Tick{now_});
    }

    void act(std::uint8_t what, std::uint8_t how) {
        constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789+-";
        constexpr std::array texts{"7",         "Ada",  "%s{}{name}", " ",
                                   "e\u0301🏰", "../x", "0,0",        "99999999999999999999999"};
        const Point at{(how % 16 - 0.5F) * 90, (how / 16 % 16 - 0.5F) * 50};
        const bool flag = how >= 128;
        switch (what % 16) {
            case 0: return send(PointerMoved{at});
            case 1: return send(PointerPressed{at, static_cast<Button>(what / 16 % 2)});
            case 2: return send(PointerReleased{at, static_cast<Button>(what / 16 % 2)});
            case 3: return send(Scrolled{at, what / 16 % 16 - 7.5F});
            case 4: return send(how == 0 ? Input(PointerGone{}) : Pinched{at, (what + 1) / 100.F, {5, -5}});
            case 5: return send(KeyPressed{.key = static_cast<Key>(1 + how % index(Key::f11)), .shift = flag});
            case 6: return send(KeyPressed{.character = letters[how % letters.size()], .control = flag});
            case 7: return send(TextTyped{texts[how % texts.size()]});
            case 8: return send(Resized{{how % 16 * 260.F, how / 16 % 16 * 150.F}, 1.F + what / 16 % 3});
            case 9: return send(KeyPressed{.key = Key::tab});
            case 10: return send(KeyPressed{.key = Key::enter});
            case 11: return send(Tick{now_ += how / 16.0});
            case 12: return click(at);
            default: return click_control(how);
        }
    }

    void expect_drawable() const {
        const Scene scene = view(app_);
        expect(!scene.shapes.empty(), "there is something to see");
        for (const Shape& shape : scene.shapes) {
            if (const auto* line = std::get_if<Text>(&shape)) {
                expect(is_plain(line->text), "what is shown is plain text");
                expect(std::isfinite(line->baseline.length() + line->font.size), "text has a place and a size");
            } else if (const auto* sprite = std::get_if<Sprite>(&shape)) {
                expect(std::isfinite(sprite->rect.centre().length()), "a picture has a place and a size");
            }
        }
    }

private:
    void click(Point at) {
        send(PointerPressed{at});
        send(PointerReleased{at});
        send(Tick{now_ += 0.5});
    }
    void click_control(std::size_t number) {
        const Page page = app_.page();
        const std::vector<Control>& controls = page.controls();
        if (!controls.empty()) click(controls[number % controls.size()].rect.centre() * page.scale());
    }

    void send(const Input& input) {
        for (std::deque inbox{input}; !inbox.empty(); inbox.pop_front())
            for (const Effect& effect : update(app_, inbox.front()))
                if (auto reply = std::visit([&](const auto& asked) { return answer(asked); }, effect))
                    inbox.push_back(std::move(*reply));
    }

    static std::optional<Input> answer(const auto&) { return std::nullopt; }
    std::optional<Input> answer(const SaveGame& save) {
        const auto game = read_game(save.text);
        expect(game && write_game(*game) == save.text, "what is saved reads the same");
        saved_ = {save.key, {}, {save.key.name, save.text}};
        return GameSaved{save.key, save.key};
    }
    std::optional<Input> answer(const ListGames& list) {
        if (list.first > 0) return GamesListed{list.first, 2};
        return GamesListed{0, 2, {saved_, {{"damaged"}, {}, {"damaged", "{"}}}};
    }
    static std::optional<Input> answer(const Export& wanted) {
        if (wanted.format == ExportFormat::record) expect(static_cast<bool>(read_game(wanted.text)), "an export opens");
        return Exported{wanted.title};
    }
    static std::optional<Input> answer(const ChooseMove& wanted) {
        const auto& [state, drawn, seed] = wanted.situation;
        return MoveChosen{wanted.ticket, ai::choose(Level::apprentice, *state, drawn, {.simulations = 1}).moves()};
    }
    static std::optional<Input> answer(const FindHints& wanted) {
        const auto& [state, drawn, seed] = wanted.situation;
        return HintsFound{wanted.ticket,
                          std::make_shared<std::vector<ai::Hint>>(ai::find_hints(*state, drawn, {.simulations = 1}))};
    }
    static std::optional<Input> answer(const ReviewGame& wanted) {
        if (wanted.game->now() > 20) return ReviewProgressed{wanted.ticket, 1, 2};  // a long one would take seconds
        return Reviewed{wanted.ticket, std::make_shared<ai::Review>(*ai::review(*wanted.game, {.simulations = 1}))};
    }

    EvenLetters letters_;
    App app_{letters_, {}};
    Seconds now_ = 1;
    SavedGame saved_{{"sample"}, {}, {"sample", write_game(sample_games()[3])}};
};

}  // namespace

void try_input(std::string_view input) {
    if (input.empty()) return;
    Rehearsal rehearsal(input[0]);
    for (std::size_t at = 1; at + 1 < input.size(); at += 2) {
        rehearsal.act(input[at], input[at + 1]);
        rehearsal.expect_drawable();
    }
}

}  // namespace bastide::fuzz
