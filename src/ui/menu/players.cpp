#include "ui/menu/players.hpp"

#include "rules/turn.hpp"
#include "ui/app/aids.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/seat_button.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/refusal_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::size_t start_of_turn(const Game& game) { return game.now() - (game.step() == Step::figure ? 1 : 0); }

class PlayersScreen : public Overlay {
public:
    explicit PlayersScreen(std::shared_ptr<Session> session) : session_(std::move(session)) {}

    void lay_out(const App&, Page& page) override {
        Views rows(session_->game().players().size());
        for (std::size_t number = 0; number < rows.size(); ++number) rows[number] = player_row(seat(number)).high(44);
        dialog(page, say("Players"), 780, column({column(rows, 12), closing_button("done", say("Done"))}, 32));
        page.start_focus_on("done");
    }

private:
    View player_row(Seat who) {
        const Game& game = session_->game();
        const Player& player = game.player(who);
        const std::string number = std::to_string(index(who));
        const auto hand_over = [=, this](App& app, std::optional<Level> computer) {
            Player changed = session_->game().player(who);
            changed.computer = computer;
            session_->set_player(app, who, changed);
        };
        // Solo's seats are one person's, and stay. A computer that a file has put on one can still be relieved.
        const bool is_solo = game.rules().solo;
        // In a match, that would be an aid.
        const bool can_hand_over = (!is_solo || player.computer) && !is_match_in_play(game);
        View fate = row({seat_button("seat " + number, player.computer, hand_over).wide(150).when(can_hand_over),
                         button("leave " + number, say("Leave…"), [=, this](App& app) { ask_to_leave(app, who); },
                                {.tone = Tone::danger, .enabled = game.step() != Step::over, .font = type::note})
                             .wide(100)
                             .when(!is_solo)});
        if (game.state().departed.has(who))
            fate = label(say("This player has left."), type::aside, palette::quiet, Align::centre).wide(258);
        return row({player_view(player, type::name, 32),
                    button("rename " + number, say("Rename"), [=, this](App& app) { ask_name(app, who); },
                           {.icon = art::Icon::pencil, .font = type::note}),
                    fate})
            .about(name_of(player));
    }

    void ask_name(App& app, Seat who) {
        const auto rename = [session = session_, who](App& to, const std::string& name) {
            Player changed = session->game().player(who);
            changed.name = name;
            if (!session->set_player(to, who, changed)) to.notify(say("A player needs a name, so the old one stays."));
        };
        app.push(
            text_entry_screen(say("Rename this player"), session_->game().player(who).name, max_name_length, rename));
    }

    void ask_to_leave(App& app, Seat who) {
        const Game& game = session_->game();
        if (const auto refusal = refusal_between_turns(game, Move::leave(who)))
            return app.notify(describe(*refusal, game.players(), Voice::table));
        app.push(question_screen(
            {say("Leave the game?"),
             is_match_in_play(game)
                 ? say("{name} gives up the match. This can’t be undone.", {{"name", name_of(game.player(who))}})
                 : say("{name}’s pieces go home unscored, their score stands, and the others play on.",
                       {{"name", name_of(game.player(who))}}),
             say("Leave the game"),
             [session = session_, who](App& to) { play_between_turns(to, *session, Move::leave(who)); },
             Tone::danger}));
    }

    std::shared_ptr<Session> session_;
};

}  // namespace

ScreenPtr players_screen(std::shared_ptr<Session> session) {
    return std::make_unique<PlayersScreen>(std::move(session));
}

std::optional<Refusal> refusal_between_turns(const Game& game, Move move) {
    return refusal_of(game.state(start_of_turn(game)), move);
}

void play_between_turns(App& app, Session& session, Move move) {
    const Game& game = session.game();
    if (refusal_between_turns(game, move)) return;
    if (start_of_turn(game) != game.now()) session.replace(app, game.up_to(start_of_turn(game)));
    session.play(app, move);
}

}  // namespace bastide::ui
