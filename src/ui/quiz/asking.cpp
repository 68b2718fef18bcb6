#include "ui/quiz/asking.hpp"

#include "ui/app/screens.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/board_view.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

class Asking : public Screen {
public:
    explicit Asking(const Quiz& quiz)
        : quiz_(quiz), question_(question_of(quiz, number_)), board_(Tableau(question_.state, question_.players)) {}

    bool can_present() const override { return true; }
    std::optional<Rules> rules_in_play() const override { return question_.state.rules; }
    void on_show(App& app) override { frame(app); }
    void refresh(App& app) override { board_.refresh(app, places(app.blank_page()).board); }
    void on_gesture(App& app, const Gesture& gesture) override { board_.camera().on_gesture(app, gesture); }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.key == Key::home) {
            frame(app);
        } else if (key.key == Key::page_down) {
            if (!key.repeat) reveal(app);
        } else {
            return !light_ && on_answer_key(key);
        }
        return true;
    }

    bool on_answer_key(const KeyPressed& key) {
        const std::size_t players = question_.players.size();
        if (key.character >= '0' && key.character <= '9') {
            type_digit(key.character - '0');
        } else if (key.key == Key::backspace || key.key == Key::erase) {
            given_[typing_] /= 10;
        } else if (key.key == Key::tab || key.key == Key::down || key.key == Key::up) {
            turn_to((typing_ + (key.shift || key.key == Key::up ? players - 1 : 1)) % players);
        } else {
            return false;
        }
        return true;
    }

    void lay_out(const App& /*app*/, Page& page) override {
        backdrop(page);
        board_.draw(page, {.lights = one_or_none(light_ ? &*light_ : nullptr)});
        column({head(page), hairline(), (light_ ? answer() : question(page)).grows(), buttons()}, 10)
            .on_sheet()
            .draw(page, places(page).column);
        page.start_focus_on("go on");
        if (!light_) page.walk_with_tab("player " + std::to_string(typing_));
        read_board(page, board_.grid(page.now()), board_.tableau());
    }

    News news(const App& /*app*/) const override {
        if (!light_) {
            News lines = figures_in_words(question_.state, question_.players);
            lines.insert(lines.begin(),
                         {number_ > 1 ? heading() : "",
                          say("The game’s last tile is placed, and not yet scored. Who scores how much?")});
            return {as_sentences(lines)};
        }
        News lines{as_sentences({verdict(), answer_of(question_)})};
        add_news(lines, say("{step} of {count}", {{"step", award_ + 1}, {"count", question_.awards.size()}}),
                 light_->explanation, all_lines);
        return lines;
    }

private:
    struct Places {
        Rect column, board;
    };

    static Places places(const Page& page) {
        Rect rest = page.bounds().inset(10);
        const Rect column = rest.cut_left(page.sizes().question, 10);
        return {column, rest};
    }

    std::string heading() const { return say("Question {number}", {{"number", number_}}); }
    std::string verdict() const { return !was_right_ ? "" : *was_right_ ? say("Right!") : say("Not quite."); }
    std::string points_of(std::size_t player, int points) const {
        return labelled(name_of(question_.players[player]), say_count("{count} point", "{count} points", points));
    }

    void frame(App& app) {
        refresh(app);
        board_.camera().fit(app, board_.whole(), 170);
    }
    void turn_to(std::size_t player) {
        typing_ = player;
        starts_afresh_ = true;
    }
    void type_digit(int digit) {
        int& given = given_[typing_];
        given = std::exchange(starts_afresh_, false) || given >= 10 ? digit : 10 * given + digit;
    }

    void check(App& app) {
        was_right_ = given_ == question_.answer;
        ++answered_;
        right_ += *was_right_ ? 1 : 0;
        app.play(*was_right_ ? Sound::success : Sound::refusal);
        explain_award(0);
    }
    void explain_award(std::size_t number) {
        award_ = number;
        light_ = spotlight_on(board_.tableau(), question_.awards[award_]);
        scroll_ = 0;
    }
    bool has_more() const { return award_ + 1 < question_.awards.size(); }
    void go_on(App& app) {
        if (has_more()) return explain_award(award_ + 1);
        question_ = question_of(quiz_, ++number_);
        board_.show(Tableau(question_.state, question_.players));
        light_.reset();
        scroll_ = 0;
        was_right_.reset();
        given_ = {};
        turn_to(0);
        frame(app);
    }
    // For a class that answers aloud: nothing is marked unless something was typed.
    void reveal(App& app) {
        if (light_)
            go_on(app);
        else if (given_ != Scores{})
            check(app);
        else
            explain_award(0);
    }

    View head(const Page& page) const {
        const std::string rules = page.presenting()
                                      ? say("Edition {number}", {{"number", static_cast<int>(quiz_.rules.edition)}})
                                      : summary_of(quiz_);
        return column({row({label(heading(), type::heading, palette::title).grows(),
                            label(say("{right} of {all} right", {{"right", right_}, {"all", answered_}}), type::aside,
                                  palette::quiet)
                                .when(answered_ > 0)}),
                       paragraph(rules, type::caption, palette::quiet)},
                      2);
    }

    View buttons() {
        const std::string text = !light_ ? say("Check") : has_more() ? say("Explain the rest") : say("Next question");
        return row(
            {button("leave", say("Leave"), close_screen, {.tip = say("Leave (Esc)"), .focusable = false}),
             button("go on", text, [this](App& app) { light_ ? go_on(app) : check(app); }, {.tone = Tone::primary})
                 .grows()});
    }

    View entry(std::size_t player) {
        const bool is_typing = player == typing_;
        const View box = label(std::to_string(given_[player]), type::score, palette::ink, Align::centre)
                             .wide(82)
                             .high(36)
                             .on({.radius = 6,
                                  .fill = palette::white,
                                  .border = is_typing ? palette::focus : palette::rule,
                                  .border_width = is_typing ? 3.F : 1.F});
        return row({player_view(question_.players[player], type::name, 24), box})
            .padded(4, 4)
            .over([=, this](Page& page, Rect rect) {
                const Action turn = [this, player](App&) { turn_to(player); };
                page.control(
                    {.id = "player " + std::to_string(player),
                     .rect = rect,
                     .press = turn,
                     .focusable = page.is_read(),
                     .on_focus = turn,
                     .item = {.role = Role::choice, .name = points_of(player, given_[player]), .on = is_typing}});
                if (is_typing) page.add(Box{rect, 7, palette::gold.faded(0.3F)});
            });
    }

    View question(const Page& page) {
        Views entries;
        for (std::size_t player = 0; player < question_.players.size(); ++player) entries.push_back(entry(player));
        Views keys;
        for (int digit : {1, 2, 3, 4, 5, 6, 7, 8, 9, 0})
            keys.push_back(button("digit " + std::to_string(digit), std::to_string(digit),
                                  [this, digit](App&) { type_digit(digit); },
                                  {.focusable = false, .font = type::score}));
        const View clear = button("clear", "", [this](App&) { given_[typing_] = 0; },
                                  {.icon = art::Icon::cross, .tip = say("Clear"), .focusable = false});
        const std::string hint =
            page.presenting()
                ? say("Page Down shows the answer.")
                : say("Pick a player and type the points. Tab goes to the next player, and Enter checks.");
        return scrolling(
            column(
                {paragraph(say("The game’s last tile is placed, and not yet scored. Who scores how much?"), type::name),
                 column(title_views(question_.state, question_.players, type::body), 2), column(std::move(entries), 6),
                 row({grid(std::move(keys), 5, 6).grows(), clear}, 6), paragraph(hint, type::aside, palette::quiet)},
                12),
            scroll_);
    }

    View answer() {
        Views rows{label(verdict(), {Face::serif, 27}, was_right_ == true ? palette::go : palette::warning)
                       .when(was_right_.has_value())};
        for (std::size_t player = 0; player < question_.players.size(); ++player) {
            const int points = question_.answer[player];
            const bool is_wrong = was_right_ && given_[player] != points;
            const std::string said = is_wrong ? say("You said {number}", {{"number", given_[player]}}) : "";
            rows.push_back(row({player_view(question_.players[player], type::name, 24).grows(0).wide(124),
                                label(std::to_string(points), type::score, palette::title, Align::right).wide(40),
                                icon(art::Icon::tick, 20, palette::go).when(was_right_ && !is_wrong),
                                label(said, type::aside, palette::warning).grows()},
                               12)
                               .read_as(as_sentences({points_of(player, points), said})));
        }
        return column({column(std::move(rows), 4), hairline(),
                       scrolling(explanation_view(light_->explanation, light_->owners), scroll_)},
                      10);
    }

    Quiz quiz_;
    std::uint32_t number_ = 1;
    QuizQuestion question_;
    BoardView board_;

    Scores given_{};
    std::size_t typing_ = 0;
    bool starts_afresh_ = true;

    std::optional<Spotlight> light_;  // once the answer shows
    std::size_t award_ = 0;
    std::optional<bool> was_right_;
    int answered_ = 0;
    int right_ = 0;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr asking_screen(const Quiz& quiz) { return std::make_unique<Asking>(quiz); }

}  // namespace bastide::ui
