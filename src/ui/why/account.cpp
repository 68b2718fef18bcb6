#include "ui/why/account.hpp"

#include "record/score_sheet.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

std::vector<Receipt> receipts_of(const Game& game) {
    std::vector<Receipt> receipts;
    for (std::size_t moment = 0; moment <= game.now(); ++moment)
        for (const Award& award : game.events(moment).awards) receipts.push_back({award, moment});
    return receipts;
}

Account account_of(const Game& game, std::span<const Receipt> receipts, Seat who) {
    Account account;
    account.total = account.at_start = scores_before_final(game, 0)[who];
    for (Source source : all_sources) {
        Account::Kind kind{source};
        for (std::size_t number = 0; number < receipts.size(); ++number)
            for (const Payment& payment : receipts[number].award.payments) {
                if (receipts[number].award.source != source || payment.seat != who) continue;
                kind.entries.push_back({number, payment.sum});
                kind.points += payment.sum.total();
            }
        account.total += kind.points;
        if (!kind.entries.empty()) account.kinds.push_back(std::move(kind));
    }
    return account;
}

std::string why_question(const Player& player, int points) {
    return say_count("Why does {name} have {count} point?", "Why does {name} have {count} points?", points,
                     {{"name", name_of(player)}});
}

}  // namespace bastide::ui
