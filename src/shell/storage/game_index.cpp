#include "shell/storage/game_index.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <functional>
#include <tuple>

namespace bastide::shell {
namespace {

namespace fs = std::filesystem;

std::vector<GameIndex::Entry> games_in(const Path& folder) {
    std::vector<GameIndex::Entry> games;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code gone;
        if (entry->path().extension() != record_extension || !entry->is_regular_file(gone)) continue;
        const fs::file_time_type changed = entry->last_write_time(gone);
        if (!gone) games.push_back({changed, name_of(entry->path().stem())});
    }
    std::ranges::sort(games, std::greater(),
                      [](const GameIndex::Entry& game) { return std::tie(game.changed, game.stem); });
    return games;
}

}  // namespace

const std::vector<GameIndex::Entry>& GameIndex::newest_first() {
    std::error_code error;
    const fs::file_time_type date = fs::last_write_time(folder_, error);
    if (!error && date == folder_date_) return entries_;
    // A date is rounded, to 2 s at worst, so a recent one might stay the same through another change.
    const bool settled = !error && fs::file_time_type::clock::now() - std::chrono::seconds(2) > date;
    folder_date_ = settled ? std::optional(date) : std::nullopt;
    entries_ = games_in(folder_);
    return entries_;
}

ui::LocalTime local_time(fs::file_time_type time) {
    using namespace std::chrono;
    // The two clocks have no conversion that every standard library offers.
    const auto ahead = round<seconds>(duration_cast<milliseconds>(system_clock::now().time_since_epoch()) -
                                      duration_cast<milliseconds>(file_clock::now().time_since_epoch()));
    const std::time_t moment = (floor<seconds>(time.time_since_epoch()) + ahead).count();
    const std::tm* parts = std::localtime(&moment);
    if (parts == nullptr) return {};
    return {parts->tm_year + 1900, parts->tm_mon + 1, parts->tm_mday, parts->tm_hour, parts->tm_min};
}

}  // namespace bastide::shell
