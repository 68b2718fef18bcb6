#include "ui/learn/lesson_deck.hpp"

#include <map>

#include "record/score_sheet.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/learn/sparring.hpp"
#include "ui/learn/task_answers.hpp"
#include "ui/learn/tile_list.hpp"
#include "ui/slides/beats.hpp"
#include "ui/slides/choices.hpp"
#include "ui/slides/turn.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

Game played_on(Game game, std::span<const Move> moves) {
    for (Move move : moves) game.play(move);
    return game;
}

/// A moment of a game, with its newest tile pointed out if that came after `since`.
Beat beat_at(const Game& game, std::size_t moment, std::size_t since) {
    const State& state = game.state(moment);
    Beat beat{.table = std::make_shared<const Tableau>(state, game.players()), .scores = state.scores};
    if (state.board.tiles().size() > game.state(since).board.tiles().size()) beat.newest = state.board.last().cell;
    return beat;
}

/// What the moves since `from` lay and score. Its first beat is there even if they do neither.
std::vector<Award> add_play(Slide& slide, const Game& game, std::size_t from, std::size_t to) {
    Beat after = beat_at(game, to, from);
    after.scores = slide.beats.back().scores;
    slide.beats.push_back(std::move(after));
    return add_awards(slide, game, from, to);
}

/// Brings a beat to the end of its step. Those whom its card pays stay in view, unless more tiles have been laid since.
void settle(Beat& beat, const Beat& after) {
    if (!beat.card || beat.table->state().board.tiles().size() != after.table->state().board.tiles().size())
        beat.table = after.table;
    beat.scores = after.scores;
}

class LessonDeck : public Deck {
public:
    LessonDeck(Lesson lesson, LessonShowing showing) : lesson_(std::move(lesson)), showing_(std::move(showing)) {}

    std::string title() const override { return lesson_.title; }
    void on_reached(std::size_t part, std::size_t /*beat*/) override { part_ = part; }

    void on_leave(App& app, bool by_escape) override {
        Deck::on_leave(app, by_escape);
        if (showing_.on_leave) showing_.on_leave(app, std::clamp<std::size_t>(part_, 1, lesson_.steps.size()) - 1);
    }

    std::vector<Slide> part(std::size_t number, BoardView& board) override {
        if (number == 0 || number > lesson_.steps.size()) return {cover(number > 0)};
        const std::size_t at = number - 1;
        std::vector<Slide> slides;
        switch (lesson_.steps[at].kind) {
            case LessonStep::Kind::say: slides = told(at); break;
            case LessonStep::Kind::game: slides = free_game(at, board); break;
            case LessonStep::Kind::ask:
            case LessonStep::Kind::task: slides = {asked(at, board)}; break;
        }
        for (Slide& slide : slides) {
            slide.number = number;
            slide.count = lesson_.steps.size();
        }
        return slides;
    }

private:
    Slide cover(bool is_closing) const {
        const Game& table = lesson_.tables[lesson_.steps.front().table];
        Slide slide = cover_slide(is_closing ? say_as("of a slide show", "The end") : lesson_.title,
                                  is_closing ? lesson_.title : lesson_.summary, table.players(), table.state(0));
        slide.is_last = is_closing;
        if (is_closing && showing_.next_lesson)
            slide.doors.push_back({"next lesson", say("Next lesson"), showing_.next_lesson});
        return slide;
    }

    /// To the end of a step, with a pupil's move if there was one.
    Game table_after(std::size_t at) const {
        const LessonStep& step = lesson_.steps[at];
        const auto theirs = played_.find(at);
        return theirs != played_.end() ? theirs->second : lesson_.tables[step.table].up_to(step.ends);
    }

    // Unless its awards have explained it. Another right move may have left the spot bare, or put another tile there.
    void add_shown(Slide& slide, const LessonStep& step, const Game& game, std::span<const Award> awards) const {
        if (!step.shown) return;
        const Board::LaidTile* there = game.state().board.at(step.shown->cell);
        const Board::LaidTile* planned = lesson_.tables[step.table].state(step.ends).board.at(step.shown->cell);
        if (there == nullptr || there->design != planned->design ||
            layout_of(*there)[step.shown->segment].kind == SegmentKind::river ||
            std::ranges::any_of(awards, [&](const Award& award) { return award.feature.contains(*step.shown); }))
            return;
        const std::size_t first = slide.beats.size();
        const auto table = std::make_shared<const Tableau>(game.state(), game.players());
        Spotlight card = spotlight_on(*table, *step.shown);
        const bool is_final = keep_final_sum(card.explanation, lesson_, step);
        add_card(slide, std::move(card), false);
        // The lone sum is what the class waits for, so it all comes at one press.
        if (is_final)
            slide.beats.erase(slide.beats.begin() + static_cast<std::ptrdiff_t>(first), slide.beats.end() - 1);
        for (Beat& beat : std::span(slide.beats).subspan(first)) beat.table = table;
    }

    void add_listed_tiles(Slide& slide, const LessonStep& step) const {
        for (Beat& beat : slide.beats) {
            const bool is_done = step.kind == LessonStep::Kind::say || &beat != &slide.beats.front();
            if (is_done && step.listed_space) beat.stars = {*step.listed_space};
            std::optional<TileList> list = tiles_listed(lesson_, step, is_done);
            // What is said of a solved task may count from the bag as it was.
            if (!list && step.kind == LessonStep::Kind::task) list = tiles_listed(lesson_, step, false);
            if (!list) continue;
            // A task's tile in hand needs room too.
            const std::size_t across = step.kind == LessonStep::Kind::task ? 4 : 3;
            beat.exhibit = [list, across](const Page& page, Font font) {
                return tile_list_view(page, *list, font, across);
            };
        }
    }

    std::vector<Slide> told(std::size_t at) const {
        const LessonStep& step = lesson_.steps[at];
        const Game game = step.keeps_table && at > 0 ? table_after(at - 1) : table_after(at);
        const std::size_t from = step.keeps_table ? game.now() : step.begins;
        Slide slide{.words = step.text, .beats = {beat_at(game, game.now(), from)}};
        slide.beats.front().stars = step.marks;
        if (step.walks_final_scoring) {
            slide.beats.front().scores = scores_before_final(game, game.now());
            add_listed_tiles(slide, step);
            return {slide, final_scoring_slide(game, game.now())};
        }
        const Beat after = slide.beats.front();
        slide.beats.front().scores = game.state(from).scores;
        const std::vector<Award> awards = add_awards(slide, game, from, game.now());
        if (!awards.empty()) slide.beats.front().table = slide.beats[1].table;
        add_shown(slide, step, game, awards);
        settle(slide.beats.back(), after);
        add_listed_tiles(slide, step);
        return {slide};
    }

    std::string numbered_question(std::size_t at) const {
        return labelled(say("Question {number}", {{"number", lesson_.question_number(at)}}), lesson_.steps[at].text);
    }

    // The lesson's own is among them if a pupil chose another.
    std::vector<Cell> other_right_spaces(const LessonStep& task, const Board& solved) const {
        std::vector<Cell> spaces = other_solutions(lesson_, task).elsewhere;
        if (const Move ours = lesson_.solution(task).front(); ours.kind == MoveKind::place) spaces.push_back(ours.cell);
        std::erase_if(spaces, [&](Cell cell) { return solved.at(cell) != nullptr; });
        return spaces;
    }

    Slide asked(std::size_t at, BoardView& board) {
        const LessonStep& step = lesson_.steps[at];
        const Game game = table_after(at);
        const bool is_task = step.kind == LessonStep::Kind::task;
        Slide slide{.words = numbered_question(at), .beats = {beat_at(game, step.waits, step.begins)}};
        slide.beats.front().stars = step.marks;
        // What the opening moves scored may be the very thing that is asked.
        const std::size_t told_from = is_task ? step.waits : step.begins;
        slide.beats.front().scores = game.state(told_from).scores;
        is_task ? set_task(slide, at, board) : set_choices(slide, step);

        const std::vector<Award> awards = add_play(slide, game, told_from, game.now());
        add_shown(slide, step, game, awards);
        const bool has_cards = slide.beats.size() > 2;
        const std::vector<Cell> ticks = is_task ? other_right_spaces(step, game.state().board) : std::vector<Cell>();
        std::string remark = played_.contains(at) ? step.done : without_verdict(step.done);
        if (!ticks.empty())
            remark = as_sentences({remark, say("A right move can also be made on each ticked square.")});
        if (!remark.empty()) add_remark(slide, remark);
        const Beat after = beat_at(game, game.now(), told_from);
        for (Beat& beat : std::span(slide.beats).subspan(1)) {
            if (lesson_.solution(step).empty()) beat.stars = step.marks;
            beat.ticks = ticks;
            if (!beat.remark.empty()) settle(beat, after);
        }
        // The move shows together with the first thing that is said of it; a ticked answer is news enough.
        if (!is_task && has_cards)
            slide.beats[1].table = slide.beats[2].table;
        else if (slide.beats.size() > 2)
            slide.beats.erase(slide.beats.begin() + 1);
        add_listed_tiles(slide, step);
        return slide;
    }

    void set_choices(Slide& slide, const LessonStep& step) const {
        std::vector<SlideChoice> choices;
        choices.reserve(step.choices.size());
        for (const LessonStep::Choice& choice : step.choices) choices.push_back({choice.label, choice.reply});
        slide.activity = choices_activity(std::move(choices));
        const std::optional<DesignId> drawn_tile = tile_asked_about(lesson_, step);
        if (!drawn_tile) return;
        slide.beats.front().exhibit = [picture = art::TilePicture{*drawn_tile}](const Page&, Font font) {
            const View tile = drawn({110, 116}, [picture](Page& page, Rect rect) {
                draw_loose_tile(page, rect.cut_top(rect.width), picture);
            });
            return row({tile, paragraph(say("The new tile"), font).middle().grows()}, 14);
        };
    }

    void set_task(Slide& slide, std::size_t at, BoardView& board) {
        const LessonStep& step = lesson_.steps[at];
        const Game before = lesson_.tables[step.table].up_to(step.waits);
        // Where the tile belongs on a star, the spaces that it fits would shrink the board, and might be the answer.
        const bool shows_spaces = std::ranges::count(step.marks, lesson_.solution(step).front().cell) == 0;
        if (shows_spaces) slide.reach = extent_of_turn(before);
        std::vector<std::string> replies{say("That is allowed, but it is not what this step asks for.")};
        for (const LessonStep::Reply& reply : step.replies) replies.push_back(reply.text);
        const auto judge = [this, at, before](std::span<const Move> moves) {
            std::optional<std::string> objection = objection_to(lesson_.steps[at], before.state(), moves);
            if (!objection) played_.insert_or_assign(at, played_on(before, moves));
            return objection;
        };
        slide.activity = turn_activity(before, board, judge, std::move(replies), shows_spaces);
    }

    // A slide for each decision. Those that no pupil has made are the sensible ones.
    std::vector<Slide> free_game(std::size_t at, BoardView& board) {
        const LessonStep& step = lesson_.steps[at];
        Game game = table_after(at);
        while (game.step() != Step::over) game = played_on(game, sensible_decision(game));
        played_.insert_or_assign(at, game);
        std::vector<Slide> slides;
        for (std::size_t from = step.waits, to = from; from < game.now(); from = to) {
            for (++to; game.state(to).turn.step == Step::figure;) ++to;
            const Game before = game.up_to(from);
            const auto judge = [this, at, before](std::span<const Move> moves) -> std::optional<std::string> {
                played_.insert_or_assign(at, played_on(before, moves));
                return std::nullopt;
            };
            Slide slide{.words = step.text,
                        .beats = {beat_at(game, from, from)},
                        .reach = extent_of_turn(before),
                        .activity = turn_activity(before, board, judge, {}, true)};
            if (!add_play(slide, game, from, to).empty()) slide.beats.erase(slide.beats.begin() + 1);
            slides.push_back(std::move(slide));
        }
        slides.push_back(final_scoring_slide(game, game.now()));
        Slide& last = slides.back();
        const Set<Seat> winners = last.beats.back().winners;
        const std::size_t first_remark = last.beats.size();
        add_remark(last, step.done);
        for (Beat& beat : std::span(last.beats).subspan(first_remark)) beat.winners = winners;
        return slides;
    }

    Lesson lesson_;
    LessonShowing showing_;
    std::map<std::size_t, Game> played_;  // by step
    std::size_t part_ = 0;
};

}  // namespace

ScreenPtr lesson_show(Lesson lesson, LessonShowing showing) {
    const std::size_t first_part = showing.first_step ? std::min(*showing.first_step + 1, lesson.steps.size()) : 0;
    return show_screen(std::make_unique<LessonDeck>(std::move(lesson), std::move(showing)), first_part);
}

}  // namespace bastide::ui
