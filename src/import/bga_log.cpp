#include "import/bga_log.hpp"

#include <algorithm>
#include <limits>

#include "import/retelling.hpp"
#include "import/seating.hpp"
#include "import/tile_tables.hpp"
#include "rules/turn.hpp"

namespace bastide::foreign {
namespace {

constexpr int largest_number = 999'999;  // of a type, an id or a score
constexpr std::int64_t tile_awaited = 2, game_ended = 99;

struct SiteNotice {
    enum class Kind : std::uint8_t { tile, meeple, discard, points, state };
    Kind kind;
    Entry args;

    bool enters(std::int64_t state) const {
        const nlohmann::json* id = member_of(args.value(), "id");
        return kind == Kind::state && id != nullptr && whole_number_of(*id) == state;
    }
    std::vector<Entry> results() const {
        const auto details = enters(game_ended) ? args.find("args") : std::nullopt;
        return details && details->value().is_object() ? details->items("result") : std::vector<Entry>();
    }
};

std::vector<SiteNotice> notices_in(const Entry& packets) {
    constexpr spelling::Words<5> types{"playTile", "playPartisan", "cantPlay", "winPoints", "gameStateChange"};
    std::vector<SiteNotice> notices;
    for (const Entry& packet : packets.items())
        for (const Entry& notice : packet.items("data"))
            if (const auto kind =
                    spelling::read<SiteNotice::Kind>(types, trimmed(folded(notice.need("type").as_written()))))
                notices.push_back({*kind, notice.need("args")});
    return notices;
}

// The players, in the order of their first tiles.
class SiteSeats {
public:
    explicit SiteSeats(std::span<const SiteNotice> notices) {
        constexpr spelling::Words<5> colours{"ff0000", "0000ff", "ffa500", "008000", "000000"};
        for (const SiteNotice& notice : notices) {
            if (notice.kind == SiteNotice::Kind::tile)
                admit(notice.args.need("player_id"), notice.args.find("player_name"));
            for (const Entry& result : notice.results()) {
                Guest& guest = admit(result.need("player"), result.find("name"));
                if (const auto colour = result.find("color"))
                    guest.colour = spelling::read<Colour>(colours, trimmed(colour->as_written()));
            }
        }
    }

    std::vector<Player> players() const { return seated(guests_); }
    /// None for a player who has yet to lay a tile where the log stops.
    std::optional<Seat> find(const Entry& id) const {
        const auto found = std::ranges::find(ids_, key_of(id));
        return found == ids_.end() ? std::nullopt : std::optional(seat(found - ids_.begin()));
    }

private:
    static std::int64_t key_of(const Entry& id) { return id.number(0, std::numeric_limits<std::int64_t>::max()); }

    Guest& admit(const Entry& id, const std::optional<Entry>& name) {
        if (const auto known = find(id)) return guests_[index(*known)];
        if (guests_.size() == Rules().most_players()) throw Stopped{{Hindrance::site_expansion}};
        ids_.push_back(key_of(id));
        return guests_.emplace_back(Guest{name ? name->as_written() : ""});
    }

    std::vector<std::int64_t> ids_;
    std::vector<Guest> guests_;
};

class SiteReplay {
public:
    explicit SiteReplay(std::span<const SiteNotice> notices) : seats_(notices), told_({.players = seats_.players()}) {
        for (const SiteNotice& notice : notices) told_.attempt([&] { follow(notice); });
    }

    Game finish() {
        if (told_.step() == Step::figure && totals_after({Move::pass()}) == totals_) told_.play(Move::pass());
        const Game& game = told_.game();
        // The log does not state its rules, so its totals are all that shows them to be ours.
        if (result_ && game.step() == Step::over) {
            expect_totals(*result_);
            return game;
        }
        // It may stop before the points for its last move. A game that is given up gets a result of another kind.
        const bool lacks_last_points =
            game.scores() != totals_ && game.now() > 0 && game.state(game.now() - 1).scores == totals_ && !result_;
        if (lacks_last_points) return game.up_to(game.now() - 1);
        expect_totals(totals_);
        return in_hand_ && game.step() == Step::tile ? with_next_draw(game, *in_hand_) : game;
    }

private:
    void follow(const SiteNotice& notice) {
        switch (notice.kind) {
            case SiteNotice::Kind::tile: return place(notice.args);
            case SiteNotice::Kind::meeple: return put_meeple(notice.args);
            case SiteNotice::Kind::discard: return discard(notice.args);
            case SiteNotice::Kind::points: return note_total(totals_, notice.args, "player_id");
            case SiteNotice::Kind::state: break;
        }
        if (notice.enters(tile_awaited)) note_draw(notice.args);
        if (notice.enters(game_ended)) end(notice.results());
    }

    void place(const Entry& args) {
        end_turn();
        const auto type = static_cast<std::size_t>(args.need("type").number(1, largest_number));
        if (type > bga_tiles().size()) told_.stop({Hindrance::site_expansion});
        placed_ = &bga_tiles()[type - 1];
        const Rotation rotation = rotated(all_rotations[args.need("ori").number(1, 4) - 1], placed_->offset);
        told_.expect_turn_of(*seats_.find(args.need("player_id")));
        told_.play(Move::place({placed_->design, cell_at(args.need("x"), args.need("y")), rotation}));
    }

    void put_meeple(const Entry& args) {
        if (const auto kind = args.find("ptype"); kind && !spells(kind->as_written(), "normal"))
            told_.stop({Hindrance::site_expansion});
        const Entry number = args.need("pos");
        if (placed_ == nullptr) number.fail();
        const auto segment = placed_->segments[number.number(1, std::ssize(placed_->segments)) - 1];
        if (!segment) number.fail();
        told_.play(Move::put(FigureKind::meeple, layout_of(told_.state().board.last())[*segment].name));
    }

    void discard(const Entry& args) {
        end_turn();
        const auto id = args.need("tile_id").number(1, largest_number);
        const auto tile = std::ranges::lower_bound(bga_tiles(), id, {}, &BgaTile::last_id);
        if (tile == bga_tiles().end()) told_.stop({Hindrance::site_expansion});
        told_.play(Move::discard(tile->design));
    }

    void note_total(Scores& totals, const Entry& entry, std::string_view player) const {
        if (const auto who = seats_.find(entry.need(player)))
            totals[*who] = static_cast<int>(entry.need("score").number(-largest_number, largest_number));
    }

    void note_draw(const Entry& args) {
        const nlohmann::json* details = member_of(args.value(), "args");
        const nlohmann::json* given = details != nullptr ? member_of(*details, "tile_type") : nullptr;
        const std::int64_t type = given != nullptr ? whole_number_of(*given).value_or(0) : 0;
        if (type >= 1 && type <= std::ssize(bga_tiles())) in_hand_ = bga_tiles()[type - 1].design;
    }

    void end(const std::vector<Entry>& results) {
        Scores result = totals_;
        for (const Entry& entry : results) note_total(result, entry, "player");
        result_ = result;
        const bool is_cut_short = told_.state().bag.size() > 0;
        if (is_cut_short && totals_after({Move::pass(), Move::end()}) != result) return;
        if (told_.step() == Step::figure) told_.play(Move::pass());
        if (told_.step() == Step::tile) told_.play(Move::end());
    }

    void end_turn() {
        if (told_.step() == Step::figure) told_.play(Move::pass());
        if (told_.step() != Step::over) expect_totals(totals_);
        in_hand_.reset();
    }

    // With those of the moves that can be made.
    Scores totals_after(std::initializer_list<Move> moves) const {
        State state = told_.state();
        for (Move move : moves)
            if (!refusal_of(state, move)) play(state, move);
        return state.scores;
    }

    void expect_totals(const Scores& theirs) const {
        const Scores ours = told_.game().scores();
        const auto [their_total, our_total] = std::ranges::mismatch(theirs, ours);
        if (their_total == theirs.end()) return;
        told_.stop_at(told_.last_placement(), {.hindrance = Hindrance::totals_differ,
                                               .seat = seat(their_total - theirs.begin()),
                                               .their_total = *their_total,
                                               .our_total = *our_total});
    }

    SiteSeats seats_;
    Retelling told_;
    const BgaTile* placed_ = nullptr;
    std::optional<DesignId> in_hand_;
    Scores totals_{};  // the site's
    std::optional<Scores> result_;
};

}  // namespace

const nlohmann::json* packets_in(const nlohmann::json& document) {
    if (document.is_array())
        return !document.empty() && member_of(document[0], "data") != nullptr ? &document : nullptr;
    for (std::string_view name : {"data", "logs"})
        if (const nlohmann::json* inner = member_of(document, name))
            if (const nlohmann::json* packets = packets_in(*inner)) return packets;
    return nullptr;
}

Game read_bga_log(const Entry& packets) {
    const std::vector<SiteNotice> notices = notices_in(packets);
    if (std::ranges::count(notices, SiteNotice::Kind::tile, &SiteNotice::kind) == 0)
        throw Stopped{{Hindrance::no_game_in_log}};
    return SiteReplay(notices).finish();
}

}  // namespace bastide::foreign
