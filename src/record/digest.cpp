#include "record/digest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "record/credit.hpp"
#include "record/text.hpp"
#include "rules/one_for_each.hpp"
#include "rules/state.hpp"

namespace bastide {
namespace {

static_assert(has_enumerators<Feat, all_feats.size()>);

std::uint64_t identity_of(const Game& game) {
    constexpr std::size_t opening = 12;
    std::string text = std::to_string(game.record().seed);
    for (const Player& player : game.players()) text += ',' + std::to_string(index(player.colour)) + player.name;
    for (Move move : std::span(game.record().moves).first(std::min(opening, game.now())))
        text += ';' + write_move(move);
    return lasting_hash(text);
}

std::optional<Level> weakest_level_at(const Game& game, Seat who) {
    std::optional<Level> weakest;
    for (std::size_t moment = 0; moment < game.now(); ++moment) {
        const std::optional<Level> level = game.made_by(moment);
        if (level && game.state(moment).turn.to_move == who)
            weakest = std::ranges::min(*level, weakest.value_or(*level), {}, rung_of);
    }
    return weakest ? weakest : game.player(who).computer;
}

int best_award(const Game& game, Seat who, Source source) {
    int best = 0;
    for (std::size_t moment = 0; moment <= game.now(); ++moment)
        for (const Award& award : game.events(moment).awards)
            for (const Payment& payment : award.payments)
                if (award.source == source && payment.seat == who) best = std::max(best, payment.sum.total());
    return best;
}

std::string_view cut_field(std::string_view& line) {
    const std::string_view field = line.substr(0, line.find('\t'));
    line.remove_prefix(std::min(line.size(), field.size() + 1));
    return field;
}

std::optional<Digest::Entrant> cut_entrant(std::string_view& line) {
    bool is_sound = true;
    const auto number = [&](int most) {
        const int read = read_integer<int>(cut_field(line)).value_or(-1);
        is_sound = is_sound && read >= 0 && read <= most;
        return is_sound ? read : 0;
    };
    constexpr int last_seat = max_players - 1;
    Digest::Entrant entrant{.name = std::string(cut_field(line)), .colour = all_colours[number(last_seat)]};
    if (const int level = number(static_cast<int>(ladder.size())); level > 0)
        entrant.computer = static_cast<Level>(level - 1);
    entrant.has_won = number(1) == 1;
    entrant.place = number(last_seat);
    entrant.side = number(last_seat);
    for (int& points : entrant.points) points = number(1'000'000);
    return is_sound ? std::optional(std::move(entrant)) : std::nullopt;
}

}  // namespace

int place_of(const Game& game, const Outcome& outcome, Seat who) {
    const auto merit = [&](Seat player) {
        return std::tuple(outcome.winners.has(player), !outcome.out_of_time.has(player), outcome.totals[player]);
    };
    int ahead = 0;
    for (std::size_t other = 0; other < game.players().size(); ++other) ahead += merit(seat(other)) > merit(who);
    return ahead;
}

std::optional<Digest> digest_of(const Game& game) {
    if (game.step() != Step::over || game.rules().solo || game.players().size() < 2 || game.record().position)
        return std::nullopt;
    const Outcome outcome = outcome_of(game);
    if (game.scores() == game.state(0).scores && outcome.out_of_time.empty()) return std::nullopt;

    const std::vector<Set<Seat>> sides = sides_of(game);
    Digest digest{identity_of(game)};
    for (std::size_t number = 0; number < game.players().size(); ++number) {
        const Seat who = seat(number);
        const Credit credit = credit_for(game, who);
        if (credit.person > 0 && credit.computer > 0) continue;
        const auto side = std::ranges::find_if(sides, [&](Set<Seat> seats) { return seats.has(who); });
        digest.entrants.push_back({plain_text(trimmed(game.player(who).name)),
                                   game.player(who).colour,
                                   credit.person > 0 ? std::nullopt : weakest_level_at(game, who),
                                   outcome.winners.has(who),
                                   place_of(game, outcome, who),
                                   static_cast<int>(side - sides.begin()),
                                   {game.scores()[who] - game.state(0).scores[who], best_award(game, who, Source::city),
                                    best_award(game, who, Source::road), best_award(game, who, Source::field)}});
    }
    return digest;
}

std::string write_digest(const Digest& digest) {
    std::string line = fmt::format("{}\t{}", digest.identity, digest.entrants.size());
    for (const Digest::Entrant& entrant : digest.entrants) {
        line += fmt::format("\t{}\t{}\t{}\t{:d}\t{}\t{}", entrant.name, index(entrant.colour),
                            entrant.computer ? index(*entrant.computer) + 1 : 0, entrant.has_won, entrant.place,
                            entrant.side);
        for (int points : entrant.points) line += fmt::format("\t{}", points);
    }
    return line;
}

std::optional<Digest> read_digest(std::string_view line) {
    const auto identity = read_integer<std::uint64_t>(cut_field(line));
    const auto count = read_integer<std::size_t>(cut_field(line));
    if (!identity || !count || *count > max_players) return std::nullopt;
    Digest digest{*identity};
    while (digest.entrants.size() < *count) {
        std::optional<Digest::Entrant> entrant = cut_entrant(line);
        if (!entrant) return std::nullopt;
        digest.entrants.push_back(std::move(*entrant));
    }
    return line.empty() ? std::optional(std::move(digest)) : std::nullopt;
}

// FNV-1a.
std::uint64_t lasting_hash(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

}  // namespace bastide
