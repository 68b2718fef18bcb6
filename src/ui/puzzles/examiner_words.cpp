// What the examiner's sheet says at each stage.
#include "ui/advice/advice_words.hpp"
#include "ui/progress/subject.hpp"
#include "ui/puzzles/examiner.hpp"
#include "ui/puzzles/problem_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {

std::string Examiner::hint_words() const {
    if (help_ == Help::none) return {};
    const std::string theme = problem_.idea ? labelled(say("Theme"), name_of(problem_.idea->theme)) : "";
    if (help_ == Help::space) return as_sentences({theme, say("The tile goes on the starred space.")});
    if (help_ == Help::feature)
        return as_sentences({theme, problem_.idea->feature ? say("Look at what is lit up.")
                                                           : say("Look at what your own tile offers.")});
    return as_sentences({theme, best_margin_ ? best_ending(start(), *best_margin_) : maxim_of(problem_.idea->theme)});
}

std::vector<Examiner::Passage> Examiner::question() const {
    using enum Passage::Kind;
    const Named name{"name", name_of(problem_.game.player(start().turn.to_move))};
    const bool was_near = answer_ && answer_->nearness != ai::TryAnswer::Nearness::elsewhere;
    const std::string asked = !problem_.task.empty() ? problem_.task
                              : best_margin_         ? say("Find the move that ends best for {name}.", {name})
                                                     : say("Find the best move for {name}.", {name});
    return {{task, asked},
            {fact, table_facts(start())},
            {hint, was_near && help_ != Help::space ? headline(answer_->nearness) : ""},
            {hint, hint_words()}};
}

std::vector<Examiner::Passage> Examiner::refutation() const {
    using enum Passage::Kind;
    const std::vector<Player>& players = problem_.game.players();
    const bool is_near = answer_->nearness != ai::TryAnswer::Nearness::elsewhere;
    const std::string compared = verdict_ == Verdict::as_played ? say("That is the move that was played.")
                                 : verdict_ == Verdict::better_than_played
                                     ? say("Better than in the game, but there is more.")
                                 : verdict_ == Verdict::no_better ? say("No better than in the game.")
                                                                  : "";
    const bool leads_with_nearness = is_near || compared.empty();
    return {{wrong, leads_with_nearness ? headline(answer_->nearness) : compared},
            {reason, leads_with_nearness ? compared : ""},
            {reason, answer_->margin ? ending_of(after_turn_->state(), players, start().turn.to_move) : ""},
            {reason, answer_->threat ? ui::describe(*answer_->threat, after_turn_->state(), players) : ""},
            {reason, shortcoming_of(*answer_, players)}};
}

std::vector<Examiner::Passage> Examiner::reasons() const {
    using enum Passage::Kind;
    const std::vector<Player>& players = problem_.game.players();
    const std::string praise = verdict_ == Verdict::as_good ? say("Yes, that is about as good as the master’s move.")
                               : grade_ == Grade::right     ? say("Best move!")
                               : grade_ == Grade::helped    ? say("Solved, with a hint.")
                                                            : say("Yes, that is it.");
    const std::vector<std::string> each = each_reason_of(start(), {turn_, grounds_}, players);
    const bool has_ended = after_turn_->step() == Step::over;
    std::vector<Passage> told{
        {stage_ == Stage::solved ? right : task, stage_ == Stage::solved ? praise : say("The solution")},
        {reason, each.front()},
        {detail, as_sentences(std::vector(each.begin() + 1, each.end()))},
        {reason, has_ended ? ending_of(after_turn_->state(), players, start().turn.to_move) : ""},
        {hint, best_margin_ ? say("No move ends better.")
               : idea_      ? maxim_of(idea_->theme)
                            : ""}};
    std::string notes = problem_.idea ? labelled(say("Theme"), name_of(problem_.idea->theme)) : "";
    if (problem_.notes)
        for (const std::string& note : problem_.notes()) notes += (notes.empty() ? "" : "\n") + note;
    told.push_back({fact, notes});
    return told;
}

std::vector<Examiner::Passage> Examiner::passages() const {
    std::vector<Passage> all =
        stage_ == Stage::asking    ? question()
        : stage_ == Stage::refuted ? refutation()
        : is_over()                ? reasons()
                    : std::vector<Passage>{{Passage::Kind::task, say("The master is weighing your move…")}};
    std::erase_if(all, [](const Passage& passage) { return passage.text.empty(); });
    return all;
}

void Examiner::add_news(const App& /*app*/, const Draft& /*draft*/, News& news) const {
    for (const Passage& passage : passages()) news.push_back(passage.text);
    const Board& board = start().board;
    if (stage_ == Stage::asking && problem_.played)
        news.push_back(as_sentences({labelled(say("In the game"), tile_in_words(board, problem_.played->move.laid())),
                                     figure_label(start(), *problem_.played)}));
    if (stage_ == Stage::asking && !lights_.empty()) {
        const Spot spot = *problem_.idea->feature;
        news.push_back(as_sentences({labelled(say("Lit up"), lights_.front().explanation.title),
                                     shape_of(start(), board.feature_at(spot)), whereabouts(board, spot.cell)}));
    }
    for (Cell cell : stars_) news.push_back(labelled(say("A star"), whereabouts(board, cell)));
}

}  // namespace bastide::ui
