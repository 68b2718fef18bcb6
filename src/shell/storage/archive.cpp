#include "shell/storage/archive.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <tuple>

#include "record/digest.hpp"
#include "record/text.hpp"
#include "shell/storage/game_index.hpp"

namespace bastide::shell {
namespace {

// Then a line for each game: its stamp, a space, and its digest if it has one.
// The number must go up whenever `digest_of` would say something else of the same file.
constexpr std::string_view cache_heading = "bastide-results 1\n";
constexpr std::size_t most_cache_bytes = std::size_t{64} * 1024 * 1024;
/// Fewer games than this are replayed sooner than the cache is written.
constexpr std::size_t worth_storing = 20;
/// So many are enough for an evening and its regulars, which need not wait for the rest.
constexpr std::size_t first_instalment = 100;
constexpr std::chrono::milliseconds between_news{100};

}  // namespace

ui::ResultsRead Archive::begin() {
    pass_ = {};
    is_busy_ = true;
    last_news_ = std::chrono::steady_clock::now();
    work();
    return news();
}

std::optional<ui::ResultsRead> Archive::work(Duration length) {
    if (!is_busy_) return std::nullopt;
    const auto began = std::chrono::steady_clock::now();
    do step();
    while (is_busy_ && std::chrono::steady_clock::now() - began < length);
    if (is_busy_ && began - last_news_ < between_news) return std::nullopt;
    last_news_ = began;
    return news();
}

ui::ResultsRead Archive::news() const { return {shown_, shows_all_, pass_.replayed, pass_.unknown}; }

void Archive::step() {
    if (!unloaded_) {
        unloaded_ = read_file(file_, most_cache_bytes).text;
        if (!unloaded_->starts_with(cache_heading)) unloaded_->clear();
        loaded_to_ = cache_heading.size();
    } else if (!unloaded_->empty()) {
        load_line();
    } else if (!pass_.names) {
        pass_.names = entries_of(games_);
    } else if (pass_.stamped < pass_.names->size()) {
        stamp_file();
    } else if (pass_.taken < pass_.files.size()) {
        take_file();
    } else {
        finish();
    }
}

void Archive::load_line() {
    const std::size_t end = unloaded_->find('\n', loaded_to_);
    if (end == std::string::npos) return std::string().swap(*unloaded_);
    const std::string_view line = std::string_view(*unloaded_).substr(loaded_to_, end - loaded_to_);
    loaded_to_ = end + 1;

    const std::size_t space = line.find(' ');
    const auto stamp = read_integer<Stamp>(line.substr(0, space));
    if (!stamp || space == std::string_view::npos) return;
    const std::string_view rest = line.substr(space + 1);
    if (rest.empty())
        known_[*stamp] = {nullptr, std::string(line)};
    else if (std::optional<Digest> digest = read_digest(rest))
        known_[*stamp] = {std::make_shared<const Digest>(std::move(*digest)), std::string(line)};
}

void Archive::stamp_file() {
    const std::size_t number = pass_.stamped++;
    const std::string& name = (*pass_.names)[number];
    const Path path = games_ / path_of(name);
    const auto size = name.ends_with(record_extension) ? size_of(path) : std::nullopt;
    if (const auto changed = size ? date_of(path) : std::nullopt) {
        const Stamp stamp = lasting_hash(fmt::format("{}/{}/{}", name, changed->time_since_epoch().count(), *size));
        pass_.files.push_back({*changed, stamp, number});
        if (!known_.contains(stamp)) ++pass_.unknown;
    }
    if (pass_.stamped == pass_.names->size())
        std::ranges::sort(pass_.files, std::greater(),
                          [](const File& file) { return std::tie(file.changed, file.stamp); });
}

void Archive::take_file() {
    const File& file = pass_.files[pass_.taken++];
    if (!known_.contains(file.stamp)) {
        if (++pass_.replayed == first_instalment) {
            shown_ = std::make_shared<const std::vector<ui::PastGame>>(pass_.games);
            shows_all_ = false;
        }
        const ui::FileText read = read_file(games_ / path_of((*pass_.names)[file.name]));
        if (read.failure) return;
        const auto game = read_game(read.text);
        const std::optional<Digest> digest = game ? digest_of(*game) : std::nullopt;
        known_[file.stamp] = {digest ? std::make_shared<const Digest>(*digest) : nullptr,
                              fmt::format("{} {}", file.stamp, digest ? write_digest(*digest) : "")};
        ++unstored_;
    }
    Known& known = known_[file.stamp];
    if (!known.digest) return;
    if (!known.ended) known.ended = local_time(file.changed);
    pass_.games.push_back({*known.ended, known.digest});
}

void Archive::finish() {
    is_busy_ = false;
    if (!shown_ || !std::ranges::equal(*shown_, pass_.games, {}, &ui::PastGame::digest, &ui::PastGame::digest))
        shown_ = std::make_shared<const std::vector<ui::PastGame>>(std::move(pass_.games));
    shows_all_ = true;
    store();
}

// Only what is still in the folder is kept, so it has to have been gone through.
void Archive::store() {
    if (unstored_ < worth_storing || !pass_.names || pass_.stamped < pass_.names->size()) return;
    std::string text(cache_heading);
    for (const File& file : pass_.files)
        if (const auto known = known_.find(file.stamp); known != known_.end()) (text += known->second.line) += '\n';
    if (!replace_file(file_, text)) unstored_ = 0;
}

}  // namespace bastide::shell
