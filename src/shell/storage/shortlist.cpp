#include "shell/storage/shortlist.hpp"

#include <algorithm>
#include <sstream>

#include "record/text.hpp"

namespace bastide::shell {
namespace {

constexpr std::size_t newest_looked_at = 10;
constexpr std::size_t most_stems = 30;

}  // namespace

// The file has the folder's date on its first line, and then a stem to a line. It is written only if there are games.
Shortlist::Shortlist(Path file, Path games_folder)
    : file_(std::move(file)), games_(std::move(games_folder)), stored_(read_file(file_).text) {
    std::istringstream lines(stored_);
    std::string line;
    std::getline(lines, line);
    if (const auto ticks = read_integer<FileDate::rep>(line)) folder_date_ = FileDate(FileDate::duration(*ticks));
    has_games_ = folder_date_.has_value();
    while (stems_.size() < most_stems && std::getline(lines, line)) stems_.push_back(line);
}

Shortlist::~Shortlist() { store(); }

std::vector<std::string> Shortlist::stems(GameIndex& index) {
    const std::optional<FileDate> date = date_of(games_);
    if (date && date == folder_date_) return stems_;
    const std::vector<GameIndex::Entry>& all = index.newest_first();
    std::vector<std::string> stems;
    for (const GameIndex::Entry& game : all)
        if (stems.size() < newest_looked_at || (stems.size() < most_stems && std::ranges::count(stems_, game.stem) > 0))
            stems.push_back(game.stem);
    stems_ = stems;
    has_games_ = !all.empty();
    folder_date_ = date;
    return stems;
}

void Shortlist::strike(const std::string& stem) { std::erase(stems_, stem); }

void Shortlist::note_saved(const std::string& stem, std::optional<FileDate> before) {
    if (before && before == folder_date_) folder_date_ = date_of(games_);
    has_games_ = true;
    if (!stems_.empty() && stems_.front() == stem) return;
    strike(stem);
    stems_.insert(stems_.begin(), stem);
    stems_.resize(std::min(stems_.size(), most_stems));
    store();
}

void Shortlist::store() {
    std::string text = folder_date_ ? std::to_string(folder_date_->time_since_epoch().count()) : "";
    for (const std::string& stem : stems_) text += '\n' + stem;
    if (has_games_ && text != stored_ && !replace_file(file_, text)) stored_ = text;
}

}  // namespace bastide::shell
