// The Review screen: its progress while the master looks the game over, and then what was found.
#include "record/credit.hpp"
#include "ui/advice/advice_words.hpp"
#include "ui/advice/lead_chart.hpp"
#include "ui/advice/request.hpp"
#include "ui/advice/slip_view.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/app/summary.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

class ReviewScreen : public Screen {
public:
    explicit ReviewScreen(Game game) : game_(std::move(game)), players_(credited_players(game_)) {}

    void on_show(App& app) override {
        if (!review_ && !request_.is_open())
            app.ask(ReviewGame{request_.renew(app), std::make_shared<const Game>(game_)});
    }
    std::optional<Document> document() const override { return document_of(game_); }
    News news(const App& /*app*/) const override {
        if (!review_) return {say("The master is looking over the game…")};
        return {players_.size() > 1 ? verdict(*review_, players_) : "",
                view_ ? as_sentences({headline(account().slips[slip_]), view_->in_words()})
                      : praise(players_[index(player_)], account())};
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
        Rect rest = Rect::around(page.bounds().centre(), std::min(page.size().width - 24, 1500.F),
                                 std::min(page.size().height - 24, 860.F));
        lay_out_summary(page, rest.cut_left(std::max(least_summary_width(page), std::round(rest.width * 0.36F)), 12));
        lay_out_slips(page, rest);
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
        Game again = game_.branch_at(account().slips[slip_].moment);
        Player player = again.player(player_);
        player.computer.reset();
        again.set_player(player_, player);
        app.go_home(table_screen(std::make_shared<Session>(std::move(again))));
    }

    void lay_out_progress(Page& page) const {
        Rect inside = dialog(page, say("Review"), {460, 250});
        button(page, "cancel", Rect::around(inside.cut_bottom(button_height).centre(), 140, button_height),
               say("Cancel"), [](App& app) { app.pop(); });
        page.start_focus_on("cancel");
        page.label(inside.cut_top(34, 10),
                   progress_.total == 0 ? say("The master is looking over the game…")
                                        : say("The master has looked over {done} of {total} moves…",
                                              {{"done", progress_.done}, {"total", progress_.total}}),
                   type::body, palette::ink, Align::centre);
        Rect bar = inside.cut_top(14);
        page.add(Box{.rect = bar, .radius = 7, .fill = palette::cream, .border = palette::rule});
        if (progress_.done == 0) return;
        bar.width =
            std::max(bar.height, bar.width * static_cast<float>(progress_.done) / static_cast<float>(progress_.total));
        page.add(Box{.rect = bar, .radius = 7, .fill = palette::go});
    }

    void lay_out_summary(Page& page, Rect rect) {
        sheet(page, rect);
        Rect inside = rect.inset(22, 16);
        Rect head = inside.cut_top(button_height, 4);
        button(page, "back", head.cut_left(button_height, 12), "", [](App& app) { app.pop(); },
               {.icon = art::Icon::left, .tip = say("Back (Esc)")});
        page.label(head, say("Review"), type::heading, palette::title);

        const std::vector<Player>& players = players_;
        const std::string key =
            say("Luck: points from drawing better or worse tiles than average. Play: points lost by not making the "
                "master’s moves.");
        page.paragraph(inside.cut_bottom(page.height_of(key, type::caption, inside.width), 8), key, type::caption,
                       palette::quiet);
        const float row = players.size() > 4 ? 32 : 40;
        lay_out_accounts(page, inside.cut_bottom(22 + (row + 2) * static_cast<float>(players.size()), 6), row);
        if (players.size() > 1) {
            const std::string story = lead_story(*review_, players) + ' ' + verdict(*review_, players);
            page.paragraph(inside.cut_bottom(page.height_of(story, type::note, inside.width), 8), story, type::note);
        }
        page.label(inside.cut_top(26), say("The scores, had the game ended there"), type::aside, palette::quiet);
        draw_lead_chart(page, inside, review_->standings, players,
                        view_ ? std::optional(account().slips[slip_].tile) : std::nullopt);
    }

    void lay_out_accounts(Page& page, Rect rect, float row_height) {
        // From the right: sound moves, play, luck. The rest of the row is left in `row`.
        const auto columns = [&](Rect& row, const std::array<std::string, 3>& texts, Font font, Rgba colour) {
            row.cut_right(10);
            page.label(row.cut_right(84), texts[2], font, colour, Align::right);
            page.label(row.cut_right(52), texts[1], font, colour, Align::right);
            page.label(row.cut_right(48, 6), texts[0], font, colour, Align::right);
        };
        Rect heading = rect.cut_top(22);
        const std::array headings{say("Luck"), say_as("how well someone played", "Play"), say("Sound moves")};
        page.read_as(heading, "");
        columns(heading, headings, type::caption, palette::quiet);
        for (std::size_t number = 0; number < game_.players().size(); ++number) {
            const ai::Review::Account& each = review_->accounts[number];
            Rect row = rect.cut_top(row_height, 2);
            const std::array figures{signed_points(each.luck), signed_points(-each.cost),
                                     say("{sound} of {count}", {{"sound", each.sound}, {"count", each.decisions}})};
            const Item item{
                .role = Role::choice,
                .name = name_of(players_[number]),
                .description = as_sentences({labelled(headings[0], figures[0]), labelled(headings[1], figures[1]),
                                             labelled(headings[2], figures[2])}),
                .on = seat(number) == player_};
            const Look look = page.control({.id = "player " + std::to_string(number),
                                            .rect = row,
                                            .press = [this, number](App&) { show(seat(number), 0); },
                                            .item = item});
            const Rgba ink =
                button_face(page, row, look, {.tone = seat(number) == player_ ? Tone::selected : Tone::plain});
            columns(row, figures, type::sum, ink);
            page.add(Sprite{art::EmblemPicture{game_.players()[number].colour},
                            Rect::around(row.cut_left(34).centre(), 18)});
            page.label(row, name_of(players_[number]), type::body, ink);
        }
    }

    void lay_out_slips(Page& page, Rect rect) {
        sheet(page, rect);
        Rect inside = rect.inset(22, 16);
        const Player& player = players_[index(player_)];
        page.label(inside.cut_top(button_height, 8), say("{name}’s costliest moves", {{"name", name_of(player)}}),
                   type::heading, palette::title);
        if (!view_) {
            page.label(inside, praise(player, account()), type::name, palette::quiet, Align::centre);
            return;
        }
        std::vector<std::string> labels;
        for (const ai::Review::Slip& slip : account().slips)
            labels.push_back(say("Tile {tile}: {cost}", {{"tile", slip.tile}, {"cost", signed_points(-slip.cost)}}));
        Rect tabs = inside.cut_top(button_height, 10);
        tabs.width = std::min(tabs.width, 150 * static_cast<float>(labels.size()));
        choice(page, "slip", tabs, labels, slip_, [this](App&, std::size_t slip) { show(player_, slip); });
        page.start_focus_on("slip 0");

        Rect foot = inside.cut_bottom(button_height, 10);
        const std::string label = say("Try again from here");
        const ButtonStyle style{.tone = Tone::primary, .icon = art::Icon::play};
        button(
            page, "try again", foot.cut_right(button_width(page, label, style), 12), label,
            [this](App& app) { try_again(app); }, style);
        if (!maker_.empty()) page.label(foot.cut_bottom(foot.height / 2), maker_, type::aside, palette::title);
        page.label(foot, headline(account().slips[slip_]), type::aside, palette::quiet);
        view_->draw(page, inside);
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
