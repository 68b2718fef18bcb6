#include "rules/survey.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/editions.hpp"
#include "ui/workbench/scoreboard.hpp"

namespace bastide::ui::workbench {
namespace {

class EditionsDialog : public Dialog {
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
        const float width = std::min(page.presenting() ? 1100.F : 960.F, page.size().width - 24);
        const float content = write(page, nullptr, {0, 0, width - 56, 0});
        Rect inside = dialog(page, say("Three editions, if the game ended now"), {width, content + 156});
        const bool has_secret = shown(page) < all_steps;
        button(page, "go on", Rect::around(inside.cut_bottom(button_height, 10).centre(), 200, button_height),
               has_secret ? say("Show more") : say("Done"),
               [this, has_secret](App& app) { has_secret ? void(++revealed_) : app.pop(); }, {.tone = Tone::primary});
        page.start_focus_on("go on");
        write(page, &page, page.begin_scroll(inside, content, scroll_));
        page.end_scroll();
    }

private:
    static constexpr std::size_t all_steps = 4;  // the three columns, then the reasons

    float name_width(const Page& page) const {
        float widest = 0;
        for (const Player& player : players_) widest = std::max(widest, page.width_of(name_of(player), type::body));
        return std::min(widest + 52, page.size().width / 2);
    }
    std::size_t shown(const Page& page) const { return page.presenting() ? revealed_ : all_steps; }

    static std::string workings(const EditionScore& score, std::size_t player) {
        std::string text;
        if (const Sum& sum = score.farmers[player]; !sum.lines.empty())
            text += say("Fields: {sum}", {{"sum", sum_text(sum, Source::field)}}) + '\n';
        if (const Sum& sum = score.small_cities[player]; !sum.lines.empty())
            text += say("Small cities: {sum}", {{"sum", sum_text(sum, Source::city)}});
        // A line for each term, since a column is too narrow for two.
        for (std::size_t at = 0; (at = text.find(" + ", at)) != std::string::npos;) text[at] = '\n';
        return text;
    }

    // Measuring and drawing must agree, so each of these does both: it draws only if it has a page to draw on.
    float write(const Page& measure, Page* page, Rect rest) const {
        const float top = rest.y;
        Rect head = rest.cut_top(measure.line_height(type::name), 6);
        if (page != nullptr) page->read_as(head, "");
        head.cut_left(name_width(measure));
        for (int edition = 0; page != nullptr && edition < 3; ++edition)
            page->label(head.column(edition, 3, 8), say("Edition {number}", {{"number", edition + 1}}), type::name,
                        palette::title, Align::centre);
        for (std::size_t player = 0; player < players_.size(); ++player) write_row(measure, page, rest, player);

        if (page != nullptr) hairline(*page, rest.corner(), rest.width);
        rest.cut_top(12);
        for (const std::string& reason : comparison_.reasons) {
            Rect lines = rest.cut_top(measure.height_of(reason, type::body, rest.width - 14), 8);
            if (page == nullptr || shown(measure) < all_steps) continue;
            page->add(Box{lines.cut_left(3, 11).inset(0, 2), 1.5F, palette::title.faded(0.6F)});
            page->paragraph(lines, reason, type::body);
        }
        return rest.y - top;
    }

    void write_row(const Page& measure, Page* page, Rect& rest, std::size_t player) const {
        constexpr Font total_font{Face::bold, 26};
        const float column_width = Rect{0, 0, rest.width - name_width(measure), 0}.column(0, 3, 8).width;
        float below = 0;
        for (const EditionScore& score : comparison_.editions)
            below = std::max(below, measure.height_of(workings(score, player), type::sum, column_width));
        Rect row = rest.cut_top(measure.line_height(total_font) + below + 12);
        if (page == nullptr) return;

        hairline(*page, row.corner(), row.width);
        Rect name = row.cut_left(name_width(measure));
        page->add(figure_sprite(players_[player].colour, FigureKind::meeple, name.cut_left(34, 6).centre(), 28));
        page->label(name, name_of(players_[player]), type::body);
        for (std::size_t edition = 0; edition < comparison_.editions.size(); ++edition) {
            const EditionScore& score = comparison_.editions[edition];
            const bool is_shown = edition < shown(measure);
            Rect cell = row.column(static_cast<int>(edition), 3, 8).inset(0, 5);
            const std::string total = is_shown ? std::to_string(score.totals[player]) : "?";
            page->read_as(cell, as_sentences({labelled(say("Edition {number}", {{"number", edition + 1}}), total),
                                              is_shown ? workings(score, player) : ""}));
            const Rect line = cell.cut_top(measure.line_height(total_font));
            const float used = page->label(line, total, total_font, palette::ink, Align::centre);
            if (!is_shown) continue;
            if (score.totals[player] > 0 && score.totals[player] == std::ranges::max(score.totals))
                icon(*page, art::Icon::crown, line.centre() + Point{used / 2 + 18, 0}, 22, palette::rule);
            page->paragraph(cell, workings(score, player), type::sum, palette::quiet, Align::centre);
        }
    }

    std::vector<Player> players_;
    Comparison comparison_;
    std::size_t revealed_ = 0;
    float scroll_ = 0;
};

class VerdictDialog : public Dialog {
public:
    explicit VerdictDialog(const Bench& bench)
        : scoreboard_{bench.players(), bench.state().scores, scores_if_ended(bench.state())} {}

    bool can_present() const override { return true; }

    News news(const App& /*app*/) const override { return {scoreboard_.verdict()}; }

    void lay_out(const App& /*app*/, Page& page) override {
        const float width = scoreboard_.players.size() > 4 ? 900 : 480;
        const std::string verdict = scoreboard_.verdict();
        const float words = page.height_of(verdict, type::name, width - 56);
        Rect inside = dialog(page, say("Final score"), {width, scoreboard_.list_height(page) + words + 168});
        page.paragraph(inside.cut_top(words, 8), verdict, type::name, palette::ink, Align::centre);
        button(page, "done", Rect::around(inside.cut_bottom(button_height, 10).centre(), 280, button_height),
               say("Back to the workbench"), [](App& app) { app.pop(); }, {.tone = Tone::primary});
        page.start_focus_on("done");
        scoreboard_.draw_list(page, Rect::around(inside.centre(), 320, inside.height));
    }

private:
    Scoreboard scoreboard_;
};

}  // namespace

ScreenPtr editions_dialog(const Bench& bench) { return std::make_unique<EditionsDialog>(bench); }
ScreenPtr verdict_dialog(const Bench& bench) { return std::make_unique<VerdictDialog>(bench); }

}  // namespace bastide::ui::workbench
