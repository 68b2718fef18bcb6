#include "rules/survey.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/editions.hpp"
#include "ui/workbench/scoreboard.hpp"

namespace bastide::ui::workbench {
namespace {

class EditionsDialog : public Overlay {
public:
    explicit EditionsDialog(const Bench& bench)
        : players_(bench.players()), comparison_(compare_editions(bench.state(), players_)) {}

    bool can_present() const override { return true; }

    bool on_key(App& app, const KeyPressed& key) override {
        if (!app.presenting()) return false;
        if (key.key == Key::page_down && revealed_ < all_steps) return ++revealed_ > 0;
        if (key.key != Key::page_up || revealed_ == 0 || scroll_ > 0) return false;
        --revealed_;
        return true;
    }

    void lay_out(const App& /*app*/, Page& page) override {
        const std::size_t shown = page.presenting() ? revealed_ : all_steps;
        const View go_on =
            shown < all_steps
                ? button("go on", say("Show more"), [this](App&) { ++revealed_; }, {.tone = Tone::primary}).centred(200)
                : closing_button("go on", say("Done"));
        dialog(page, say("Three editions, if the game ended now"), page.presenting() ? 1100 : 960,
               column({scrolling(table(page, shown), scroll_), go_on}, 10));
        page.start_focus_on("go on");
    }

private:
    static constexpr std::size_t all_steps = 4;  // the three columns, then the reasons

    // It keeps its room, so that nothing moves as it is revealed.
    static View shown_if(bool is_shown, View view) {
        if (!is_shown && view.draw) view.draw = [](Page&, Rect) {};
        return view;
    }

    static std::string name_of_edition(std::size_t edition) {
        return say("Edition {number}", {{"number", edition + 1}});
    }

    static std::string workings(const EditionScore& score, std::size_t player) {
        std::string text;
        if (const Sum& sum = score.farmers[player]; !sum.lines.empty())
            text += say("Fields: {sum}", {{"sum", sum_text(sum)}}) + '\n';
        if (const Sum& sum = score.small_cities[player]; !sum.lines.empty())
            text += say("Small cities: {sum}", {{"sum", sum_text(sum)}});
        // A line for each term, since a column is too narrow for two.
        for (std::size_t at = 0; (at = text.find(" + ", at)) != std::string::npos;) text[at] = '\n';
        return text;
    }

    View cell(std::size_t edition, std::size_t player, bool is_shown) const {
        const EditionScore& score = comparison_.editions[edition];
        const std::string total = is_shown ? std::to_string(score.totals[player]) : "?";
        const bool wins = is_shown && score.totals[player] > 0 && score.winners.has(seat(player));
        const View line =
            row({blank(22), label(total, {Face::bold, 26}), shown_if(wins, icon(art::Icon::crown, 22, palette::rule))});
        return column({View(line).centred(), shown_if(is_shown, paragraph(workings(score, player), type::sum,
                                                                          palette::quiet, Align::centre))},
                      0)
            .read_as(
                as_sentences({labelled(name_of_edition(edition), total), is_shown ? workings(score, player) : ""}));
    }

    View table(const Page& page, std::size_t shown) const {
        Views names;
        for (const Player& player : players_) names.push_back(player_view(player, type::body, 28));
        const float name_width = std::min(column(names).width(page), page.size().width / 2);
        const auto line = [&](View first, const auto& under) {
            return row({std::move(first).grows(0).wide(name_width), columns({under(0), under(1), under(2)}).grows()},
                       12);
        };
        const auto heading = [](std::size_t edition) {
            return label(name_of_edition(edition), type::name, palette::title, Align::centre);
        };
        Views rows{line(blank(0), heading).read_as(""), hairline()};
        for (std::size_t player = 0; player < players_.size(); ++player) {
            rows.push_back(
                line(names[player], [&](std::size_t edition) { return cell(edition, player, edition < shown); }));
            rows.push_back(hairline());
        }
        for (const std::string& reason : comparison_.reasons)
            rows.push_back(
                shown_if(shown == all_steps, quoted(paragraph(reason), palette::title.faded(0.6F)).padded(0, 2)));
        return column(std::move(rows), 5);
    }

    std::vector<Player> players_;
    Comparison comparison_;
    std::size_t revealed_ = 0;
    float scroll_ = 0;
};

class VerdictDialog : public Overlay {
public:
    explicit VerdictDialog(const Bench& bench)
        : scoreboard_{bench.state(), bench.players(), scores_if_ended(bench.state())} {}

    bool can_present() const override { return true; }

    News news(const App& /*app*/) const override { return {scoreboard_.verdict()}; }

    void lay_out(const App& /*app*/, Page& page) override {
        dialog(page, say("Final score"), scoreboard_.players.size() > 4 ? 900 : 480,
               column({paragraph(scoreboard_.verdict(), type::name, palette::ink, Align::centre),
                       scoreboard_.list().centred(320), closing_button("done", say("Back to the workbench"))},
                      12));
        page.start_focus_on("done");
    }

private:
    Scoreboard scoreboard_;
};

}  // namespace

ScreenPtr editions_dialog(const Bench& bench) { return std::make_unique<EditionsDialog>(bench); }
ScreenPtr verdict_dialog(const Bench& bench) { return std::make_unique<VerdictDialog>(bench); }

}  // namespace bastide::ui::workbench
