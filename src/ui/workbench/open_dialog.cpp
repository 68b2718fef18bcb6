#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/positions.hpp"

namespace bastide::ui::workbench {
namespace {

class OpenDialog : public Overlay {
public:
    explicit OpenDialog(std::function<void(App&, ScreenPtr)> open) : open_(std::move(open)) {
        offers_.emplace_back();
        for (const Game& game : shipped_positions()) offers_.emplace_back(Offer{game, {game.state(), game.players()}});
    }

    void lay_out(const App& /*app*/, Page& page) override {
        Views cards;
        for (const std::optional<Offer>& offer : offers_) cards.push_back(card(offer, cards.size()));
        const Action saved = [](App& app) { app.replace(library_screen()); };
        dialog(
            page, say("Open a position"), 920,
            column({scrolling(grid(std::move(cards), 3, 12), scroll_),
                    button("saved", say("Your saved games and positions"), saved, {.icon = art::Icon::book}).centred()},
                   12));
        page.start_focus_on("position 0");
    }

private:
    struct Offer {
        Game game;
        Tableau tableau;
    };

    View card(const std::optional<Offer>& offer, std::size_t number) const {
        const Action open = [this, &offer](App& app) {
            app.pop();
            open_(app, offer ? workbench_screen(offer->game) : workbench_screen());
        };
        return button(
            {"position " + std::to_string(number), {}, open},
            column({(offer ? fitted_view(offer->tableau, 72) : icon(art::Icon::plus, 48, palette::rule)).high(156),
                    label(offer ? offer->game.record().title : say("An empty table"), type::body, palette::ink,
                          Align::centre)},
                   12)
                .padded(12, 10));
    }

    std::function<void(App&, ScreenPtr)> open_;
    std::vector<std::optional<Offer>> offers_;  // none for the empty table
    float scroll_ = 0;
};

}  // namespace

ScreenPtr open_dialog(std::function<void(App&, ScreenPtr)> open) {
    return std::make_unique<OpenDialog>(open ? std::move(open) : &App::replace);
}

}  // namespace bastide::ui::workbench
