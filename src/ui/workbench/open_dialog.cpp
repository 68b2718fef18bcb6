#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/screens.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/edits.hpp"
#include "ui/workbench/positions.hpp"

namespace bastide::ui::workbench {
namespace {

class OpenDialog : public Dialog {
public:
    explicit OpenDialog(std::function<void(App&, const Record&)> open) : open_(std::move(open)) {
        std::vector<Game> games = shipped_positions();
        games.insert(games.begin(), *Game::open(empty_table()));
        for (const Game& game : games) offers_.push_back({game.record(), Tableau(game.state(), game.players())});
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
        Record record;
        Tableau tableau;
    };

    void lay_out_offer(Page& page, Rect rect, std::size_t number) {
        const Offer& offer = offers_[number];
        button(page, "position " + std::to_string(number), rect, "", [this, &offer](App& app) {
            app.pop();
            open_(app, offer.record);
        });
        rect = rect.inset(12, 8);
        const bool is_empty = offer.tableau.tiles().empty();
        page.label(rect.cut_bottom(28, 8), is_empty ? say("An empty table") : offer.record.title, type::body,
                   palette::ink, Align::centre);
        if (is_empty)
            icon(page, art::Icon::plus, rect.centre(), 48, palette::rule);
        else
            draw_fitted(page, rect.inset(0, 4), offer.tableau, 72);
    }

    std::function<void(App&, const Record&)> open_;
    std::vector<Offer> offers_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr open_dialog(std::function<void(App&, const Record&)> open) {
    return std::make_unique<OpenDialog>(std::move(open));
}

}  // namespace bastide::ui::workbench
