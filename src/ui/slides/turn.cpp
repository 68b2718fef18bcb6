#include "ui/slides/turn.hpp"

#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/table/dragon_walk.hpp"
#include "ui/table/hand.hpp"
#include "ui/table/prompt.hpp"
#include "ui/table/spots.hpp"
#include "ui/table/table_reading.hpp"
#include "ui/table/tray.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

// The table's fine gold lines would be lost on a projector.
void draw_projected_space(Page& page, Rect cell) {
    page.add(Box{.rect = cell.inset(std::round(cell.width * 0.085F)),
                 .radius = 7,
                 .fill = palette::paper,
                 .border = palette::quiet,
                 .border_width = 2.5F});
    icon(page, art::Icon::plus, cell.centre(), 28, palette::quiet);
}

class TurnOnSlide : public Activity {
public:
    TurnOnSlide(Game game, BoardView& board, TurnJudge judge, std::vector<std::string> replies, bool shows_spaces)
        : game_(std::move(game)),
          board_(&board),
          input_(game_, board, [this](App& app) { confirm(app); }),
          judge_(std::move(judge)),
          replies_(std::move(replies)),
          shows_spaces_(shows_spaces) {
        if (auto words = question_in(game_.state(), game_.players()))
            question_.emplace(std::move(*words), draft(), game_.players(), false);
    }

    std::string reply() const override { return input_.complaint ? input_.complaint->text : reply_; }
    std::vector<std::string> replies() const override { return replies_; }
    bool is_solved() const override { return is_solved_; }
    void add_news(News& news, bool is_open) const override {
        if (is_open) news.insert(news.end(), {prompt_for(game_, draft()).text, reply_});
    }

    float margin() const override {
        return draft().design() && tools_for(game_.state(), *draft().design()).size() > 1 ? rail_width : 0;
    }

    View view(const Page& page, Font font, bool is_open) override {
        if (!is_open) return {};
        if (question_) return question_->list_view(page, input_, true).grows();
        if (draft().placing() == nullptr) return paragraph(prompt_for(game_, draft()).text, font, palette::title);
        return drawn({0, std::round(font.size * 3 + 90)}, [this](Page& on, Rect rect) { lay_out_tile(on, rect); });
    }

    void on_open() override {
        if (draft().laid()) board_->show(Tableau(draft().shown(), game_.players()));
    }

    void refresh(App& app) override {
        const Draft::Change change = input_.draft.take_change();
        if (change == Draft::Change::none) return;
        input_.complaint.reset();
        input_.pointed.reset();
        board_->show(Tableau(draft().shown(), game_.players()));
        if (change == Draft::Change::tile_moved && draft().laid()) app.play(Sound::tile);
    }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.key == Key::escape && (draft().laid() || input_.complaint)) {
            if (!std::exchange(input_.complaint, std::nullopt)) input_.draft.take_back();
            return true;
        }
        if (const auto offer = question_ ? question_->offer_for(key) : std::nullopt) {
            input_.draft.propose(*offer);
            return true;
        }
        return key.key != Key::space && input_.on_key(app, key);  // Space stays the clicker's
    }

    bool on_gesture(App& app, const Gesture& gesture) override {
        if (gesture.kind == Gesture::Kind::click)
            return input_.on_click(app, gesture.at, std::exchange(input_.complaint, std::nullopt).has_value());
        if (gesture.kind == Gesture::Kind::secondary_click) input_.rotate(app);
        if (gesture.kind == Gesture::Kind::hover) input_.hover(app, gesture.at);
        if (gesture.kind == Gesture::Kind::leave && !app.by_keyboard()) input_.hover(app, std::nullopt);
        return false;
    }

    void draw_board(Page& page, const BoardView& board, Layers layers) override {
        const Grid grid = board.grid(page.now());
        const Tableau& tableau = board.tableau();
        if (shows_spaces_ && draft().placing() != nullptr)
            for (Cell cell : draft().cells())
                if (tableau.state().board.at(cell) == nullptr && board.camera().shows(extent_of(cell)))
                    draw_projected_space(page, grid.rect(cell));
        layers.under_figures = [&] {
            if (draft().laid()) draw_frame(page, grid.rect(draft().laid()->cell), palette::gold);
            draw_tile_to_lay(page, grid, draft());
            if (draft().laid()) draw_chosen_feature(page, grid, input_, game_.player(game_.to_move()).colour);
            if (question_) question_->outline(page, grid, draft());
            if (draft().step() == Step::dragon) draw_dragon_path(page, grid, tableau, draft());
        };
        if (input_.complaint && input_.complaint->feature) layers.lights = one_or_none(&*input_.complaint->feature);
        board.draw(page, layers);
        if (draft().step() == Step::dragon) mark_dragon_prey(page, grid, tableau, draft());
        if (input_.complaint) point_out(page, grid, tableau, *input_.complaint);
        if (page.is_read() && !question_) read_choices(page, *board_, input_, {}, false);
        std::vector<Obstacle> letters;
        if (question_) question_->mark(page, board, input_, letters);
        if (draft().laid()) lay_out_board_spots(page, board, input_);
    }

    void lay_out_margin(Page& page, Rect room) override {
        if (draft().laid()) lay_out_rail(page, room, board_->tableau(), input_);
    }

private:
    const Draft& draft() const { return input_.draft; }

    void confirm(App& app) {
        const std::optional<std::string> objection = judge_(draft().moves());
        is_solved_ = !objection;
        app.play(is_solved_ ? Sound::success : Sound::refusal);
        if (is_solved_) return;
        reply_ = *objection;
        if (draft().laid()) input_.draft.take_back();
    }

    void lay_out_tile(Page& page, Rect rest) {
        const float side = std::floor(std::min(rest.height - 6, rest.width * 0.4F));
        const Rect picture = rest.cut_left(side, 12).cut_top(side);
        const Action rotate = [this](App& app) { input_.rotate(app); };
        const ButtonStyle turning{.icon = art::Icon::rotate,
                                  .enabled = !draft().laid() || draft().placing()->can_rotate(draft().laid()->cell),
                                  .tip = say("Rotate (R)"),
                                  .focusable = false};
        page.read_also(picture, labelled(say("Tile in hand"), describe(*draft().design(), draft().rotation())),
                       Role::image, "hand");
        Rect tools = rest.cut_top(52, 8);
        button(page, "@rotate", tools.cut_left(64, 8), "", rotate, turning);
        if (draft().laid()) {
            lay_out_enlarged_tile(page, picture, *board_, input_);
            button(page, "@take back", tools.cut_left(64), "", [this](App&) { input_.draft.take_back(); },
                   {.icon = art::Icon::undo, .tip = say("Take the tile back (Esc)"), .focusable = false});
            return lay_out_end_turn(page, rest, input_);
        }
        draw_loose_tile(page, picture, picture_in_hand(draft(), draft().rotation()));
        page.control({.id = "@hand",
                      .rect = picture,
                      .press = rotate,
                      .focusable = false,
                      .carry = [this](App& app, Point to, bool drops) { input_.carry(app, to, drops); },
                      .pointer_only = true});
        const Player& player = game_.player(game_.to_move());
        const bool has_room = page.width_of(name_of(player), type::name) <= rest.width - 56;
        (has_room ? player_view(player, type::name, 40) : row({meeple_view(player.colour, 40)}))
            .draw(page, rest.cut_top(60));
        draw_carried_tile(page, board_->grid(page.now()), input_);
    }

    Game game_;
    BoardView* board_;
    TurnInput input_;
    TurnJudge judge_;
    std::vector<std::string> replies_;
    bool shows_spaces_;
    std::optional<QuestionCard> question_;
    std::string reply_;
    bool is_solved_ = false;
};

}  // namespace

std::shared_ptr<Activity> turn_activity(Game game, BoardView& board, TurnJudge judge, std::vector<std::string> replies,
                                        bool shows_spaces) {
    return std::make_shared<TurnOnSlide>(std::move(game), board, std::move(judge), std::move(replies), shows_spaces);
}

Rect extent_of_turn(const Game& game) {
    std::vector<Cell> cells = Draft(game).cells();
    for (const Tile& tile : game.state().board.tiles()) cells.push_back(tile.cell);
    return cells.empty() ? Rect{0, 0, 1, 1} : extent_of(cells);
}

}  // namespace bastide::ui
