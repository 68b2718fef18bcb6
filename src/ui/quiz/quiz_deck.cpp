#include "ui/quiz/quiz_deck.hpp"

#include <map>

#include "ui/quiz/answer_pad.hpp"
#include "ui/quiz/last_turn.hpp"
#include "ui/quiz/miscounts.hpp"
#include "ui/quiz/working.hpp"
#include "ui/slides/beats.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

/// A class answers aloud, so nothing is judged unless something was typed.
class Guessing : public Activity {
public:
    explicit Guessing(QuizQuestion question) : question_(std::move(question)), pad_(question_.players()) {}

    const QuizQuestion& question() const { return question_; }
    bool has_guess() const { return pad_.is_touched(); }
    bool is_right() const { return has_guess() && pad_.given() == question_.answer; }

    View view(const Page& /*page*/, Font font, bool is_open) override {
        if (!is_open) return pad_.entries(font, &question_.answer);
        return column({pad_.entries(font), pad_.keys()}, 10);
    }

    bool on_key(App& /*app*/, const KeyPressed& key) override {
        const bool is_clickers = key.key == Key::up || key.key == Key::down;
        return !is_clickers && pad_.on_key(key);
    }

    void add_news(News& news, bool is_open) const override {
        if (!is_open) news.push_back(labelled(say("The answer"), answer_of(question_)));
    }

    std::string verdict() const {
        if (!has_guess() || is_right()) return has_guess() ? say("Right!") : "";
        const std::optional<Miscount> miscount = miscount_behind(pad_.given(), question_);
        return as_sentences({say("Not quite."), miscount ? guess_at(*miscount) : ""});
    }

private:
    QuizQuestion question_;
    AnswerPad pad_;
};

Slide question_slide(const std::shared_ptr<Guessing>& guessing) {
    const QuizQuestion& question = guessing->question();
    const auto story = [guessing](Page& page, const Grid& grid) { draw_story(page, grid, guessing->question()); };
    Slide slide{.words = as_sentences({story_of(question), say("Who scores how much?")}), .activity = guessing};
    slide.beats.push_back(
        {.table = std::make_shared<const Tableau>(question.state(), question.players()), .under_figures = story});
    slide.beats.front().exhibit = [rules = question.game.rules(), held = holdings_of(question)](const Page&, Font) {
        Views lines{paragraph(say("Before this tile"), type::caption, palette::title).when(!held.empty())};
        for (const std::string& line : held) lines.push_back(paragraph(line, type::caption));
        lines.push_back(paragraph(summary_of(rules), type::caption));
        return column(std::move(lines), 2);
    };

    const auto scored = std::make_shared<const Tableau>(question.state_as_scored(), question.players());
    Beat& answer = add_beat(slide);
    answer.under_figures = story;
    answer.exhibit = [guessing](const Page&, Font font) {
        return paragraph(guessing->has_guess() ? guessing->verdict() : say("How is it counted?"), font, palette::title);
    };
    for (Spotlight& light : working_of(question, *scored)) add_card(slide, std::move(light), false);
    for (Beat& beat : std::span(slide.beats).subspan(2)) {
        beat.table = scored;
        if (beat.card->regions.empty()) beat.under_figures = story;
    }
    return slide;
}

class QuizDeck : public Deck {
public:
    explicit QuizDeck(QuizShowing showing) : showing_(std::move(showing)) {}

    std::string title() const override { return showing_.title; }

    void on_reached(std::size_t part, std::size_t beat) override {
        if (beat > 0) answered_ = std::max(answered_, part + 1);
    }

    void on_leave(App& app, bool by_escape) override {
        Deck::on_leave(app, by_escape);
        if (showing_.on_leave) showing_.on_leave(app, answered_, by_escape);
    }

    std::vector<Slide> part(std::size_t number, BoardView& /*board*/) override {
        if (!asked_.contains(number)) {
            std::optional<QuizQuestion> question = showing_.question(number);
            if (!question) return {closing()};
            asked_[number] = std::make_shared<Guessing>(*std::move(question));
        }
        Slide slide = question_slide(asked_[number]);
        slide.number = number + 1;
        slide.count = showing_.count;
        return {slide};
    }

private:
    Slide closing() const {
        int guessed = 0, right = 0;
        for (const auto& [number, guessing] : asked_) {
            guessed += guessing->has_guess() ? 1 : 0;
            right += guessing->is_right() ? 1 : 0;
        }
        const QuizQuestion& last = asked_.rbegin()->second->question();
        Slide slide = cover_slide(
            say_as("of a slide show", "The end"),
            guessed > 0 ? say("Solved: {number} of {all}.", {{"number", right}, {"all", guessed}}) : showing_.title,
            last.players(), last.state());
        slide.is_last = true;
        return slide;
    }

    QuizShowing showing_;
    std::map<std::size_t, std::shared_ptr<Guessing>> asked_;
    std::size_t answered_ = 0;
};

}  // namespace

ScreenPtr quiz_show(QuizShowing showing) {
    const std::size_t first = showing.first;
    return show_screen(std::make_unique<QuizDeck>(std::move(showing)), first);
}

ScreenPtr round_show(const std::shared_ptr<Round>& round, bool for_class) {
    const auto is_question = [](const Trial& trial) { return trial.exercise.kind == Exercise::Kind::question; };
    // It runs ahead on a copy of the trials, and reaches as far each way as there are questions that can be shown.
    const auto trials = std::make_shared<std::vector<Trial>>(round->trials().begin(), round->trials().end());
    const std::size_t here = trials->size() - 1;
    std::size_t start = here;
    while (start > 0 && is_question((*trials)[start - 1]) && (*trials)[start - 1].picture) --start;
    std::optional<std::size_t> count;
    if (const std::optional<int> length = round->plan().length)
        count = std::max(static_cast<std::size_t>(*length), here + 1) - start;

    const auto question = [=](std::size_t number) -> std::optional<QuizQuestion> {
        if (count && number >= *count) return std::nullopt;
        const std::size_t at = start + number;
        if (std::optional<Exercise> exercise = at == trials->size() ? round->plan().next(*trials) : std::nullopt)
            trials->push_back({*std::move(exercise)});
        return at < trials->size() && is_question((*trials)[at]) ? question_in((*trials)[at].exercise) : std::nullopt;
    };
    const auto on_leave = [=](App& app, std::size_t answered, bool by_escape) {
        if (for_class && by_escape) return round->leave(app);
        for (std::size_t passed = here; passed < start + answered; ++passed) {
            const std::size_t before = round->trials().size();
            round->go_on(app);
            if (round->trials().size() == before) break;  // it has ended
        }
    };
    return quiz_show({round->plan().title, question, count, here - start, on_leave});
}

}  // namespace bastide::ui
