// Setting up a new game: who plays, by which rules, and what kind of game.
#include "rules/setup.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/setup/rules_editor.hpp"
#include "ui/setup/seats.hpp"
#include "ui/setup/terms_editor.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

/// As the record of a game with no moves.
const Preference<std::string> last_table{"last-table", ""};

class SetupScreen : public Screen {
public:
    explicit SetupScreen(std::optional<Record> from) : from_(std::move(from)) {
        if (from_) seats_.offer_deal_of(*from_);
    }

    void on_show(App& app) override {
        if (seats_.size() == 0) fill_in(app);
        seats_.on_show(app);
    }

    void on_result(App& app, const Input& result) override { seats_.on_result(app, result); }

    std::optional<Rules> rules_in_play() const override { return rules_; }

    void lay_out(const App& app, Page& page) override {
        backdrop(page);
        const auto heading = [](const std::string& text, View beside) {
            return row({label(text, type::section, palette::title), std::move(beside).wide(0).grows()}, 16).high(38);
        };
        const View players = seats_.view(app, terms_.terms().kind != GameKind::beside_the_box,
                                         [this](std::size_t number) { return terms_.seat_tag(number); });
        const View rules = column({heading(say("Rules"), rule_presets(rules_, seats_.size())),
                                   scrolling(rules_editor(rules_, seats_.size()), scroll_)},
                                  12);
        const View foot = row(
            {terms_
                 .button_view(new_game(rules_, seats_.size()).bag.size() + static_cast<int>(start_tiles(rules_).size()))
                 .wide(420),
             spring(),
             button("rules", say("Read these rules"), [this](App& to) { to.push(help_screen(rules_)); },
                    {.icon = art::Icon::book})
                 .wide(200),
             button("start", say("Start the game"), [this](App& to) { start_playing(to); },
                    {.tone = Tone::primary, .icon = art::Icon::play, .font = type::name})
                 .wide(240)},
            10);
        column({row({View(players).wide(0).grows(47), View(rules).wide(0).grows(53)}, 28).high(0).grows(),
                View(foot).high(46)},
               12)
            .draw(page, dialog(page, say("New game"), {1200, 680}));
        page.start_focus_on("start");
    }

private:
    void fill_in(const App& app) {
        if (!from_) {
            const auto last = read_game(app.get(last_table));
            if (last && !last->rules().solo) from_ = last->record();
        }
        if (from_) {
            rules_ = from_->rules;
            seats_.fill_from(*from_);
            terms_.fill_from(from_->terms);
        } else {
            seats_.fill_afresh();
        }
        terms_.take_over_old_switch(app);
    }

    void start_playing(App& app) const {
        Record record{.players = seats_.players(), .rules = rules_, .seed = app.random_seed(), .terms = terms_.terms()};
        seats_.settle_levels(app, record);
        seats_.settle_who_starts(app, record);
        auto game = Game::open(std::move(record));
        if (!game) return app.warn(describe(game.error()));
        TermsEditor::retire_old_switch(app);
        app.set(last_table, write_game(*game));
        start_game(app, std::move(*game));
    }

    std::optional<Record> from_;
    Rules rules_{.farmers = false};
    Seats seats_{*this, rules_};
    TermsEditor terms_{seats_};
    float scroll_ = 0;
};

}  // namespace

ScreenPtr setup_screen() { return std::make_unique<SetupScreen>(std::nullopt); }

ScreenPtr setup_screen_from(Record record) { return std::make_unique<SetupScreen>(std::move(record)); }

}  // namespace bastide::ui
