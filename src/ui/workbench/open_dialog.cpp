#include "ui/app/screens.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/positions.hpp"

namespace bastide::ui::workbench {
namespace {

class OpenDialog : public Dialog {
public:
    OpenDialog() {
        offers_.emplace_back();
        for (const Game& game : shipped_positions()) offers_.emplace_back(Offer{game, {game.state(), game.players()}});
    }

    void lay_out(const App& /*app*/, Page& page) override {
        constexpr int columns = 3;
        constexpr float height = 212;
        Rect inside = dialog(page, say("Open a position"), {920, 608});
        const Rect foot = inside.cut_bottom(button_height, 10);
        const float rows = std::ceil(static_cast<float>(offers_.size()) / columns);
        Rect rest = page.begin_scroll(inside, rows * (height + 12), scroll_);
        Rect row;
        for (std::size_t number = 0; number < offers_.size(); ++number) {
            if (number % columns == 0) row = rest.cut_top(height, 12);
            lay_out_offer(page, row.column(static_cast<int>(number % columns), columns, 12), number);
        }
        page.end_scroll();
        button(page, "saved", Rect::around(foot.centre(), 340, button_height), say("Your saved games and positions"),
               [](App& app) { app.replace(library_screen()); }, {.icon = art::Icon::book});
        page.start_focus_on("position 0");
    }

private:
    struct Offer {
        Game game;
        Tableau tableau;
    };

    void lay_out_offer(Page& page, Rect rect, std::size_t number) {
        const std::optional<Offer>& offer = offers_[number];
        button(page, "position " + std::to_string(number), rect, "", [&offer](App& app) {
            app.pop();
            app.replace(offer ? workbench_screen(offer->game) : workbench_screen());
        });
        rect = rect.inset(12, 8);
        page.label(rect.cut_bottom(28, 8), offer ? offer->game.record().title : say("An empty table"), type::body,
                   palette::ink, Align::centre);
        if (offer)
            draw_fitted(page, rect.inset(0, 4), offer->tableau, 72);
        else
            icon(page, art::Icon::plus, rect.centre(), 48, palette::rule);
    }

    std::vector<std::optional<Offer>> offers_;  // none for the empty table
    float scroll_ = 0;
};

}  // namespace

ScreenPtr open_dialog() { return std::make_unique<OpenDialog>(); }

}  // namespace bastide::ui::workbench
