// The result of a finished game.
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/app/summary.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/result/milestones.hpp"
#include "ui/result/score_graph.hpp"
#include "ui/result/standings.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string winners_words(const Game& game, Set<Seat> winners) {
    const int points = std::ranges::max(game.scores());
    if (winners.size() > 2) return say("{count} players share the win!", {{"count", winners.size()}});
    const std::string names = names_of(winners, credited_players(game));
    if (winners.size() == 2) return say("{names} share the win!", {{"names", names}});
    return say_count("{name} wins with {count} point!", "{name} wins with {count} points!", points, {{"name", names}});
}

std::string practice_words(const Game& game, int best, bool is_fresh) {
    const int points = game.scores()[0];
    const std::initializer_list<Named> facts{{"name", name_of(credited_players(game).front())}, {"best", best}};
    if (counts_for_best(game) && points > best && is_fresh)
        return say_count("{count} point: a new personal best!", "{count} points: a new personal best!", points);
    if (counts_for_best(game) && best > 0 && points <= best)
        return say_count("{count} point. Your best with these rules is {best}.",
                         "{count} points. Your best with these rules is {best}.", points, facts);
    return say_count("{name} scores {count} point.", "{name} scores {count} points.", points, facts);
}

void ask_for_rematch(App& app, const Game& game) {
    const auto play_again = [game](App& to, std::size_t chosen) {
        Record record = game.branch_at(0).record();
        record.title.clear();
        for (std::size_t player = record.players.size(); !record.position && player-- > 0;)
            if (game.state().departed.has(seat(player)))
                record.players.erase(record.players.begin() + static_cast<std::ptrdiff_t>(player));
        if (chosen == 0) {
            record.seed = to.random_seed();
            record.deck.clear();
        }
        auto again = Game::open(std::move(record));
        if (!again) return to.warn(describe(again.error()));
        start_game(to, std::move(*again));
    };
    app.push(picker_screen(say("Rematch"),
                           {{art::IconPicture{art::Icon::bag, palette::ink}, say("A new deal"),
                             say("The same players and rules, with the tiles shuffled.")},
                            {art::IconPicture{art::Icon::rotate, palette::ink}, say("The same deal"),
                             say("The tiles come in the same order again.")}},
                           std::nullopt, play_again));
}

class ResultScreen : public Screen {
public:
    explicit ResultScreen(const Session& session)
        : game_(session.game()),
          is_fresh_(session.is_saved() && session.played_from()),
          standings_(game_),
          graph_(game_),
          board_(game_.state(), game_.players()) {}

    bool is_overlay() const override { return true; }

    void on_show(App& app) override {
        if (!heading_.empty()) return;
        heading_ = game_.players().size() > 1 ? winners_words(game_, standings_.winners())
                                              : practice_words(game_, app.get(personal_best(game_.rules())), is_fresh_);
        if (is_fresh_) note_finished(app, game_);
    }

    std::optional<Rules> rules_in_play() const override { return game_.rules(); }
    std::optional<Document> document() const override { return document_of(game_); }

    void lay_out(const App& app, Page& page) override {
        Rect inside = dialog(page, heading_, {1120, 680});
        standings_.lay_out(page, inside.cut_top(standings_.height(), 12));
        const Rect buttons = inside.cut_bottom(44, 12);
        if (offers_farmers(app)) lay_out_farmers_offer(page, inside.cut_bottom(36, 8));
        const Rect picture = inside.cut_right(std::min(320.F, std::round(inside.height * 1.25F)), 14);
        page.add(Box{picture, 6, art::rgb(0x3E2718)});
        draw_fitted(page, picture.inset(10), board_, 31);
        graph_.draw(page, inside);
        lay_out_buttons(page, buttons);
    }

private:
    static void lay_out_farmers_offer(Page& page, Rect row) {
        button(page, "farmers lesson", row.cut_right(210, 14), say("Learn about farmers"), open_farmers_lesson,
               {.icon = art::Icon::book, .font = type::note});
        page.label(row, say("You have played twice without farmers. Ready for the rest of the game?"), type::aside,
                   palette::title, Align::right);
    }

    void lay_out_buttons(Page& page, Rect row) {
        int number = 0;
        const auto add = [&](const char* id, art::Icon picture, const std::string& label, Action press, Tone tone) {
            button(page, id, row.column(number++, 5, 10), label, std::move(press), {.tone = tone, .icon = picture});
        };
        add(
            "title", art::Icon::home, say("Back to the title"), [](App& app) { app.go_home(); }, Tone::plain);
        add(
            "board", art::Icon::eye, say("See the board"), [](App& app) { app.pop(); }, Tone::plain);
        add(
            "timeline", art::Icon::scroll, say("Timeline"), [this](App& app) { app.push(timeline_screen(game_)); },
            Tone::plain);
        add(
            "review", art::Icon::bulb, say("Review"), [this](App& app) { app.push(review_screen(game_)); },
            Tone::plain);
        add(
            "rematch", art::Icon::play, say("Rematch"), [this](App& app) { ask_for_rematch(app, game_); },
            Tone::primary);
        page.start_focus_on("board");  // an Enter too many in the final scoring must not start a new game
    }

    Game game_;
    bool is_fresh_;  ///< It was played to its end just now, and not merely reopened.
    Standings standings_;
    ScoreGraph graph_;
    Tableau board_;
    std::string heading_;
};

}  // namespace

ScreenPtr result_screen(const std::shared_ptr<Session>& session) { return std::make_unique<ResultScreen>(*session); }

}  // namespace bastide::ui
