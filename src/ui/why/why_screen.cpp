#include "ui/why/why_screen.hpp"
#include "ui/app/pen.hpp"

#include "ui/board/board_view.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/sums.hpp"

namespace bastide::ui {
namespace {

View subtotal_row(const std::string& name, int points, Font font) {
    const std::string number = std::to_string(points);
    return row({label(name, type::body, palette::title).grows(), label(number, font, palette::title, Align::right)})
        .padded(8, 0)
        .read_as(labelled(name, number), Role::heading);
}

class WhyScreen : public Screen {
public:
    WhyScreen(Game game, std::vector<Receipt> receipts, Seat who)
        : game_(std::move(game)), receipts_(std::move(receipts)), who_(who), board_({game_.state(), game_.players()}) {
        for (std::size_t player = 0; player < game_.players().size(); ++player)
            accounts_.push_back(account_of(game_, receipts_, seat(player)));
    }

    bool can_present() const override { return true; }
    std::optional<Rules> rules_in_play() const override { return game_.rules(); }
    News news(const App&) const override {
        return board_.spotlight() != nullptr ? as_text(board_.spotlight()->explanation) : News();
    }

    void refresh(App& app) override { board_.refresh(app, places(app.blank_page()).board); }
    void on_gesture(App& app, const Gesture& gesture) override { board_.camera().on_gesture(app, gesture); }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.is('w')) {
            turn_to(app, seat((index(who_) + (key.shift ? accounts_.size() - 1 : 1)) % accounts_.size()));
            app.announce(question());
            return true;
        }
        // The arrows are the list's, and E would value what has not been paid.
        const bool zooms = key.key == Key::home || key.is('+') || key.is('-');
        return zooms && board_.on_key(app, key);
    }

    void lay_out(const App& app, Page& page) override {
        const Places where = places(page);
        backdrop(page);
        draw_board(page, board_.grid(page.now()), board_.tableau(), {.lights = one_or_none(board_.spotlight())});
        // At a projector a card would fill what room the board has.
        if (!page.presenting()) board_.draw_card(page);
        board_.lay_out_buttons(page, {10, where.board.bottom()});
        if (page.presenting()) pen_tools(app).draw(page, {10, 10, BoardView::buttons_size.width, 0});
        page.entitle(question());
        column({paragraph(question(), type::section, palette::title, Align::centre), player_tabs(),
                scrolling(awards().padded(10, 4), scroll_), hairline(),
                subtotal_row(say("Total"), account().total, type::score).padded(10, 0),
                closing_button("done", say("Close"))})
            .on_sheet(16, 18)
            .draw(page, where.sheet);
        page.start_focus_on(accounts_.size() > 1 ? tab_id(who_) : "done");
    }

private:
    struct Places {
        Rect sheet, board;
    };

    static Places places(const Page& page) {
        Rect rest = page.bounds().inset(10);
        const Rect listed = rest.cut_right(page.sizes().panel * 1.55F, 10);
        rest.cut_left(BoardView::buttons_size.width, 6);
        return {listed, rest};
    }

    static std::string tab_id(Seat who) { return "player " + std::to_string(index(who)); }
    const Account& account() const { return accounts_[index(who_)]; }
    std::string question() const { return why_question(game_.player(who_), account().total); }

    void turn_to(App& app, Seat who) {
        who_ = who;
        focus = tab_id(who);
        scroll_ = 0;
        show(app, std::nullopt);
    }

    void show(App& app, std::optional<std::size_t> receipt) {
        shown_ = receipt;
        board_.show({game_.state(receipt ? receipts_[*receipt].moment : game_.now()), game_.players()});
        if (receipt) board_.select(spotlight_on(board_.tableau(), receipts_[*receipt].award));
        const std::optional<Rect> extent = receipt ? board_.spotlight()->extent : std::nullopt;
        constexpr float room_for_card = 2.5F;
        board_.camera().fit(app, extent ? extent->inset(-room_for_card) : board_.whole(), 84);
    }

    View player_tabs() {
        Views tabs(accounts_.size());
        for (std::size_t player = 0; player < tabs.size(); ++player) {
            const Seat who = seat(player);
            const std::string name = name_of(game_.player(who));
            tabs[player] = button({.id = tab_id(who),
                                   .press = [this, who](App& app) { turn_to(app, who); },
                                   .tip = name,
                                   .item = {.role = Role::choice, .name = name, .on = who == who_}},
                                  meeple_view(game_.player(who).colour).high(38),
                                  {.tone = who == who_ ? Tone::selected : Tone::plain});
        }
        return columns(std::move(tabs), 6).padded(10, 0).when(accounts_.size() > 1);
    }

    View award_row(const Account::Entry& entry) {
        const Award& award = receipts_[entry.receipt].award;
        Award share = award;
        share.payments = {{who_, entry.sum}};
        const std::string line = headline(share, game_.players());
        const std::string terms = terms_of(entry.sum, award.feature);
        const Action choose = [this, receipt = entry.receipt](App& app) { show(app, receipt); };
        const bool is_shown = shown_ == entry.receipt;
        View face = row({column({paragraph(line, type::small), paragraph(terms, type::sum, palette::quiet)}, 0).grows(),
                         label(std::to_string(entry.sum.total()), {Face::sans, 16}, palette::ink, Align::right)})
                        .padded(8, 4)
                        .on({.radius = 7, .fill = palette::gold.faded(is_shown ? 0.45F : 0)});
        return button({.id = "award " + std::to_string(entry.receipt),
                       .press = choose,
                       .on_focus = choose,
                       .item = {.name = as_sentences({line, terms}), .description = say("Show it on the board")}},
                      std::move(face));
    }

    View awards() {
        constexpr Font subtotal{Face::bold, 17};
        Views rows{paragraph(account().kinds.empty() ? say("Nothing has been scored for this player.")
                                                     : say("Choose a line to see it on the board."),
                             type::aside, palette::quiet, Align::centre),
                   subtotal_row(say("At the start"), account().at_start, subtotal).when(account().at_start != 0)};
        for (const Account::Kind& kind : account().kinds) {
            rows.push_back(subtotal_row(name_of(kind.source, game_.rules()), kind.points, subtotal).padded(0, 2));
            for (const Account::Entry& entry : kind.entries) rows.push_back(award_row(entry));
        }
        return column(std::move(rows), 5);
    }

    Game game_;
    std::vector<Receipt> receipts_;
    std::vector<Account> accounts_;  // by seat
    Seat who_;
    BoardView board_;
    std::optional<std::size_t> shown_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr why_screen(Game game, std::vector<Receipt> receipts, Seat who) {
    return std::make_unique<WhyScreen>(std::move(game), std::move(receipts), who);
}

}  // namespace bastide::ui
