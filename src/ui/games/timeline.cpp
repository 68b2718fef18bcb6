// Stepping through a game, a turn at a time.
#include "ui/games/timeline.hpp"
#include "ui/app/pen.hpp"

#include "rules/survey.hpp"
#include "ui/app/disclosure.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/solo.hpp"
#include "ui/app/summary.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/games/episode.hpp"
#include "ui/kit/focus.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

class TimelineScreen : public Screen {
public:
    explicit TimelineScreen(Game game)
        : game_(std::move(game)), stops_(stops_of(game_)), board_({game_.state(), game_.players()}) {
        show_stop(stops_.size() - 1);
    }

    void open_on(std::size_t moment, std::size_t award) {
        show_stop(std::ranges::lower_bound(stops_, moment) - stops_.begin());
        light(std::ranges::find(episode_.awards, &game_.events(moment).awards.at(award)) - episode_.awards.begin());
        focus = award_id(*lit_);
    }

    bool can_present() const override { return true; }
    std::size_t slide() const override { return stop_; }
    std::optional<Rules> rules_in_play() const override { return game_.rules(); }
    std::optional<Document> document() const override { return document_of(game_); }

    News news(const App& app) const override {
        std::vector<std::string> deeds;
        for (std::size_t at = stops_[stop_ == 0 ? 0 : stop_ - 1] + 1; at <= moment(); ++at)
            deeds.push_back(deed_in_words(game_, at));
        News lines{as_sentences(stop_ == 0 ? episode_.lines : deeds)};
        add_news(lines, app, board_);
        return lines;
    }

    void refresh(App& app) override {
        const bool explains = Disclosure::of_game(app, game_).explains();
        board_.set_explains_on_hover(explains);
        if (!explains && board_.selected_spot()) board_.clear();
        board_.refresh(app, regions(app.blank_page()).board);
        if (board_.spotlight() == nullptr || board_.selected_spot()) lit_.reset();
    }

    void on_gesture(App& app, const Gesture& gesture) override { board_.on_gesture(app, gesture); }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.key == Key::escape && lit_) return false;  // a card that came unasked need not be closed first
        if (!key.shift && (key.key == Key::left || key.key == Key::right)) {
            step_by(app, (key.key == Key::left ? -1 : 1) * (key.control ? std::ssize(stops_) : 1));
        } else if (key.key == Key::end) {
            step_by(app, std::ssize(stops_));
        } else if (board_.on_key(app, key)) {
            return true;
        } else if (key.key == Key::page_down || key.key == Key::page_up) {
            turn_page(app, key.key == Key::page_down);
        } else {
            return false;
        }
        return true;
    }

    void lay_out(const App& app, Page& page) override {
        const Regions at = regions(page);
        backdrop(page);
        draw_board(page);
        if (!page.presenting()) {
            const Rect buttons =
                Rect(at.board).cut_left(BoardView::buttons_size.width).cut_bottom(BoardView::buttons_size.height);
            board_.draw_card(page, {{buttons.inset(-4), 50}});
            board_.lay_out_buttons(page, {at.board.x, at.board.bottom()});
        } else {
            pen_tools_and_clicker(app, *this).draw(page, {at.board.x, at.board.y, BoardView::buttons_size.width, 0});
        }
        bar().draw(page, at.bar);
        panel(page).draw(page, at.panel);
        page.start_focus_on("slider");
        page.entitle(say("Timeline"));
        read_board(page, board_.grid(page.now()), board_.tableau());
    }

private:
    struct Regions {
        Rect board, bar, panel;
    };

    static std::string award_id(std::size_t number) { return "award " + std::to_string(number); }
    std::size_t moment() const { return stops_[stop_]; }

    Regions regions(const Page& page) const {
        float panel_width = page.sizes().column;
        for (const Player& player : game_.players())
            panel_width = std::max(panel_width, page.width_of(name_of(player), type::body) + 140);
        Rect rest = page.bounds().inset(10);
        const Rect right = rest.cut_right(std::ceil(std::min(panel_width, rest.width * 0.45F)), 10);
        const Rect foot = rest.cut_bottom(64, 10);
        return {rest, foot, right};
    }

    void show_stop(std::size_t stop) {
        stop_ = stop;
        episode_ = episode_of(game_, stops_[stop == 0 ? 0 : stop - 1], moment());
        board_.clear();
        board_.show({game_.state(moment()), game_.players()});
        lit_.reset();
        scroll_ = 0;
    }

    void light(std::size_t award) {
        lit_ = award;
        board_.select(spotlight_on(board_.tableau(), *episode_.awards[award]));
    }

    void go_to_award(App& app, std::size_t award) {
        light(award);
        if (const auto extent = board_.spotlight()->extent) board_.camera().reveal(app, *extent);
        if (app.presenting()) scroll_ = 0;
        const Page page = app.page();
        focus = award_id(award);
        if (const Control* entry = page.find(focus)) focus_on(app, *this, page, *entry);
    }

    void step_by(App& app, std::ptrdiff_t steps) {
        const auto wanted =
            std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(stop_) + steps, 0, std::ssize(stops_) - 1);
        if (static_cast<std::size_t>(wanted) == stop_) return;
        show_stop(wanted);
        if (!episode_.awards.empty()) light(0);
        board_.camera().follow(app, board_.whole());
        if (episode_.cell) board_.camera().reveal(app, extent_of(*episode_.cell));
    }

    // Through each award of a step, and then on to the next step.
    void turn_page(App& app, bool forwards) {
        const std::size_t next = lit_ ? *lit_ + 1 : 0;
        if (forwards && next < episode_.awards.size()) return go_to_award(app, next);
        if (!forwards && lit_ > 0U) return go_to_award(app, *lit_ - 1);
        step_by(app, forwards ? 1 : -1);
    }

    void draw_board(Page& page) const {
        const Grid grid = board_.grid(page.now());
        const auto frame = [&] {
            if (episode_.cell)
                draw_frame(page, grid.rect(*episode_.cell), art::rgba_of(game_.player(*episode_.mover).colour));
        };
        board_.draw(page, {.on_tiles = frame});
    }

    View bar() {
        const auto step = [&](const char* id, art::Icon picture, const std::string& tip, std::ptrdiff_t steps) {
            return icon_button(
                id, picture, tip, [=, this](App& app) { step_by(app, steps); },
                stop_ != (steps < 0 ? 0 : stops_.size() - 1));
        };
        const auto count = [&](std::size_t stop) {
            return say("{step} of {steps}", {{"step", stop}, {"steps", std::ssize(stops_) - 1}});
        };
        View counter = label(count(stop_), type::sum, palette::quiet, Align::centre);
        counter.width =
            label(count(stops_.size() - 1), type::sum).padded(4, 0).width;  // so that the slider keeps its length
        return row({step("first", art::Icon::first, say("To the start (Ctrl+Left)"), -std::ssize(stops_)),
                    step("previous", art::Icon::left, say("One step back (Left)"), -1),
                    step("next", art::Icon::right, say("One step on (Right)"), 1),
                    step("last", art::Icon::last, say("To the end (Ctrl+Right)"), std::ssize(stops_)),
                    View{[this, value = count(stop_)](Page& page, Rect rect) {
                        lay_out_slider(page, rect, value);
                    }}.grows(),
                    counter})
            .on_sheet(16, 13);
    }

    void lay_out_slider(Page& page, Rect rect, const std::string& count) {
        const Rect track = Rect::around(rect.centre(), rect.width - 24, 8);
        const float each = track.width / std::max(1.F, static_cast<float>(stops_.size() - 1));
        const auto slide = [=, this](App& app, Point to) {
            step_by(app, std::lround((to.x - track.x) / each) - static_cast<std::ptrdiff_t>(stop_));
        };
        const Look look = page.control({.id = "slider",
                                        .rect = rect,
                                        .slide = slide,
                                        .item = {.role = Role::slider,
                                                 .name = say("Timeline"),
                                                 .value = count,
                                                 .part = each * static_cast<float>(stop_) / track.width}});
        page.add(Box{.rect = track, .radius = 4, .fill = palette::rule.faded(0.3F)});
        page.add(Box{{track.x, track.y, each * static_cast<float>(stop_), track.height}, 4, palette::title});
        for (std::size_t stop = 0; stop < stops_.size(); ++stop)  // a notch wherever points were paid
            if (!game_.events(stops_[stop]).awards.empty())
                page.add(Box{{track.x + each * static_cast<float>(stop) - 1, track.y - 8, 2, 5}, 0, palette::rule});
        const Rect knob = Rect::around({track.x + each * static_cast<float>(stop_), track.centre().y}, 24);
        button_face(page, knob, look, {.radius = 12});
    }

    // At a projector's size a card would cover the board, so the explanation takes over the panel.
    View panel(const Page& page) {
        const bool is_bare = page.presenting();
        const Spotlight* light = is_bare ? board_.spotlight() : nullptr;
        Views scores(game_.players().size());
        for (std::size_t player = 0; player < scores.size(); ++player) scores[player] = score_row(page, seat(player));
        const auto to_workbench = [this](App& app) { app.push(workbench_screen(second_try(game_, moment()))); };
        return column({column({label(say("Timeline"), type::heading, palette::title, Align::centre), flourish(180)}, 2)
                           .when(!is_bare),
                       column(scores, 0), hairline(),
                       scrolling(light != nullptr
                                     ? explanation_view(light->explanation, light->owners, board_.revealed(page))
                                     : story(),
                                 scroll_),
                       button("play on", say("Play on from here"),
                              [this](App& app) { start_game(app, second_try(game_, moment())); },
                              {.tone = Tone::primary,
                               .icon = art::Icon::play,
                               .enabled = game_.state(moment()).turn.step != Step::over,
                               .tip = say("It becomes a new game; this one is kept as it is.")})
                           .when(!is_bare && !is_match_in_play(game_)),
                       button("workbench", say("Open in the Workbench"), to_workbench,
                              {.icon = art::Icon::pencil, .font = type::note})
                           .when(!is_bare && !is_match_in_play(game_)),
                       columns({button("present", is_bare ? say_as("presenting", "Stop") : say("Present"),
                                       [=](App& app) { app.set_presenting(!is_bare); },
                                       {.icon = art::Icon::eye, .font = type::note}),
                                button("close", say("Close"), close_screen,
                                       {.icon = art::Icon::cross, .font = type::note})})})
            .on_sheet();
    }

    // At a projector, a total rises only once its sum has been shown.
    int score_told(const Page& page, Seat who) const {
        int score = game_.state(moment()).scores[who];
        if (!page.presenting() || !lit_ || board_.spotlight() == nullptr) return score;
        const bool is_told = board_.revealed(page) >= board_.spotlight()->explanation.lines.size();
        for (const Award* award : std::span(episode_.awards).subspan(*lit_ + (is_told ? 1 : 0)))
            for (const Payment& payment : award->payments) score -= payment.seat == who ? payment.sum.total() : 0;
        return score;
    }

    View score_row(const Page& page, Seat who) const {
        const int score = score_told(page, who);
        // At a projector it would give away a sum that is still hidden.
        const bool is_last =
            game_.rules().solo && !page.presenting() && last_seats(game_.state(moment()).scores).has(who);
        const std::string last = is_last ? say_as("has the fewest points", "Last") : "";
        const std::string points =
            labelled(name_of(game_.player(who)), say_count("{count} point", "{count} points", score));
        const auto mark = [moved = episode_.mover == who](Page& on, Rect rect) {
            if (moved) on.add(Box{rect.inset(-6, 0), 6, palette::gold.faded(0.32F)});
        };
        return row({player_view(game_.player(who), type::body, 23),
                    label(last, type::aside, palette::title).when(is_last),
                    label(std::to_string(score), {Face::bold, 20})})
            .high(32)
            .over(mark)
            .read_as(is_last ? joined({points, last}) : points);
    }

    View story() {
        Views rows;
        for (const std::string& line : episode_.lines) rows.push_back(paragraph(line, type::note));
        for (std::size_t number = 0; number < episode_.awards.size(); ++number) {
            const Action show = [=, this](App& app) { go_to_award(app, number); };
            const Tone tone = lit_ == number ? Tone::selected : Tone::plain;
            rows.push_back(button(
                {.id = award_id(number),
                 .press = show,
                 .on_focus = show,
                 .item = {.role = Role::choice, .on = lit_ == number}},
                paragraph(headline(*episode_.awards[number], game_.players()), type::note, ink_on(tone)).padded(8, 6),
                {.tone = tone}));
        }
        return rows.empty() ? spring() : column(rows, 6);
    }

    Game game_;
    std::vector<std::size_t> stops_;
    BoardView board_;
    std::size_t stop_ = 0;
    Episode episode_;
    std::optional<std::size_t> lit_;  ///< Among the episode's awards.
    float scroll_ = 0;
};

}  // namespace

ScreenPtr timeline_screen(Game game) { return std::make_unique<TimelineScreen>(std::move(game)); }

ScreenPtr timeline_at(Game game, std::size_t moment, std::size_t award) {
    auto screen = std::make_unique<TimelineScreen>(std::move(game));
    screen->open_on(moment, award);
    return screen;
}

}  // namespace bastide::ui
