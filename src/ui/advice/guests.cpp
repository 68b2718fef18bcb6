// Every table has the clock, the computer's seats and the hints as its guests.
#include "ui/advice/computer_seat.hpp"
#include "ui/advice/hint_card.hpp"
#include "ui/app/screens.hpp"
#include "ui/box/scorekeeper.hpp"
#include "ui/table/match_clock.hpp"
#include "ui/table/table.hpp"

namespace bastide::ui {

ScreenPtr table_screen(std::shared_ptr<Session> session, std::shared_ptr<Guest> guest) {
    Guests guests{std::make_shared<MatchClock>(), std::make_shared<ComputerSeat>(), std::make_shared<HintCard>()};
    if (session->game().terms().kind == GameKind::beside_the_box) guests.push_back(std::make_shared<Scorekeeper>());
    if (guest) guests.push_back(std::move(guest));
    return std::make_unique<Table>(std::move(session), std::move(guests));
}

}  // namespace bastide::ui
