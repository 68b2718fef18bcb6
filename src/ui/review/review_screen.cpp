// The review's first page: the board, the graph, and the master's findings as they come. It shows no better move.
#include "ui/advice/request.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/summary.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/review/lead_chart.hpp"
#include "ui/review/review_panel.hpp"
#include "ui/review/review_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

class ReviewScreen : public Screen {
public:
    explicit ReviewScreen(Game game)
        : study_(std::make_shared<Study>(std::move(game))),
          moments_(ai::tile_moments(study_->game())),
          swings_(ai::turning_points(study_->game(), study_->review().standings)),
          board_({study_->game().state(), study_->game().players()}),
          tile_(end()) {
        board_.set_whole(board_.whole());  // so that the view stays still as the board grows
        board_.set_explains_on_hover(false);
    }

    void on_show(App& app) override {
        if (progress_ && !request_.is_open()) {
            player_ = study_->first_seat(app);
            app.ask(ReviewGame{request_.renew(app), std::make_shared<const Game>(game())});
        } else if (study_->next_question(player_) && slip_ && !study_->is_secret(slips()[*slip_])) {
            go_to(app, end());  // back from an answer, the next question is the thing to press
        }
    }
    void on_close(App& app) override { request_.stop(app); }

    void on_result(App& app, const Input& result) override {
        if (const auto* progress = request_.peek<ReviewProgressed>(result)) {
            progress_ = *progress;
            study_->take(app, progress->review);
        } else if (const auto* done = request_.take<Reviewed>(result)) {
            progress_.reset();
            study_->take(app, done->review);
        }
    }

    std::optional<Rules> rules_in_play() const override { return game().rules(); }
    std::optional<Document> document() const override { return document_of(game()); }

    News news(const App& app) const override {
        const ai::Review::Account& account = study_->account(player_);
        News lines{progress_ ? say("The master is looking over the game…")
                             : verdict(study_->review(), study_->players())};
        if (account.is_complete && account.slips.empty())
            lines.push_back(praise(game().rules(), study_->players()[index(player_)], account));
        if (tile_ != end())
            lines.push_back(
                as_sentences({caption(), scores_in_words(game().players(), study_->review().standings[tile_])}));
        add_news(lines, app, board_);
        return lines;
    }

    void refresh(App& app) override { board_.refresh(app, regions(app.blank_page()).board); }
    void on_gesture(App& app, const Gesture& gesture) override { board_.on_gesture(app, gesture); }

    bool on_key(App& app, const KeyPressed& key) override {
        const bool is_sideways = key.key == Key::left || key.key == Key::right;
        if (is_sideways && !key.shift)
            step(app, key.key == Key::right);
        else if (key.key == Key::end)
            go_to(app, end());
        else if (key.shift || (key.key != Key::up && key.key != Key::down))
            return board_.on_key(app, key);
        else
            return false;
        return true;
    }

    void lay_out(const App& /*app*/, Page& page) override {
        const Regions at = regions(page);
        backdrop(page);
        const Grid grid = board_.grid(page.now());
        board_.draw(page, {.on_tiles = [&] { frame_the_tile(page, grid); }});
        const Rect buttons =
            Rect(at.board).cut_left(BoardView::buttons_size.width).cut_bottom(BoardView::buttons_size.height);
        board_.draw_card(page, {{buttons.inset(-4), 50}});
        panel(page).view().draw(page, at.panel);
        graph().draw(page, at.graph);
        board_.lay_out_buttons(page, {at.board.x, at.board.bottom()});
        page.start_focus_on(study_->next_question(player_) ? "find" : slips().empty() ? "" : "compare");
        page.entitle(say("Review"));
        read_board(page, grid, board_.tableau());
    }

private:
    struct Regions {
        Rect board, graph, panel;
    };

    const Game& game() const { return study_->game(); }
    const std::vector<Study::Slip>& slips() const { return study_->account(player_).slips; }
    /// The step after the last tile: the game as it was left.
    std::size_t end() const { return moments_.size() + 1; }
    bool shows_a_tile() const { return tile_ > 0 && tile_ < end(); }
    std::size_t moment() const { return moments_[tile_ - 1]; }
    const Player& mover() const { return game().player(game().state(moment()).turn.to_move); }

    Regions regions(const Page& page) {
        Rect rest = page.bounds().inset(10);
        const Rect right = rest.cut_right(panel(page).width(page), 10);
        const Rect foot = rest.cut_bottom(std::clamp(std::round(rest.height * 0.33F), 222.F, 320.F), 6);
        return {rest, foot, right};
    }

    // A tile is shown before its scoring, while the meeples that it is about still stand.
    void go_to(App& app, std::size_t tile) {
        const auto slip = std::ranges::find(slips(), tile, &Study::Slip::tile);
        slip_ = slip != slips().end() ? std::optional<std::size_t>(slip - slips().begin()) : std::nullopt;
        if (std::exchange(tile_, tile) == tile) return;
        board_.clear();
        if (!shows_a_tile()) return board_.show({game().state(tile == 0 ? 0 : game().now()), game().players()});
        const std::vector<Move>& moves = game().record().moves;
        board_.show(
            {ai::before_scoring(game().state(moment()), {moves[moment()], moves[moment() + 1]}), game().players()});
        board_.camera().reveal(app, extent_of(moves[moment()].cell));
    }

    void step(App& app, bool forwards) {
        if (tile_ != (forwards ? end() : 0)) go_to(app, forwards ? tile_ + 1 : tile_ - 1);
    }

    void pick(App& app, std::size_t slip) {
        go_to(app, slips()[slip].tile);
        slip_ = slip;
    }

    void frame_the_tile(Page& page, const Grid& grid) const {
        if (!shows_a_tile()) return;
        const Rect rect = grid.rect(game().record().moves[moment()].cell);
        draw_frame(page, rect, art::rgba_of(mover().colour));
        page.add(Box{.rect = rect.inset(-6), .radius = 7, .border = palette::gold, .border_width = 3});
    }

    std::string caption() const {
        if (!shows_a_tile())
            return as_sentences({shows_margin(game()) ? say("Who was ahead, had the game ended there")
                                                      : say("The scores, had the game ended there"),
                                 swings_.empty() ? "" : say("Press a mark to see a turning point.")});
        if (slip_) return as_sentences({headline(slips()[*slip_])});
        if (const auto swing = std::ranges::find(swings_, tile_, &ai::Swing::tile); swing != swings_.end())
            return describe(*swing, game(), study_->players());
        return say("Tile {tile}, laid by {name}.", {{"tile", tile_}, {"name", name_of(mover())}});
    }

    // More than three would crowd the caption out.
    View scores() const {
        const Scores& standing = study_->review().standings[std::min(tile_, moments_.size())];
        Views all;
        for (std::size_t number = 0; number < game().players().size(); ++number)
            all.push_back(row({emblem_view(game().players()[number].colour),
                               label(std::to_string(standing[number]), type::sum).wide(30)},
                              4));
        return row(all, 2).read_as(scores_in_words(game().players(), standing)).when(all.size() <= 3);
    }

    ReviewPanel panel(const Page& page) {
        const auto choose = [this](App& app, Seat player) {
            player_ = player;
            go_to(app, tile_);
        };
        return {
            study_, player_, slip_, progress_, page.size().height, scroll_, choose, [this](App& app, std::size_t slip) {
                pick(app, slip);
            }};
    }

    View graph() {
        const LeadChart chart{*study_,
                              swings_,
                              player_,
                              tile_,
                              [this](App& app, std::size_t tile) { go_to(app, tile); },
                              [this](App& app, std::size_t slip) { pick(app, slip); }};
        const auto stepper = [this](const char* id, art::Icon picture, const std::string& tip, bool forwards) {
            return icon_button(
                       id, picture, tip, [this, forwards](App& app) { step(app, forwards); },
                       tile_ != (forwards ? end() : 0))
                .centred();
        };
        const View head = row({paragraph(caption(), type::small, shows_a_tile() ? palette::ink : palette::quiet)
                                   .middle()
                                   .wide(0)
                                   .grows(),
                               scores(), stepper("previous", art::Icon::left, say("One step back (Left)"), false),
                               stepper("next", art::Icon::right, say("One step on (Right)"), true)},
                              6)
                              .high(44);
        return column({head, View{[chart](Page& page, Rect rect) { chart.draw(page, rect); }}.grows()}, 2)
            .on_sheet(18, 12);
    }

    std::shared_ptr<Study> study_;
    std::vector<std::size_t> moments_;
    std::vector<ai::Swing> swings_;
    BoardView board_;
    Request request_;
    std::optional<ReviewProgressed> progress_ = ReviewProgressed{};
    Seat player_{};
    std::size_t tile_;  ///< From 1; at 0 the table is as it began.
    std::optional<std::size_t> slip_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr review_screen(Game game) { return std::make_unique<ReviewScreen>(std::move(game)); }

}  // namespace bastide::ui
