#include "ui/quiz/asking.hpp"

#include "ui/app/screens.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr float answer_row = 44;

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
        const Places where = places(page);
        const Grid grid = board_.grid(page.now());
        backdrop(page);
        board_.draw(page, {.lights = one_or_none(light_ ? &*light_ : nullptr)});

        sheet(page, where.column);
        Rect rest = where.column.inset(20, 16);
        lay_out_head(page, rest);
        const Rect buttons = rest.cut_bottom(button_height + 4, 10);
        if (light_)
            lay_out_explanation(page, rest);
        else
            lay_out_question(page, rest);
        lay_out_buttons(page, buttons);
        read_board(page, grid, board_.tableau());
    }

    News news(const App& /*app*/) const override {
        if (!light_) {
            News lines = figures_in_words(question_.state, question_.players);
            lines.insert(lines.begin(),
                         {number_ > 1 ? heading() : "", say("The game ends here. Who scores how much?")});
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
        const Rect column = rest.cut_left(page.presenting() ? 420 : 370, 10);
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

    void lay_out_head(Page& page, Rect& rest) const {
        Rect head = rest.cut_top(38);
        if (answered_ > 0)
            page.label(head.cut_right(140), say("{right} of {all} right", {{"right", right_}, {"all", answered_}}),
                       type::aside, palette::quiet, Align::right);
        page.label(head, heading(), type::heading, palette::title);
        const std::string rules = page.presenting()
                                      ? say("Edition {number}", {{"number", static_cast<int>(quiz_.rules.edition)}})
                                      : summary_of(quiz_);
        rest.cut_top(page.paragraph(rest, rules, type::caption, palette::quiet), 8);
        hairline(page, rest.cut_top(1, 10).corner(), rest.width);
    }

    void lay_out_buttons(Page& page, Rect row) {
        button(page, "leave", row.cut_left(button_width(page, say("Leave")), 8), say("Leave"),
               [](App& app) { app.pop(); }, {.tip = say("Leave (Esc)"), .focusable = false});
        const std::string label = !light_ ? say("Check") : has_more() ? say("Explain the rest") : say("Next question");
        button(page, "go on", row, label, [this](App& app) { light_ ? go_on(app) : check(app); },
               {.tone = Tone::primary});
        page.start_focus_on("go on");
    }

    void lay_out_player(Page& page, Rect& row, std::size_t player) const {
        const Player& who = question_.players[player];
        page.add(figure_sprite(who.colour, FigureKind::meeple, row.cut_left(34, 6).centre(), 24));
        page.label(row.cut_left(90), name_of(who), type::name);
    }

    void lay_out_question(Page& page, Rect rest) {
        rest.cut_top(page.paragraph(rest, say("The game ends here. Who scores how much?"), type::name), 12);
        for (std::size_t player = 0; player < question_.players.size(); ++player) {
            Rect row = rest.cut_top(answer_row, 6);
            page.control(
                {.id = "player " + std::to_string(player),
                 .rect = row,
                 .press = [this, player](App&) { turn_to(player); },
                 .focusable = page.is_read(),
                 .on_focus = [this, player](App&) { turn_to(player); },
                 .item = {.role = Role::choice, .name = points_of(player, given_[player]), .on = player == typing_}});
            if (player == typing_) page.add(Box{row, 7, palette::gold.faded(0.3F)});
            lay_out_player(page, row, player);
            const Rect box = row.cut_right(90).inset(4);
            page.add(Box{.rect = box,
                         .radius = 6,
                         .fill = palette::white,
                         .border = player == typing_ ? palette::focus : palette::rule,
                         .border_width = player == typing_ ? 3.F : 1.F});
            page.label(box, std::to_string(given_[player]), type::score, palette::ink, Align::centre);
        }
        page.walk_with_tab("player " + std::to_string(typing_));
        rest.cut_top(8);
        const std::array keys{rest.cut_top(answer_row, 6), rest.cut_top(answer_row, 10)};
        for (int at = 0; at < 10; ++at) {
            const int digit = (at + 1) % 10;
            button(page, "digit " + std::to_string(digit), keys[at / 5].column(at % 5, 6, 6), std::to_string(digit),
                   [this, digit](App&) { type_digit(digit); }, {.focusable = false, .font = type::score});
        }
        button(page, "clear", keys[0].column(5, 6, 6).joined(keys[1].column(5, 6, 6)), "",
               [this](App&) { given_[typing_] = 0; },
               {.icon = art::Icon::cross, .tip = say("Clear"), .focusable = false});
        page.paragraph(rest,
                       page.presenting()
                           ? say("Page Down shows the answer.")
                           : say("Pick a player and type the points. Tab goes to the next player, and Enter checks."),
                       type::aside, palette::quiet);
    }

    void lay_out_explanation(Page& page, Rect rest) {
        if (was_right_)
            page.label(rest.cut_top(32), verdict(), {Face::serif, 27}, *was_right_ ? palette::go : palette::warning);
        for (std::size_t player = 0; player < question_.players.size(); ++player) {
            Rect row = rest.cut_top(34);
            const bool is_wrong = was_right_ && given_[player] != question_.answer[player];
            const std::string said = is_wrong ? say("You said {number}", {{"number", given_[player]}}) : "";
            page.read_as(row, as_sentences({points_of(player, question_.answer[player]), said}));
            lay_out_player(page, row, player);
            page.label(row.cut_left(44, 12), std::to_string(question_.answer[player]), type::score, palette::title,
                       Align::right);
            if (was_right_ && !is_wrong) icon(page, art::Icon::tick, row.cut_left(22).centre(), 20, palette::go);
            page.label(row, said, type::aside, palette::warning);
        }
        rest.cut_top(8);
        hairline(page, rest.cut_top(1, 10).corner(), rest.width);
        const Rect room = page.begin_scroll(rest, explanation_height(page, light_->explanation, rest.width), scroll_);
        draw_explanation(page, room, light_->explanation, light_->owners);
        page.end_scroll();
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
