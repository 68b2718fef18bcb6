#include "shell/thinker.hpp"

#include "ai/advice/review.hpp"
#include "ai/advice/weighing.hpp"
#include "ai/opponent.hpp"
#include "jobs/packing.hpp"

namespace bastide::shell {
namespace {

struct Problem {
    State state;
    DesignId drawn{};
    std::uint32_t seed = 0;
    Level level = Level::master;

    ai::Budget budget(const jobs::Context& context) const {
        return {.time = std::chrono::milliseconds(700),
                .threads = jobs::spare_processors(),
                .seed = seed,
                .stop = context.stop};
    }
};

jobs::Bytes question_about(const ui::Situation& situation, Level level) {
    return jobs::Packer().add(Problem{*situation.state, situation.drawn, situation.seed, level}).bytes();
}

jobs::Bytes move_job(std::string_view question, const jobs::Context& context) {
    const auto problem = jobs::Unpacker(question).take<Problem>();
    return jobs::Packer().add(ai::choose(problem.level, problem.state, problem.drawn, problem.budget(context))).bytes();
}

ui::Input read_move_answer(ui::Ticket ticket, const jobs::Answer& answer) {
    return ui::MoveChosen{ticket, jobs::Unpacker(answer.bytes).take<ai::Choice>().moves()};
}

void pack_hint(jobs::Packer& packer, const ai::Hint& hint) { packer.add(hint.choice).add_all(hint.grounds); }
ai::Hint hint_in(jobs::Unpacker& unpacker) { return {unpacker.take<ai::Choice>(), unpacker.take_all<ai::Ground>()}; }

jobs::Bytes hints_job(std::string_view question, const jobs::Context& context) {
    const auto problem = jobs::Unpacker(question).take<Problem>();
    jobs::Packer packer;
    for (const ai::Hint& hint : ai::find_hints(problem.state, problem.drawn, problem.budget(context)))
        pack_hint(packer, hint);
    return packer.bytes();
}

ui::Input read_hints_answer(ui::Ticket ticket, const jobs::Answer& answer) {
    std::vector<ai::Hint> hints;
    for (jobs::Unpacker unpacker(answer.bytes); !unpacker.is_done();) hints.push_back(hint_in(unpacker));
    return ui::HintsFound{ticket, std::make_shared<const std::vector<ai::Hint>>(std::move(hints))};
}

void pack_account(jobs::Packer& packer, const ai::Review::Account& account) {
    packer.add(account.luck).add(account.cost).add(account.decisions).add(account.sound);
    packer.add_all(account.losses).add(account.is_complete).add(account.slips.size());
    for (const ai::Review::Slip& slip : account.slips) {
        packer.add(slip.moment).add(slip.tile).add(slip.cost);
        pack_hint(packer, slip.played);
        pack_hint(packer, slip.better);
        packer.add(slip.theme).add(slip.is_question);
    }
}

ai::Review::Account account_in(jobs::Unpacker& from) {
    ai::Review::Account account{from.take<float>(), from.take<float>(), from.take<int>(), from.take<int>()};
    account.losses = from.take_all<ai::Review::Loss>();
    account.is_complete = from.take<bool>();
    for (auto left = from.take<std::size_t>(); left > 0; --left)
        account.slips.push_back({from.take<std::size_t>(), from.take<std::size_t>(), from.take<float>(), hint_in(from),
                                 hint_in(from), from.take<std::optional<ai::Theme>>(), from.take<bool>()});
    return account;
}

jobs::Packer packed(const ai::Review& review) {
    jobs::Packer packer;
    packer.add_all(review.standings);
    for (const ai::Review::Account& account : review.accounts) pack_account(packer, account);
    return packer;
}

/// The question is the text of the game's record.
jobs::Bytes review_job(std::string_view question, const jobs::Context& context) {
    const auto game = read_game(question);
    const ai::Budget budget{
        .simulations = ai::review_simulations, .threads = jobs::spare_processors(), .stop = context.stop};
    const auto report = [&](const ai::Review& so_far, std::size_t done, std::size_t total) {
        context.report(packed(so_far).add(done).add(total).bytes());
    };
    return packed(ai::review(*game, budget, report).value_or(ai::Review{})).bytes();
}

ui::Input read_review_answer(ui::Ticket ticket, const jobs::Answer& answer) {
    jobs::Unpacker from(answer.bytes);
    const auto review = std::make_shared<ai::Review>(ai::Review{from.take_all<Scores>()});
    for (ai::Review::Account& account : review->accounts) account = account_in(from);
    if (answer.is_last) return ui::Reviewed{ticket, review};
    return ui::ReviewProgressed{ticket, from.take<std::size_t>(), from.take<std::size_t>(), review};
}

ai::Choice choice_of(const std::vector<Move>& moves) {
    return {moves.front(), moves.size() > 1 ? std::optional(moves[1]) : std::nullopt};
}

jobs::Bytes weigh_job(std::string_view question, const jobs::Context& context) {
    jobs::Unpacker from(question);
    const auto problem = from.take<Problem>();
    const ai::Budget budget{
        .simulations = ai::longer_look * ai::review_simulations, .seed = problem.seed, .stop = context.stop};
    const auto choices = from.take_all<ai::Choice>();
    const auto found = ai::shortfalls(problem.state, choices[0], std::span(choices).subspan(1), budget);
    return jobs::Packer().add(found[0].cost).add(found[1].cost).bytes();
}

ui::Input read_weigh_answer(ui::Ticket ticket, const jobs::Answer& answer) {
    jobs::Unpacker from(answer.bytes);
    return ui::TryWeighed{ticket, from.take<float>(), from.take<float>()};
}

}  // namespace

void Thinker::begin(const ui::ChooseMove& request) {
    asked_[queue_.start(move_job, question_about(request.situation, request.level))] = {request.ticket,
                                                                                        read_move_answer};
}

void Thinker::begin(const ui::FindHints& request) {
    asked_[queue_.start(hints_job, question_about(request.situation, Level::master))] = {request.ticket,
                                                                                         read_hints_answer};
}

void Thinker::begin(const ui::ReviewGame& request) {
    asked_[queue_.start(review_job, write_game(*request.game))] = {request.ticket, read_review_answer};
}

void Thinker::begin(const ui::WeighTry& request) {
    const std::vector choices{choice_of(request.best), choice_of(request.tried),
                              choice_of(request.played.empty() ? request.best : request.played)};
    const jobs::Bytes question =
        question_about(request.situation, Level::master) + jobs::Packer().add_all(choices).bytes();
    asked_[queue_.start(weigh_job, question)] = {request.ticket, read_weigh_answer};
}

void Thinker::stop(ui::Ticket ticket) {
    std::erase_if(asked_, [&](const auto& asked) {
        if (asked.second.ticket == ticket) queue_.stop(asked.first);
        return asked.second.ticket == ticket;
    });
}

std::vector<ui::Input> Thinker::take_answers() {
    std::vector<ui::Input> answers;
    for (const jobs::Answer& answer : queue_.take_answers()) {
        const auto asked = asked_.find(answer.job);
        if (asked == asked_.end()) continue;
        answers.push_back(asked->second.read(asked->second.ticket, answer));
        if (answer.is_last) asked_.erase(asked);
    }
    return answers;
}

}  // namespace bastide::shell
