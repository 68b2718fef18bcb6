// Stepping through a game, a turn at a time.
#include "ui/games/timeline.hpp"

#include "ui/app/disclosure.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/summary.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/games/episode.hpp"
#include "ui/kit/focus.hpp"
#include "ui/kit/widgets.hpp"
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

    void lay_out(const App&, Page& page) override {
        const Regions at = regions(page);
        backdrop(page);
        draw_board(page);
        if (!page.presenting()) {
            const Rect buttons =
                Rect(at.board).cut_left(BoardView::buttons_size.width).cut_bottom(BoardView::buttons_size.height);
            board_.draw_card(page, {{buttons.inset(-4), 50}});
            board_.lay_out_buttons(page, {at.board.x, at.board.bottom()});
        }
        lay_out_bar(page, at.bar);
        lay_out_panel(page, at.panel);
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
        float panel_width = page.presenting() ? 360 : 290;
        if (page.presenting())
            for (const Player& player : game_.players())
                panel_width = std::max(panel_width, page.width_of(name_of(player), type::name) + 150);
        Rect rest = page.bounds().inset(10);
        const Rect panel = rest.cut_right(std::ceil(std::min(panel_width, rest.width * 0.45F)), 10);
        const Rect bar = rest.cut_bottom(64, 10);
        return {rest, bar, panel};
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

    void lay_out_bar(Page& page, Rect bar) {
        sheet(page, bar);
        Rect inside = bar.inset(16, 13);
        const auto add = [&](const char* id, art::Icon picture, std::string tip, std::ptrdiff_t steps) {
            button(page, id, inside.cut_left(42, 6), "", [=, this](App& app) { step_by(app, steps); },
                   {.icon = picture, .enabled = stop_ != (steps < 0 ? 0 : stops_.size() - 1), .tip = std::move(tip)});
        };
        add("first", art::Icon::first, say("To the start (Ctrl+Left)"), -std::ssize(stops_));
        add("previous", art::Icon::left, say("One step back (Left)"), -1);
        add("next", art::Icon::right, say("One step on (Right)"), 1);
        add("last", art::Icon::last, say("To the end (Ctrl+Right)"), std::ssize(stops_));
        const std::string count = say("{step} of {steps}", {{"step", stop_}, {"steps", std::ssize(stops_) - 1}});
        page.label(inside.cut_right(page.presenting() ? 150 : 84, 4), count, type::sum, palette::quiet, Align::centre);
        lay_out_slider(page, inside.inset(6, 0), count);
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

    void lay_out_panel(Page& page, Rect panel) {
        sheet(page, panel);
        Rect inside = panel.inset(20, 16);
        if (!page.presenting()) {
            page.label(inside.cut_top(38), say("Timeline"), type::heading, palette::title, Align::centre);
            flourish(page, inside.cut_top(10, 6).centre(), 180);
        }
        for (std::size_t player = 0; player < game_.players().size(); ++player)
            lay_out_score(page, inside.cut_top(32), seat(player));
        hairline(page, inside.cut_top(14).corner() + Point{0, 6}, inside.width);

        const Rect close = inside.cut_bottom(38, 8);
        const Rect tools = inside.cut_bottom(page.presenting() ? 0 : 2 * 38 + 8, 10);
        if (page.presenting() && board_.spotlight() != nullptr)
            draw_spotlight(page, inside, *board_.spotlight());
        else
            lay_out_episode(page, inside);
        if (!page.presenting()) lay_out_tools(page, tools);
        button(page, "present", close.column(0, 2, 8),
               page.presenting() ? say_as("presenting", "Stop") : say("Present"),
               [](App& app) { app.set_presenting(!app.presenting()); }, {.icon = art::Icon::eye, .font = type::note});
        button(page, "close", close.column(1, 2, 8), say("Close"), [](App& app) { app.pop(); },
               {.icon = art::Icon::cross, .font = type::note});
    }

    void lay_out_tools(Page& page, Rect rect) {
        const bool can_play_on = game_.state(moment()).turn.step != Step::over;
        button(page, "play on", rect.cut_top(38, 8), say("Play on from here"),
               [this](App& app) { start_game(app, game_.branch_at(moment())); },
               {.tone = Tone::primary,
                .icon = art::Icon::play,
                .enabled = can_play_on,
                .tip = say("It becomes a new game; this one is kept as it is.")});
        button(page, "workbench", rect, say("Open in the Workbench"),
               [this](App& app) {
                   if (may_open_workbench(app, game_)) app.push(workbench_screen(game_.branch_at(moment())));
               },
               {.icon = art::Icon::pencil, .font = type::note});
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

    void lay_out_score(Page& page, Rect row, Seat who) const {
        const Player& player = game_.player(who);
        page.read_as(row,
                     labelled(name_of(player), say_count("{count} point", "{count} points", score_told(page, who))));
        if (episode_.mover == who) page.add(Box{row.inset(-6, 0), 6, palette::gold.faded(0.32F)});
        page.add(figure_sprite(player.colour, FigureKind::meeple, row.cut_left(26, 6).centre(), 23));
        page.label(row.cut_right(44, 4), std::to_string(score_told(page, who)), {Face::bold, 20}, palette::ink,
                   Align::right);
        page.label(row, name_of(player), type::body);
    }

    // At a projector's size a card would cover the board, so the explanation goes in the panel.
    void draw_spotlight(Page& page, Rect view, const Spotlight& spotlight) {
        const Rect all = page.begin_scroll(view, explanation_height(page, spotlight.explanation, view.width), scroll_);
        draw_explanation(page, all, spotlight.explanation, spotlight.owners, board_.revealed(page));
        page.end_scroll();
    }

    void lay_out_episode(Page& page, Rect view) {
        constexpr Size padding{8, 6};
        std::vector<std::string> headlines;
        float height = 0;
        for (const std::string& line : episode_.lines) height += page.height_of(line, type::note, view.width) + 6;
        const auto height_of = [&](const std::string& text) {
            return page.height_of(text, type::note, view.width - 2 * padding.width) + 2 * padding.height;
        };
        headlines.reserve(episode_.awards.size());
        for (const Award* award : episode_.awards)
            height += height_of(headlines.emplace_back(headline(*award, game_.players()))) + 6;

        Rect rest = page.begin_scroll(view, height, scroll_);
        for (const std::string& line : episode_.lines) rest.cut_top(page.paragraph(rest, line, type::note), 6);
        for (std::size_t number = 0; number < headlines.size(); ++number) {
            const Rect rect = rest.cut_top(height_of(headlines[number]), 6);
            const Action show = [=, this](App& app) { go_to_award(app, number); };
            const Look look = page.control({.id = award_id(number),
                                            .rect = rect,
                                            .press = show,
                                            .on_focus = show,
                                            .item = {.role = Role::choice, .on = lit_ == number}});
            const Rgba colour = button_face(page, rect, look, {.tone = lit_ == number ? Tone::selected : Tone::plain});
            page.paragraph(rect.inset(padding.width, padding.height), headlines[number], type::note, colour);
        }
        page.end_scroll();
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
