#include "ui/setup/terms_editor.hpp"

#include "record/outcome.hpp"
#include "ui/app/app.hpp"
#include "ui/board/vignette.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t fewest_for_teams = 3;
constexpr std::array old_switches{"aids.as-at-the-table", "aids.alone.as-at-the-table", "aids.several.as-at-the-table"};

art::Picture picture_of_kind(GameKind kind) {
    switch (kind) {
        case GameKind::friendly: break;
        case GameKind::match: return art::IconPicture{art::Icon::clock, palette::title};
        case GameKind::beside_the_box: return tile_picture("D");
    }
    return art::FigurePicture{Colour::green};
}

std::string blurb_of_kind(GameKind kind) {
    switch (kind) {
        case GameKind::friendly: break;
        case GameKind::match: return say("No aids, and no undo after a turn. With a clock, out of time loses.");
        case GameKind::beside_the_box: return say("You play with the cardboard tiles, and Bastide keeps the score.");
    }
    return say("With hints and aids, and undo whenever you like.");
}

/// A row of choices for a number, of which 0 is none. One that came from a record joins the usual ones.
View number_choice(const char* id, int value, std::vector<int> numbers, const std::function<std::string(int)>& words,
                   const std::function<void(int)>& take) {
    if (std::ranges::count(numbers, value) == 0) numbers.insert(std::ranges::upper_bound(numbers, value), value);
    std::vector<std::string> labels(numbers.size());
    std::ranges::transform(numbers, labels.begin(), words);
    return choice(id, labels, std::ranges::find(numbers, value) - numbers.begin(),
                  [take, numbers](App&, std::size_t chosen) { take(numbers[chosen]); });
}

View term_row(const std::string& name, View choices) {
    return row({label(name).wide(170), std::move(choices).about(name).wide(0).grows()}).high(34);
}

}  // namespace

class TermsEditor::Dialog : public Overlay {
public:
    explicit Dialog(TermsEditor& editor) : editor_(&editor), seats_(editor.seats_) {}

    void lay_out(const App&, Page& page) override {
        Terms& terms = editor_->terms_;
        const auto time_words = [](int seconds) {
            if (seconds == 0) return say_as("clock", "None");
            return seconds % 60 == 0 ? say("{count} min", {{"count", seconds / 60}}) : clock_words(seconds);
        };
        const auto length_words = [](int tiles) {
            return tiles == 0 ? say("The whole bag") : say_count("{count} tile", "{count} tiles", tiles);
        };
        const auto set_clock = [&terms](int seconds) {
            terms.clock = seconds > 0 ? std::optional(Clock{seconds}) : std::nullopt;
            if (terms.clock) terms.kind = GameKind::match;
        };
        const auto set_tie_break = [&terms](App&, std::size_t chosen) {
            terms.tie_break = chosen == 1;
            if (terms.tie_break) terms.kind = GameKind::match;
        };
        const auto set_length = [&terms](int tiles) {
            terms.tile_limit = tiles > 0 ? std::optional(tiles) : std::nullopt;
        };
        const View options = column(
            {term_row(say("Match clock"), number_choice("clock", terms.clock ? terms.clock->seconds : 0,
                                                        {0, 180, 300, 600, 900, 1200, 1800}, time_words, set_clock)),
             term_row(say("A tied match"), choice("tie", {say("The win is shared"), say("The later seat wins")},
                                                  terms.tie_break ? 1 : 0, set_tie_break)),
             term_row(say("Short game"), number_choice("length", terms.tile_limit.value_or(0), {0, 20, 30, 40, 50},
                                                       length_words, set_length)),
             teams_row(), seats_grid()},
            8);
        dialog(page, say("Kind of game"), 1000,
               column({columns({kind_card(GameKind::friendly), kind_card(GameKind::match),
                                kind_card(GameKind::beside_the_box)}),
                       scrolling(options, scroll_).gives_way(), closing_button("done", say("Done"))},
                      14));
        page.start_focus_on("kind " + std::to_string(index(terms.kind)));
    }

private:
    View kind_card(GameKind kind) {
        const bool is_chosen = editor_->terms_.kind == kind;
        View face = row({picture_view(picture_of_kind(kind), 48).middle(),
                         column({label(name_of(kind), type::name),
                                 paragraph(blurb_of_kind(kind), {Face::serif, 16}, palette::quiet)},
                                0)
                             .wide(0)
                             .grows()},
                        12)
                        .padded(12, 8);
        if (is_chosen)
            face = std::move(face).on(
                {.radius = 7, .fill = palette::go.faded(0.1F), .border = palette::go, .border_width = 2.5F});
        return button({.id = "kind " + std::to_string(index(kind)),
                       .press = [this, kind](App&) { editor_->choose(kind); },
                       .item = {.role = Role::choice, .on = is_chosen}},
                      face);
    }

    View teams_row() {
        const bool is_possible = seats_->size() >= fewest_for_teams;
        const std::string text = !is_possible ? say("Teams need three players or more")
                                 : editor_->wants_teams_ && !editor_->has_teams() ? say("Put somebody in a second team")
                                                                                  : say("Partners add their scores");
        const auto flip = [this](App&) { editor_->wants_teams_ = !editor_->wants_teams_; };
        return term_row(say("Teams"), toggle("teams", text, is_possible && editor_->wants_teams_, flip, is_possible));
    }

    View seats_grid() {
        const std::vector<Player> players = seats_->players();
        Views cells(players.size());
        for (std::size_t number = 0; number < cells.size(); ++number)
            cells[number] = seat_cell(number, players[number]);
        return column({label(say("A head start, in points, evens out a game between unequal players."), type::aside,
                             palette::quiet),
                       grid(cells, 2, 6)},
                      6)
            .when(players.size() > 1);
    }

    View seat_cell(std::size_t number, const Player& player) {
        const std::string id = std::to_string(number);
        const auto step = [=, this](const char* name, art::Icon picture, const std::string& tip, int by) {
            const auto press = [=, this](App& app) {
                seats_->set_head_start(number, std::clamp(seats_->head_start_of(number) + by, 0, max_head_start));
                app.announce(labelled(say("Head start"), std::to_string(seats_->head_start_of(number))));
            };
            return icon_button(name + id, picture, tip, press).wide(32);
        };
        std::vector<std::string> letters{"A", "B"};
        if (seats_->size() > fewest_for_teams) letters.emplace_back("C");
        const auto join = [=, this](App&, std::size_t team) { seats_->set_team(number, static_cast<int>(team)); };
        const std::string points = std::to_string(player.head_start);
        return row({player_view(player, type::body, 24).wide(0),
                    choice("team " + id, letters, seats_->team_of(number), join)
                        .wide(36 * static_cast<float>(letters.size()))
                        .about(labelled(name_of(player), say("Teams")))
                        .when(editor_->wants_teams_ && seats_->size() >= fewest_for_teams),
                    blank(4), step("less ", art::Icon::minus, say("A smaller head start"), -5),
                    label('+' + points, {Face::bold, 17},
                          player.head_start > 0 ? palette::ink : palette::quiet.faded(0.6F), Align::centre)
                        .wide(46)
                        .read_as(labelled(say("Head start"), points)),
                    step("more ", art::Icon::plus, say("A larger head start"), 5)},
                   3)
            .high(32)
            .padded(10, 3)
            .on({.radius = 7, .fill = palette::rule.faded(0.1F)})
            .about(name_of(player));
    }

    TermsEditor* editor_;
    Seats* seats_;
    float scroll_ = 0;
};

void TermsEditor::fill_from(const Terms& terms) {
    terms_ = afresh(terms);
    wants_teams_ = !terms.teams.empty();
}

void TermsEditor::choose(GameKind kind) {
    if (kind != terms_.kind) terms_ = {.kind = kind, .tile_limit = terms_.tile_limit};
}

void TermsEditor::take_over_old_switch(const App& app) {
    const bool for_both = app.get(Preference<bool>{old_switches[0]});
    const auto people = std::ranges::count_if(seats_->players(), [](const Player& player) { return !player.computer; });
    if (app.get(Preference<bool>{old_switches[people > 1 ? 2 : 1], for_both})) choose(GameKind::match);
}

void TermsEditor::retire_old_switch(App& app) {
    for (const char* name : old_switches)
        if (app.get(Preference<bool>{name})) app.set(Preference<bool>{name}, false);
}

bool TermsEditor::has_teams() const {
    if (!wants_teams_ || seats_->size() < fewest_for_teams) return false;
    for (std::size_t number = 1; number < seats_->size(); ++number)
        if (seats_->team_of(number) != seats_->team_of(0)) return true;
    return false;
}

Terms TermsEditor::terms() const {
    Terms terms = terms_;
    terms.teams.clear();
    if (has_teams())
        for (std::size_t number = 0; number < seats_->size(); ++number) terms.teams.push_back(seats_->team_of(number));
    return terms;
}

View TermsEditor::button_view(int tiles) {
    const Terms chosen = terms();
    std::vector<std::string> details{
        say_count("{count} tile", "{count} tiles", std::min(tiles, chosen.tile_limit.value_or(tiles)))};
    if (chosen.clock) details.push_back(say("{time} each", {{"time", duration_words(chosen.clock->seconds)}}));
    if (has_teams()) details.push_back(say("in teams"));
    if (seats_->size() == 1 && !chosen.tile_limit) details.push_back(say("for your personal best"));
    if (std::ranges::any_of(seats_->players(), &Player::head_start)) details.push_back(say("a head start"));
    if (chosen == Terms{} && details.size() == 1)
        details = {details.front() + " · " + say("or timed, short, in teams…")};
    return button({.id = "kind",
                   .press = [this](App& app) { app.push(std::make_unique<Dialog>(*this)); },
                   .tip = say("A match, a short game, teams, or beside the cardboard game")},
                  row({picture_view(picture_of_kind(chosen.kind), 30).middle(),
                       column({label(labelled(say("Kind of game"), name_of(chosen.kind)), type::note).high(22),
                               label(joined(details), {Face::italic, 16}, palette::quiet).high(18)},
                              0)
                           .middle()
                           .wide(0)
                           .grows(),
                       icon(art::Icon::down, 18, palette::quiet)},
                      10)
                      .padded(12, 0));
}

View TermsEditor::seat_tag(std::size_t number) const {
    const int points = seats_->head_start_of(number);
    if (!has_teams() && points == 0) return {};
    return column(
               {label(team_name(seats_->team_of(number)), type::tag, palette::title, Align::centre).when(has_teams()),
                label('+' + std::to_string(points), {Face::bold, 15}, palette::go, Align::centre)
                    .read_as(labelled(say("Head start"), std::to_string(points)))
                    .when(points > 0)},
               0)
        .middle()
        .wide(has_teams() ? 60 : 42);
}

}  // namespace bastide::ui
