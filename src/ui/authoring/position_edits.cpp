// A step's position, and what is pointed out on it.
#include "record/notation.hpp"
#include "record/text.hpp"
#include "ui/authoring/footing.hpp"
#include "ui/authoring/pages.hpp"
#include "ui/authoring/table_lines.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace authoring {
namespace {

// What a teacher has done to `from`, done to `onto`.
template <class Thing>
void change_alike(std::vector<Thing>& onto, const std::vector<Thing>& from, std::vector<Thing> to) {
    for (const Thing& thing : from) {
        if (const auto stays = std::ranges::find(to, thing); stays != to.end())
            to.erase(stays);
        else if (const auto gone = std::ranges::find(onto, thing); gone != onto.end())
            onto.erase(gone);
    }
    onto.insert(onto.end(), to.begin(), to.end());
}

// The teacher arranges the table as it lies after the step's opening moves. This is the one from which those moves
// would still lead there, if there is any.
std::optional<Record> before_opening(const StepReading& was, const Record& wanted) {
    const Game& game = was.end.game;
    auto [start, moment] = footing_of(game, was.step.begins);
    if (moment != was.step.begins || !has_same_colours(start.players, wanted.players)) return std::nullopt;
    const std::span<const Move> opening = std::span(game.record().moves).subspan(moment, was.position_moment - moment);
    const Position& from = *was.draft.position.position;
    const Position& to = *wanted.position;
    Position& onto = *start.position;
    start.rules = wanted.rules;
    change_alike(onto.tiles, from.tiles, to.tiles);
    change_alike(onto.figures, from.figures, to.figures);
    change_alike(onto.waiting, from.waiting, to.waiting);
    for (std::size_t player = 0; player < start.players.size(); ++player)
        onto.scores[player] += to.scores[player] - from.scores[player];
    if (to.titles != from.titles) onto.titles = to.titles;
    if (to.count != from.count) onto.count = to.count;
    start.deck.clear();
    for (Move move : opening)
        if (move.draws()) start.deck.push_back(move.tile);
    if (to.bag) std::ranges::copy(bag_in_order(wanted), std::back_inserter(start.deck));
    onto.bag = to.bag ? std::optional(start.deck) : std::nullopt;

    if (why_no_lesson_holds(start)) return std::nullopt;
    Record played = start;
    played.moves.assign(opening.begin(), opening.end());
    const auto reached = Game::open(std::move(played));
    return reached && is_same_table(reached->state(), Game::open(wanted)->state()) ? std::optional(std::move(start))
                                                                                   : std::nullopt;
}

void rearrange(Leaf& leaf, const Record& wanted) {
    const StepReading& was = *leaf.reading;
    const std::optional<Record> earlier =
        was.position_moment > was.step.begins ? before_opening(was, wanted) : std::nullopt;
    lay_table(leaf, earlier.value_or(wanted), was.step.kind);
    if (earlier || was.position_moment == was.step.begins || was.step.kind == LessonStep::Kind::game) return;
    if (const auto play = leaf.step.place("play"); play && was.has_faulty_play) leaf.step.set_aside(*play);
    leaf.step.put("play", written_moves(was.draft.lead_in));
    keep_gains(leaf.step, was, was.position_moment);
}

// The outline turns with its tile, and goes with it. One on a tile that the step lays is left as it is.
void follow_shown(Leaf& leaf, const Record& wanted) {
    const StepReading& was = *leaf.reading;
    if (!was.step.shown) return;
    const Spot spot = *was.step.shown;
    const std::vector<Tile>& before = was.draft.position.position->tiles;
    const auto old = std::ranges::find(before, spot.cell, &Tile::cell);
    if (old == before.end() || std::ranges::count(wanted.position->tiles, *old) > 0) return;
    const Game game = *Game::open(wanted);
    const Board::LaidTile* there = game.state().board.at(spot.cell);
    leaf.step.put("show",
                  there != nullptr && there->design == old->design ? *written_spot(spot, game.state().board) : "");
}

// Bastide's own words are true of any position, or follow it.
void doubt_words(Leaf& leaf) {
    const StepDraft& draft = leaf.reading->draft;
    const auto is_own = [](const Sentence& words) { return !words.is_stock && !words.written.empty(); };
    const auto has_own = [&](const StepDraft::Wrong& wrong) { return is_own(wrong.answer) || is_own(wrong.reply); };
    const bool has_words = is_own(draft.text) || is_own(draft.done) || is_own(draft.answer) ||
                           is_own(draft.other_reply) || std::ranges::any_of(draft.wrongs, has_own);
    std::vector<Line>& lines = leaf.step.lines;
    if (has_words && !draft.has_unchecked_words)
        lines.emplace(lines.begin() + static_cast<std::ptrdiff_t>(leaf.step.head()), std::string(unchecked_comment));
}

}  // namespace
}  // namespace authoring

Edited Manuscript::with_position(std::size_t step, const Record& position) const {
    if (auto why = why_no_lesson_holds(position)) return *why;
    const Record wanted = fit_for_a_lesson(position);
    const authoring::StepReading& was = pages_->reading(step);
    const bool deals_alike = was.draft.kind != StepDraft::Kind::game ||
                             (wanted.deck == was.draft.position.deck && was.draft.lead_in.empty());
    if (was.start.doubts.empty() && deals_alike && authoring::is_written_alike(wanted, was.draft.position))
        return *this;

    Pages pages = *pages_;
    authoring::Leaf& leaf = pages.edit(step);
    const bool shows_engines = was.scores && leaf.step.value("show") == was.scores->shown;
    authoring::rearrange(leaf, wanted);
    authoring::follow_shown(leaf, wanted);
    authoring::doubt_words(leaf);
    if (was.scores) {
        const auto now = authoring::scores_wording(*Game::open(wanted), was.scores->language);
        if (!now) return say("A lesson’s position needs a tile in the bag.");
        leaf.step.put("play", "");
        authoring::reword_scores(leaf.step, *was.scores, *now);
        if (shows_engines) leaf.step.put("show", now->shown);
    }
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

Edited Manuscript::with_marks(std::size_t step, std::span<const Cell> marks) const {
    const StepDraft& draft = this->step(step);
    if (std::ranges::equal(marks, draft.marks)) return *this;
    if (draft.kind == StepDraft::Kind::game) return say("A game has no stars, outline or list of tiles.");
    std::vector<std::string> cells;
    std::ranges::transform(marks, std::back_inserter(cells), write_cell);
    Pages pages = *pages_;
    pages.edit(step).step.set("mark", authoring::in_lines(cells));
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

Edited Manuscript::with_shown(std::size_t step, std::optional<Spot> shown) const {
    const authoring::StepReading& was = pages_->reading(step);
    if (shown == was.draft.shown) return *this;
    if (was.draft.kind == StepDraft::Kind::game) return say("A game has no stars, outline or list of tiles.");
    const auto written = shown ? authoring::written_spot(*shown, was.end.game.state().board) : std::string();
    if (!written) return say("There is nothing there that can be scored.");
    Pages pages = *pages_;
    pages.edit(step).step.put("show", *written);
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

Edited Manuscript::with_bag_listed(std::size_t step, bool is_listed) const {
    const StepDraft& draft = this->step(step);
    if (is_listed == draft.lists_bag) return *this;
    if (draft.kind == StepDraft::Kind::game) return say("A game has no stars, outline or list of tiles.");
    Pages pages = *pages_;
    authoring::Stanza& stanza = pages.edit(step).step;
    // A step has one list, and only the file can ask for the other kind.
    if (const auto other = stanza.place("list"); other && is_listed) stanza.set_aside(*other);
    stanza.put("list", is_listed ? "bag" : "");
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

}  // namespace bastide::ui
