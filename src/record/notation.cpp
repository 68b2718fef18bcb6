#include "record/notation.hpp"

#include <fmt/format.h>

#include "record/text.hpp"
#include "rules/one_for_each.hpp"
#include "rules/spelling.hpp"
#include "rules/tiles.hpp"

namespace bastide {
namespace {

constexpr spelling::Words<15> move_words{"place",    "discard", "return", "end",    "leave", "pass",  "",     "recall",
                                         "princess", "fairy",   "dragon", "deploy", "send",  "count", "score"};
static_assert(has_enumerators<MoveKind, move_words.size()>);
constexpr std::string_view shrine_word = spelling::marks[index(Mark::shrine)];

// Reads a phrase word by word. After the first fault it gives harmless values, and `finish` reports that fault.
class Phrase {
public:
    explicit Phrase(std::string_view text) : written_(text), text_(folded(text)) {}

    bool at_end() {
        while (at_ < text_.size() && text_[at_] == ' ') ++at_;
        return at_ == text_.size();
    }
    std::string_view word() {
        if (at_end()) return {};
        const std::size_t from = at_;
        at_ = text_[from] == ',' ? from + 1 : std::min(text_.find_first_of(" ,", from), text_.size());
        return std::string_view(text_).substr(from, at_ - from);
    }
    void fail(Fault fault, std::string_view word) {
        if (!error_) error_ = RecordError{.fault = fault, .word = std::string(word), .text = std::string(written_)};
    }
    void refuse(Objection objection, Move move) {
        if (error_) return;
        fail(Fault::illegal, {});
        error_->refusal = Refusal{objection, move, move.cell};
    }

    template <class Enum, std::size_t Count>
    Enum one_of(const spelling::Words<Count>& words, Fault fault) {
        const std::string_view given = word();
        const auto value = spelling::read<Enum>(words, given);
        if (!value) fail(fault, given);
        return value.value_or(Enum{});
    }
    template <class Integer>
    Integer number(Fault fault) {
        const std::string_view given = word();
        const auto value = read_integer<Integer>(given.starts_with('+') ? given.substr(1) : given);
        if (!value) fail(fault, given);
        return value.value_or(0);
    }
    Cell cell() {
        const auto x = number<std::int16_t>(Fault::bad_cell);
        if (const std::string_view comma = word(); comma != ",") fail(Fault::bad_cell, comma);
        return {x, number<std::int16_t>(Fault::bad_cell)};
    }
    DesignId design() {
        const std::string_view id = word();
        const auto found = find_design(id);
        if (!found) fail(Fault::unknown_tile, id);
        return found.value_or(DesignId{});
    }
    Tile tile() { return {design(), cell(), one_of<Rotation>(spelling::rotations, Fault::bad_rotation)}; }
    // Takes the next word only if it is this one.
    bool takes(std::string_view wanted) {
        const std::size_t before = at_;
        if (word() == wanted) return true;
        at_ = before;
        return false;
    }

    FigureKind figure() { return one_of<FigureKind>(spelling::figures, Fault::unknown_move); }
    Quarter quarter() { return one_of<Quarter>(spelling::quarters, Fault::bad_quarter); }

    Seat owner(std::span<const Player> players) {
        const auto found =
            std::ranges::find(players, one_of<Colour>(spelling::colours, Fault::bad_value), &Player::colour);
        if (found == players.end()) refuse(Objection::not_playing, {});
        return seat(found - players.begin());
    }

    SegmentName segment() {
        if (takes(shrine_word)) return {.kind = SegmentKind::monastery, .is_shrine = true};
        const auto kind = one_of<SegmentKind>(spelling::segment_kinds, Fault::bad_segment);
        if (kind == SegmentKind::monastery || kind == SegmentKind::garden) return {kind};
        if (kind != SegmentKind::field) return {kind, one_of<std::uint8_t>(spelling::sides, Fault::bad_segment)};
        if (takes("centre") || takes("center")) return {kind};
        return {kind, one_of<std::uint8_t>(spelling::half_sides, Fault::bad_segment)};
    }
    Spot spot(std::span<const Tile> tiles, FigureKind figure) {
        const SegmentName name = segment();
        const Cell at = cell();
        const auto tile = std::ranges::find(tiles, at, &Tile::cell);
        const auto found = tile == tiles.end() ? std::nullopt : layout_of(*tile).find(name);
        if (!found)
            refuse(tile == tiles.end() ? Objection::no_tile_there : Objection::no_such_segment,
                   Move::portal(figure, name, at));
        return {at, found.value_or(SegmentIndex{})};
    }

    template <class T>
    Result<T, RecordError> finish(T value) {
        if (!at_end()) fail(Fault::extra_words, word());
        if (error_) return *error_;
        return value;
    }

private:
    std::string_view written_;
    std::string text_;
    std::size_t at_ = 0;
    std::optional<RecordError> error_;
};

Move move_of(Phrase& phrase) {
    const std::string_view verb = phrase.word();
    if (const auto figure = spelling::read<FigureKind>(spelling::figures, verb)) {
        const SegmentName segment = phrase.segment();
        return phrase.at_end() ? Move::put(*figure, segment) : Move::portal(*figure, segment, phrase.cell());
    }
    switch (const MoveKind kind = spelling::read<MoveKind>(move_words, verb).value_or(MoveKind::figure)) {
        case MoveKind::place: return Move::place(phrase.tile());
        case MoveKind::discard:
        case MoveKind::put_back: return {.kind = kind, .tile = phrase.design()};
        case MoveKind::leave: return Move::leave(seat(phrase.number<std::uint8_t>(Fault::unknown_move)));
        case MoveKind::princess:
        case MoveKind::fairy:
        case MoveKind::score: return {.kind = kind, .segment = phrase.segment(), .cell = phrase.cell()};
        case MoveKind::dragon: return Move::dragon(phrase.cell());
        case MoveKind::deploy: {
            const FigureKind figure = phrase.figure();
            const SegmentName segment = phrase.segment();
            return Move::deploy(figure, segment, phrase.cell());
        }
        case MoveKind::send: return {.kind = kind, .figure = phrase.figure(), .quarter = phrase.quarter()};
        case MoveKind::count: return Move::count(phrase.quarter());
        case MoveKind::end:
        case MoveKind::pass:
        case MoveKind::recall: return {.kind = kind};
        case MoveKind::figure: break;
    }
    phrase.fail(Fault::unknown_move, verb);
    return {};
}

std::string write_segment(SegmentName name) {
    const std::string_view kind = name.is_shrine ? shrine_word : spelling::segment_kinds[index(name.kind)];
    if (name.kind == SegmentKind::field)
        return fmt::format("{} {}", kind, name.port < SegmentName::centre ? spelling::half_sides[name.port] : "centre");
    return name.port < all_sides.size() ? fmt::format("{} {}", kind, spelling::sides[name.port]) : std::string(kind);
}

}  // namespace

Result<Move, RecordError> read_move(std::string_view text) {
    Phrase phrase(text);
    return phrase.finish(move_of(phrase));
}

std::string write_move(Move move) {
    const std::string_view verb =
        move.kind == MoveKind::figure ? spelling::figures[index(move.figure)] : move_words[index(move.kind)];
    switch (move.kind) {
        case MoveKind::place: return fmt::format("{} {}", verb, write_tile(move.laid()));
        case MoveKind::discard:
        case MoveKind::put_back: return fmt::format("{} {}", verb, id_of(move.tile));
        case MoveKind::leave: return fmt::format("{} {}", verb, index(move.leaver));
        case MoveKind::figure:
            if (!move.through_portal) return fmt::format("{} {}", verb, write_segment(move.segment));
            [[fallthrough]];
        case MoveKind::princess:
        case MoveKind::fairy:
        case MoveKind::score: return fmt::format("{} {} {}", verb, write_segment(move.segment), write_cell(move.cell));
        case MoveKind::dragon: return fmt::format("{} {}", verb, write_cell(move.cell));
        case MoveKind::deploy:
            return fmt::format("{} {}", verb, write_move(Move::portal(move.figure, move.segment, move.cell)));
        case MoveKind::send:
            return fmt::format("{} {} {}", verb, spelling::figures[index(move.figure)],
                               spelling::quarters[index(move.quarter)]);
        case MoveKind::count: return fmt::format("{} {}", verb, spelling::quarters[index(move.quarter)]);
        case MoveKind::end:
        case MoveKind::pass:
        case MoveKind::recall: break;
    }
    return std::string(verb);
}

Result<Cell, RecordError> read_cell(std::string_view text) {
    Phrase phrase(text);
    return phrase.finish(phrase.cell());
}

std::string write_cell(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

Result<Tile, RecordError> read_tile(std::string_view text) {
    Phrase phrase(text);
    return phrase.finish(phrase.tile());
}

std::string write_tile(Tile tile) {
    return fmt::format("{} {} {}", id_of(tile.design), write_cell(tile.cell),
                       spelling::rotations[index(tile.rotation)]);
}

RecordError error_for(const Refusal& refusal, const Rules& rules) {
    RecordError error{.fault = Fault::illegal, .refusal = refusal};
    const bool is_absent = refusal.objection == Objection::tile_not_in_game;
    if (!is_absent && refusal.objection != Objection::no_copy_left) return error;
    const auto twin = garden_twin(refusal.move.tile);
    if (twin && (is_absent || design_of(*twin).has_garden) && copies_in_game(*twin, rules) > 0)
        error.meant = id_of(*twin);
    return error;
}

Result<Spot, RecordError> read_spot(std::string_view text, std::span<const Tile> tiles) {
    Phrase phrase(text);
    return phrase.finish(phrase.spot(tiles, FigureKind::meeple));
}

Result<Figure, RecordError> read_figure(std::string_view text, std::span<const Tile> tiles,
                                        std::span<const Player> players) {
    Phrase phrase(text);
    Figure figure{phrase.owner(players), phrase.one_of<FigureKind>(spelling::figures, Fault::bad_value)};
    figure.spot = phrase.spot(tiles, figure.kind);
    const std::string_view last = phrase.word();
    figure.with_fairy = last == "fairy";
    if (!last.empty() && !figure.with_fairy) phrase.fail(Fault::extra_words, last);
    return phrase.finish(figure);
}

std::string write_figure(Figure figure, std::span<const Tile> tiles, std::span<const Player> players) {
    const Tile tile = *std::ranges::find(tiles, figure.spot.cell, &Tile::cell);
    return fmt::format("{} {}{}", spelling::colours[index(players[index(figure.owner)].colour)],
                       write_move(Move::portal(figure.kind, layout_of(tile)[figure.spot.segment].name, tile.cell)),
                       figure.with_fairy ? " fairy" : "");
}

Result<Waiting, RecordError> read_waiting(std::string_view text, std::span<const Player> players) {
    Phrase phrase(text);
    return phrase.finish(Waiting{phrase.owner(players), phrase.one_of<FigureKind>(spelling::figures, Fault::bad_value),
                                 phrase.quarter()});
}

std::string write_waiting(Waiting follower, std::span<const Player> players) {
    return fmt::format("{} {} {}", spelling::colours[index(players[index(follower.owner)].colour)],
                       spelling::figures[index(follower.kind)], spelling::quarters[index(follower.quarter)]);
}

}  // namespace bastide
