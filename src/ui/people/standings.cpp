#include "ui/people/standings.hpp"

#include <algorithm>
#include <unordered_set>

#include "ui/people/names_book.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui {
namespace {

void add_meeting(Balance& balance, int own_place, int other_place) {
    ++(own_place < other_place ? balance.ahead : own_place == other_place ? balance.level : balance.behind);
}

// Games come newest first.
void add_showing(Regular& regular, const Digest::Entrant& entrant, LocalTime when) {
    if (regular.games++ == 0) regular.last_played = when;
    if (entrant.has_won) ++regular.wins;
    for (std::size_t feat = 0; feat < all_feats.size(); ++feat)
        if (entrant.points[feat] >= regular.bests[feat].points) regular.bests[feat] = {entrant.points[feat], when};
}

}  // namespace

std::string name_of(const Regular& regular) { return name_of(Player{regular.name}); }

Standings::Standings(const App& app, std::shared_ptr<const std::vector<PastGame>> games) : all_(std::move(games)) {
    std::unordered_set<std::uint64_t> seen(all_->size());
    for (std::size_t at = all_->size(); at-- > 0;)
        if (seen.insert((*all_)[at].digest->identity).second) counted_.push_back(&(*all_)[at]);
    std::ranges::reverse(counted_);

    // Working out whose a name is takes far longer than looking it up.
    std::array<std::unordered_map<std::string_view, std::optional<std::uint32_t>>, all_colours.size()> whose;
    for (const PastGame* game : counted_) {
        const std::vector<Digest::Entrant>& entrants = game->digest->entrants;
        Sitters named;
        for (std::size_t at = 0; at < entrants.size(); ++at) {
            if (entrants[at].computer) continue;
            const auto [known, is_new] = whose[index(entrants[at].colour)].try_emplace(entrants[at].name);
            if (is_new) known->second = enrol(app, entrants[at]);
            named[at] = known->second;
        }
        // Of two seats with one name, nobody can say which was theirs.
        Sitters& sitters = sitters_.emplace_back();
        for (std::size_t at = 0; at < entrants.size(); ++at) {
            if (!named[at] || std::ranges::count(named, named[at]) > 1) continue;
            sitters[at] = named[at];
            add_showing(regulars_[*named[at]], entrants[at], game->ended);
        }
    }
}

std::optional<std::uint32_t> Standings::enrol(const App& app, const Digest::Entrant& entrant) {
    const std::string played_key = person_key(entrant.name);
    if (played_key.empty() || is_named_for_colour({entrant.name, entrant.colour})) return std::nullopt;
    const std::string name = present_name(app, entrant.name);
    const auto [entry, is_new] = by_key_.try_emplace(person_key(name), static_cast<std::uint32_t>(regulars_.size()));
    if (is_new) regulars_.push_back({name, entry->first, entrant.colour, {}, is_removed(app, name)});
    std::vector<std::string>& played_as = regulars_[entry->second].played_as;
    if (std::ranges::count(played_as, played_key, person_key) == 0) played_as.push_back(entrant.name);
    return entry->second;
}

std::vector<const Regular*> Standings::regulars(bool removed) const {
    std::vector<const Regular*> found;
    for (const Regular& regular : regulars_)
        if (regular.games > 0 && regular.is_removed == removed) found.push_back(&regular);
    return found;
}

const Regular* Standings::find(std::string_view name) const {
    const auto found = by_key_.find(person_key(name));
    return found == by_key_.end() || regulars_[found->second].games == 0 ? nullptr : &regulars_[found->second];
}

Career Standings::career_of(const Regular& regular) const {
    Career career;
    const std::optional<std::uint32_t> own_number = by_key_.at(regular.key);
    std::vector<std::optional<Balance>> balances(regulars_.size());
    for (std::size_t game = counted_.size(); game-- > 0;) {
        const Sitters& sitters = sitters_[game];
        const auto own_seat = static_cast<std::size_t>(std::ranges::find(sitters, own_number) - sitters.begin());
        if (own_seat == sitters.size()) continue;
        const std::vector<Digest::Entrant>& entrants = counted_[game]->digest->entrants;
        const Digest::Entrant& own = entrants[own_seat];
        career.showings.push_back({own.points[index(Feat::score)], own.has_won});

        std::map<Level, int> computers;
        for (std::size_t at = 0; at < entrants.size(); ++at) {
            const Digest::Entrant& other = entrants[at];
            if (sitters[at] && at != own_seat && !balances[*sitters[at]]) balances[*sitters[at]].emplace();
            if (other.side == own.side) continue;
            if (sitters[at]) add_meeting(*balances[*sitters[at]], own.place, other.place);
            if (!other.computer) continue;
            int& best = computers.try_emplace(*other.computer, other.place).first->second;
            best = std::min(best, other.place);
        }
        for (const auto& [level, place] : computers) add_meeting(career.against_computer[level], own.place, place);
    }
    for (std::size_t other = 0; other < regulars_.size(); ++other) {
        if (!balances[other]) continue;
        career.met.push_back(&regulars_[other]);
        if (balances[other]->games() > 0 && !regulars_[other].is_removed)
            career.rivals.push_back({&regulars_[other], *balances[other]});
    }
    std::ranges::stable_sort(career.rivals, std::greater(),
                             [](const Career::Rival& rival) { return rival.balance.games(); });
    return career;
}

void StandingsFeed::ask(App& app) {
    follow_names(app);
    app.ask(ReadResults{});
}

void StandingsFeed::on_result(App& app, const Input& result) {
    if (std::holds_alternative<Restored>(result)) ask(app);
    const auto* read = std::get_if<ResultsRead>(&result);
    if (read != nullptr && std::exchange(read_, *read).games != read->games) work_out(app);
}

void StandingsFeed::follow_names(const App& app) {
    if (names_book(app) != book_) work_out(app);
}

void StandingsFeed::work_out(const App& app) {
    book_ = names_book(app);
    standings_ = read_.games ? std::make_shared<const Standings>(app, read_.games) : nullptr;
}

}  // namespace bastide::ui
