// The Review screen: its progress while the master looks the game over, and then what was found.
#include "record/credit.hpp"
#include "ui/advice/request.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/app/solo.hpp"
#include "ui/app/summary.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/review/lead_chart.hpp"
#include "ui/review/review_words.hpp"
#include "ui/review/slip_view.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

class ReviewScreen : public Screen {
public:
    explicit ReviewScreen(Game game)
        : game_(std::move(game)), players_(reviewed_players(game_, credited_players(game_))) {}

    void on_show(App& app) override {
        if (!review_ && !request_.is_open())
            app.ask(ReviewGame{request_.renew(app), std::make_shared<const Game>(game_)});
    }
    std::optional<Document> document() const override { return document_of(game_); }
    News news(const App& /*app*/) const override {
        if (!review_) return {say("The master is looking over the game…")};
        return {players_.size() > 1 ? verdict(*review_, players_) : "",
                view_ ? as_sentences({headline(account().slips[slip_]), view_->in_words()})
                      : praise(game_.rules(), players_[index(player_)], account())};
    }

    void on_close(App& app) override { request_.stop(app); }

    void on_result(App& /*app*/, const Input& result) override {
        if (const auto* progress = request_.peek<ReviewProgressed>(result)) progress_ = *progress;
        const auto* done = request_.take<Reviewed>(result);
        if (done == nullptr) return;
        review_ = done->review;
        show(first_person(), 0);
    }

    void lay_out(const App& /*app*/, Page& page) override {
        backdrop(page);
        if (!review_) return lay_out_progress(page);
        const Rect room = room_for(page, {1500, 860});
        row({summary().wide(std::max(least_summary_width(page), std::round(room.width * 0.36F))),
             slips().wide(0).grows()},
            12)
            .draw(page, room);
        page.start_focus_on("slip 0");
    }

private:
    const ai::Review::Account& account() const { return review_->accounts[player_]; }

    Seat first_person() const {
        for (std::size_t number = 0; number < players_.size(); ++number)
            if (credit_for(game_, seat(number)).person > 0) return seat(number);
        return seat(0);
    }

    // Long names take room from the boards, up to a point.
    float least_summary_width(const Page& page) const {
        float widest = 0;
        for (const Player& player : players_) widest = std::max(widest, page.width_of(name_of(player), type::body));
        return std::clamp(std::ceil(widest) + 280, 400.F, 480.F);
    }

    void show(Seat player, std::size_t slip) {
        player_ = player;
        slip_ = slip;
        view_.reset();
        if (slip >= account().slips.size()) return;
        view_.emplace(game_, account().slips[slip]);
        maker_ = is_shared(game_, player) ? maker_words(game_, account().slips[slip].moment) : "";
    }

    // As a new game, so that the one reviewed is kept. Whoever tries again is a person.
    void try_again(App& app) const {
        Game again = second_try(game_, account().slips[slip_].moment);
        Player player = again.player(player_);
        player.computer.reset();
        again.set_player(player_, player);
        app.go_home(table_screen(std::make_shared<Session>(std::move(again))));
    }

    void lay_out_progress(Page& page) const {
        const auto fill = [this](Page& on, Rect bar) {
            if (progress_.done == 0) return;
            bar.width = std::max(bar.height,
                                 bar.width * static_cast<float>(progress_.done) / static_cast<float>(progress_.total));
            on.add(Box{bar, 7, palette::go});
        };
        dialog(page, say("Review"), 460,
               column({label(progress_.total == 0 ? say("The master is looking over the game…")
                                                  : say("The master has looked over {done} of {total} moves…",
                                                        {{"done", progress_.done}, {"total", progress_.total}}),
                             type::body, palette::ink, Align::centre),
                       drawn({0, 14}, fill).on({.radius = 7, .fill = palette::cream, .border = palette::rule}),
                       button("cancel", say("Cancel"), close_screen).centred(140)},
                      26));
        page.start_focus_on("cancel");
    }

    View summary() {
        const auto chart = [this](Page& page, Rect rect) {
            draw_lead_chart(page, rect, review_->standings, game_,
                            view_ ? std::optional(account().slips[slip_].tile) : std::nullopt);
        };
        return column(
                   {row({icon_button("back", art::Icon::left, say("Back (Esc)"), close_screen),
                         label(say("Review"), type::heading, palette::title)},
                        12),
                    label(say("The scores, had the game ended there"), type::aside, palette::quiet),
                    View{chart}.grows(),
                    paragraph(
                        players_.size() > 1 ? lead_story(*review_, players_) + ' ' + verdict(*review_, players_) : "",
                        type::note),
                    accounts(),
                    paragraph(say("Luck: points from drawing better or worse tiles than average. Play: points lost by "
                                  "not making the "
                                  "master’s moves."),
                              type::caption, palette::quiet)},
                   7)
            .on_sheet(22, 16);
    }

    View accounts() {
        using Figures = std::array<std::string, 3>;
        const auto line = [](View name, const Figures& texts, Font font, Rgba colour) {
            const auto cell = [&](std::size_t at) { return label(texts[at], font, colour, Align::right); };
            return row({std::move(name).grows(), cell(0).wide(54), cell(1).wide(52), cell(2).wide(84)}, 0).padded(8, 0);
        };
        const Figures headings{say("Luck"), say_as("how well someone played", "Play"), say("Sound moves")};
        Views rows{line(spring(), headings, type::caption, palette::quiet).read_as("")};
        for (std::size_t number = 0; number < players_.size(); ++number) {
            const ai::Review::Account& each = review_->accounts[number];
            const Figures figures{signed_points(each.luck), signed_points(-each.cost),
                                  say("{sound} of {count}", {{"sound", each.sound}, {"count", each.decisions}})};
            const Item item{
                .role = Role::choice,
                .name = name_of(players_[number]),
                .description = as_sentences({labelled(headings[0], figures[0]), labelled(headings[1], figures[1]),
                                             labelled(headings[2], figures[2])}),
                .on = seat(number) == player_};
            const Tone tone = item.on ? Tone::selected : Tone::plain;
            const View name = row({emblem_view(players_[number].colour).when(!game_.rules().solo),
                                   label(item.name, type::body, ink_on(tone)).grows()});
            rows.push_back(button({.id = "player " + std::to_string(number),
                                   .press = [this, number](App&) { show(seat(number), 0); },
                                   .item = item},
                                  line(name, figures, type::sum, ink_on(tone)), {.tone = tone})
                               .high(players_.size() > 4 ? 32 : 40));
        }
        return column(rows, 2);
    }

    View slips() {
        const Player& player = players_[index(player_)];
        const View heading = label(game_.rules().solo ? say("Your costliest moves")
                                                      : say("{name}’s costliest moves", {{"name", name_of(player)}}),
                                   type::heading, palette::title)
                                 .high(button_height);
        if (!view_)
            return column({heading,
                           label(praise(game_.rules(), player, account()), type::name, palette::quiet, Align::centre)
                               .grows()})
                .on_sheet(22, 16);
        std::vector<std::string> labels;
        for (const ai::Review::Slip& slip : account().slips)
            labels.push_back(say("Tile {tile}: {cost}", {{"tile", slip.tile}, {"cost", signed_points(-slip.cost)}}));
        const View tabs = choice("slip", labels, slip_, [this](App&, std::size_t slip) { show(player_, slip); })
                              .wide(150 * static_cast<float>(labels.size()))
                              .gives_way();
        const View foot = row({column({label(headline(account().slips[slip_]), type::aside, palette::quiet),
                                       label(maker_, type::aside, palette::title).when(!maker_.empty())},
                                      0)
                                   .middle()
                                   .grows(),
                               button("try again", say("Try again from here"), [this](App& app) { try_again(app); },
                                      {.tone = Tone::primary, .icon = art::Icon::play})},
                              12);
        return column({heading, row({tabs, spring()}, 0),
                       View{[this](Page& page, Rect rect) { view_->draw(page, rect); }}.grows(), foot},
                      10)
            .on_sheet(22, 16);
    }

    Game game_;
    std::vector<Player> players_;
    Request request_;
    ReviewProgressed progress_;
    std::shared_ptr<const ai::Review> review_;
    Seat player_{};
    std::size_t slip_ = 0;
    std::optional<SlipView> view_;
    std::string maker_;  ///< Of the slip in view, where the seat changed hands.
};

}  // namespace

ScreenPtr review_screen(Game game) { return std::make_unique<ReviewScreen>(std::move(game)); }

}  // namespace bastide::ui
