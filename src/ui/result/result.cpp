// The result of a finished game.
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/app/summary.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/people/evening.hpp"
#include "ui/result/milestones.hpp"
#include "ui/result/poster.hpp"
#include "ui/result/rematch.hpp"
#include "ui/result/score_graph.hpp"
#include "ui/result/score_table.hpp"
#include "ui/result/solo_result.hpp"
#include "ui/review/invitation.hpp"
#include "ui/words/say.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

std::string practice_words(const Game& game, int best, bool is_fresh) {
    const int points = game.scores()[0];
    const std::initializer_list<Named> facts{{"best", best}};
    if (counts_for_best(game) && points > best && is_fresh)
        return say_count("{count} point: a new personal best!", "{count} points: a new personal best!", points);
    if (counts_for_best(game) && best > 0 && points <= best)
        return say_count("{count} point. Your best with these rules is {best}.",
                         "{count} points. Your best with these rules is {best}.", points, facts);
    return outcome_words(game);
}

class ResultScreen : public Overlay {
public:
    explicit ResultScreen(const Session& session)
        : game_(session.game()),
          is_fresh_(session.is_saved() && session.played_from()),
          board_(game_.state(), game_.players()),
          digest_(digest_of(game_)) {}

    void on_show(App& app) override {
        if (digest_) feed_.ask(app);
        if (!heading_.empty()) return;
        const int best = app.get(personal_best(game_.rules()));
        heading_ = game_.rules().solo           ? solo_heading(game_, best, is_fresh_)
                   : game_.players().size() > 1 ? outcome_words(game_)
                                                : practice_words(game_, best, is_fresh_);
        if (is_fresh_) note_finished(app, game_);
    }

    void on_result(App& app, const Input& result) override {
        if (!digest_ || !app.is_on_top(*this)) return;
        feed_.on_result(app, result);
        if (!feed_.standings()) return;
        evening_ = evening_of(app, *feed_.standings(), game_.players());
        if (std::ranges::count(evening_.games, digest_->identity) == 0) evening_ = {};
    }

    std::optional<Rules> rules_in_play() const override { return game_.rules(); }
    std::optional<Document> document() const override { return document_of(game_); }

    void lay_out(const App& app, Page& page) override {
        const auto pictures = [this](Page& on, Rect rect) {
            thumbnail_view(&board_).draw(on, rect.cut_right(std::min(320.F, std::round(rect.height * 1.25F)), 14));
            draw_score_graph(on, rect, game_);
        };
        const View farmers =
            row({label(say("Two games have been played without farmers. Ready for the rest of the game?"), type::aside,
                       palette::title, Align::right)
                     .grows(),
                 button("farmers lesson", say("Learn about farmers"), open_farmers_lesson,
                        {.icon = art::Icon::book, .font = type::note})
                     .high(36)},
                14);
        const View tally = row({evening_view(app, evening_).grows(), spring().when(evening_.games.empty()),
                                button("standings", say("Standings"), [](App& to) { to.push(standings_screen()); },
                                       {.icon = art::Icon::crown, .font = type::note})},
                               14)
                               .high(32)
                               .when(digest_.has_value());
        Views buttons{
            button("title", say("Back to the title"), [](App& to) { to.go_home(); }, {.icon = art::Icon::home}),
            button("board", say("See the board"), close_screen, {.icon = art::Icon::eye}),
            button("timeline", say("Timeline"), [this](App& to) { to.push(timeline_screen(game_)); },
                   {.icon = art::Icon::scroll}),
            button("review", say("Review"), [this](App& to) { to.push(review_screen(game_)); },
                   {.icon = art::Icon::bulb}),
            button("poster", say("Poster"), [this](App& to) { offer_poster(to, game_); }, {.icon = art::Icon::picture}),
            button("rematch", say("Rematch"), [this](App& to) { ask_for_rematch(to, game_); },
                   {.tone = Tone::primary, .icon = art::Icon::play})};
        for (View& each : buttons) each.share = 1;
        const Rect inside = dialog(page, heading_, {1120, 680});
        column({score_table(page, game_), View{pictures}.grows(), tally,
                game_.rules().solo    ? solo_result_line(game_)
                : offers_farmers(app) ? farmers
                                      : review_invitation(game_),
                row(buttons, 10).high(44)},
               9)
            .draw(page, inside);
        page.start_focus_on("board");  // an Enter too many in the final scoring must not start a new game
    }

private:
    Game game_;
    bool is_fresh_;  ///< It was played to its end just now, and not merely reopened.
    Tableau board_;
    std::optional<Digest> digest_;  ///< If it counts for the standings.
    std::string heading_;
    StandingsFeed feed_;
    Evening evening_;
};

}  // namespace

ScreenPtr result_screen(const std::shared_ptr<Session>& session) { return std::make_unique<ResultScreen>(*session); }

}  // namespace bastide::ui
