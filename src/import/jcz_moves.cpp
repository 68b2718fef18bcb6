#include "import/jcz_moves.hpp"

#include <algorithm>

#include "import/jcz_differences.hpp"
#include "import/tile_tables.hpp"
#include "rules/turn.hpp"

namespace bastide::foreign {
namespace {

enum class Message : std::uint8_t { place, deploy, pass, send_home, move_neutral, commit };
constexpr spelling::Words<6> message_types{"PLACE_TILE",    "DEPLOY_MEEPLE",       "PASS",
                                           "RETURN_MEEPLE", "MOVE_NEUTRAL_FIGURE", "COMMIT"};

std::string text_of(const nlohmann::json* object, std::string_view name) {
    const nlohmann::json* member = object != nullptr ? member_of(*object, name) : nullptr;
    return member != nullptr && member->is_string() ? member->get<std::string>() : "";
}

std::vector<Entry> without_undone(const Entry& replay) {
    std::vector<Entry> kept;
    for (const Entry& entry : replay.items()) {
        if (!spells(text_of(&entry.value(), "type"), "UNDO"))
            kept.push_back(entry);
        else if (!kept.empty())
            kept.pop_back();
    }
    return kept;
}

class JczReplay {
public:
    JczReplay(const Entry& replay, Record setup, JczDeal deal)
        : entries_(without_undone(replay)), told_(std::move(setup)), deal_(std::move(deal)) {}

    Game follow_all() {
        for (; next_ < entries_.size(); ++next_) told_.attempt([&] { follow(entries_[next_]); });
        decline_for_abbot();
        if (told_.step() != Step::tile) return told_.game();
        const JczDeal::Draws draws = deal_.ahead(told_.state());
        for (Move move : draws.moves) play(move);
        return draws.in_hand ? with_next_draw(told_.game(), *draws.in_hand) : told_.game();
    }

private:
    void follow(const Entry& entry) {
        player_.reset();
        if (const auto number = entry.find("player")) player_ = seat(number->number(0, max_players - 1));
        switch (entry.need("type").one_of<Message>(message_types, Fault::unknown_move)) {
            case Message::place: return place(jcz_tile(entry.need("payload"), told_.game().rules()));
            case Message::deploy: return deploy(entry.need("payload"));
            case Message::pass: return pass();
            case Message::send_home: return send_home(entry.need("payload"));
            case Message::move_neutral: return move_neutral(entry.need("payload"));
            case Message::commit: return commit(entry.need("payload"));
        }
    }

    void place(Tile tile) {
        decline_until(Step::tile);
        const Game& game = told_.game();
        if (game.events(game.now()).lake_turn && game.players().size() > 1 && player_ != game.to_move())
            told_.stop({Hindrance::volcano_lake});
        check_turn();
        // The save's word counts for more than our idea of its deal.
        if (const JczDeal::Draws draws = deal_.ahead(told_.state(), tile.design); draws.in_hand == tile.design)
            for (Move discard : draws.moves)
                if (told_.state().bag.count(discard.tile) > placements_to_come(discard.tile)) play(discard);
        deal_.use_up();
        play(Move::place(tile));
    }

    void deploy(const Entry& payload) {
        const JczFigure figure = jcz_figure(payload.need("meepleId"));
        const Entry pointer = payload.need("pointer");
        player_ = figure.owner;
        if (is_in_city(pointer)) return decide(Step::send, Move::send(figure.kind, jcz_quarter(pointer)));

        const Pointed ground = jcz_segment(pointer, told_.state().board);
        differences_.check_ground(told_, ground);
        if (told_.step() != Step::figure)
            return decide(Step::deploy, Move::deploy(figure.kind, ground.segment, ground.cell));
        decide(Step::figure, ground.cell == told_.state().board.last().cell
                                 ? Move::put(figure.kind, ground.segment)
                                 : Move::portal(figure.kind, ground.segment, ground.cell));
    }

    void pass() {
        decline_for_abbot();
        play_out_last_draws();
        // To decline what we did not offer changes nothing.
        const bool is_asked = told_.state().turn.at_end || !player_ || player_ == told_.game().to_move();
        if (can_pass() && is_asked) decide(told_.step(), Move::pass());
    }

    void send_home(const Entry& payload) {
        if (!payload.need("source").one_of<bool>(spelling::Words<2>{"ABBOT_RETURN", "PRINCESS"}))
            return decide(Step::figure, Move::recall());
        const Pointed knight = jcz_segment(payload.need("pointer").need("featurePointer"), told_.state().board);
        decide(Step::figure, Move::princess(knight.segment, knight.cell));
    }

    void move_neutral(const Entry& payload) {
        enum class Neutral : std::uint8_t { dragon, fairy, count };
        const Entry to = payload.need("to");
        switch (payload.need("figureId").one_of<Neutral>(spelling::Words<3>{"dragon.1", "fairy.1", "count.1"})) {
            case Neutral::dragon: return decide(Step::dragon, Move::dragon(jcz_cell(to)));
            case Neutral::count: return decide(Step::count, Move::count(jcz_quarter(to)));
            case Neutral::fairy: break;
        }
        if (is_in_city(to.need("featurePointer"))) told_.stop({Hindrance::fairy_in_quarter});
        const Pointed follower = jcz_segment(to.need("featurePointer"), told_.state().board);
        decide(Step::figure, Move::fairy(follower.segment, follower.cell));
    }

    void commit(const Entry& payload) {
        deal_.renew(payload.find("random"));
        if (told_.step() == Step::figure) play(Move::pass());
    }

    void decide(Step step, Move move) {
        decline_until(step);
        if (step == Step::deploy) play_out_last_draws();
        if (told_.step() == step) check_turn();
        play(move);
    }

    void play(Move move) {
        told_.play(move);
        differences_.check_last_move(told_);
    }

    // JCloisterZone writes no pass where it saw no choice. In the market we see the same ones.
    void decline_until(Step step) {
        const auto is_reached = [&] {
            return told_.step() == step && (step != Step::deploy || player_ == told_.game().to_move());
        };
        while (!is_reached() && !told_.state().turn.at_end && can_pass()) play(Move::pass());
    }

    // It never sends the abbot to the City, so it does not ask a player who has no one else.
    void decline_for_abbot() {
        const auto sends_meeple = [](Move move) { return move.kind == MoveKind::send && is_meeple(move.figure); };
        if (told_.step() == Step::send && std::ranges::none_of(told_.game().legal_moves(), sends_meeple))
            play(Move::pass());
    }

    // The market may open after discards, or in a game that is cut short.
    void play_out_last_draws() {
        if (told_.step() != Step::tile) return;
        if (const JczDeal::Draws draws = deal_.ahead(told_.state()); draws.is_last)
            for (Move move : draws.moves) play(move);
    }

    bool can_pass() const { return told_.step() != Step::over && !refusal_of(told_.state(), Move::pass()); }

    void check_turn() const {
        if (!player_) return;
        const std::vector<Move>& moves = told_.game().record().moves;
        const bool opened_by_discard =
            told_.state().turn.at_end &&
            std::ranges::count(std::span(moves).subspan(told_.last_placement()), MoveKind::discard, &Move::kind) > 0;
        told_.expect_turn_of(*player_, opened_by_discard ? Hindrance::market_order : Hindrance::out_of_turn);
    }

    std::ptrdiff_t placements_to_come(DesignId design) const {
        return std::ranges::count_if(std::span(entries_).subspan(next_), [&](const Entry& entry) {
            return text_of(member_of(entry.value(), "payload"), "tileId") == jcz_id_of(design);
        });
    }

    std::vector<Entry> entries_;
    std::size_t next_ = 0;
    std::optional<Seat> player_;  // of that entry, if it says
    Retelling told_;
    JczDeal deal_;
    JczDifferences differences_;
};

}  // namespace

Game follow_jcz_replay(const Entry& replay, Record setup, JczDeal deal) {
    return JczReplay(replay, std::move(setup), std::move(deal)).follow_all();
}

}  // namespace bastide::foreign
