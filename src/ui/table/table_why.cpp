// From a score in the panel to its awards.
#include "ui/table/table.hpp"
#include "ui/why/why_screen.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

// The sheet tells of just those points that the panel shows.
void Table::explain_score(App& app, Seat who) {
    if (!allowed_.menu && !allowed_.disclosure.explains()) return app.notify(say("Answer the question first."));
    const bool holds_back = view_.celebration.holds_back();
    std::vector<Receipt> receipts = receipts_of(game());
    std::erase_if(receipts, [&](const Receipt& receipt) {
        const Occasion occasion = receipt.award.occasion;
        if (occasion == Occasion::game_ended) return final_scoring_due_ && receipt.moment == game().now();
        return holds_back && occasion != Occasion::turn_began && receipt.moment > session_->played_from().value_or(0);
    });
    if (const auto due = fairy_point_due(game()); due && !holds_back) receipts.push_back({*due, game().now()});
    app.push(why_screen(game(), std::move(receipts), who));
}

}  // namespace bastide::ui
