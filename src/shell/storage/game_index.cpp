#include "shell/storage/game_index.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <functional>
#include <tuple>

namespace bastide::shell {
namespace {

std::vector<GameIndex::Entry> games_in(const Path& folder) {
    const FileDate yesterday = FileDate::clock::now() - std::chrono::hours(24);
    std::vector<GameIndex::Entry> games;
    for (const auto& [name, changed] : files_in(folder)) {
        if (name.extension() == record_extension)
            games.push_back({changed, name_of(name.stem())});
        else if (changed < yesterday && name_of(name).starts_with(draft_prefix))
            remove_file(folder / name);
    }
    std::ranges::sort(games, std::greater(),
                      [](const GameIndex::Entry& game) { return std::tie(game.changed, game.stem); });
    return games;
}

}  // namespace

const std::vector<GameIndex::Entry>& GameIndex::newest_first() {
    const std::optional<FileDate> date = date_of(folder_);
    if (date && date == folder_date_) return entries_;

    // A date is rounded, to 2 s at worst, so a recent one might stay the same through another change.
    folder_date_ = date && FileDate::clock::now() - std::chrono::seconds(2) > *date ? date : std::nullopt;
    entries_ = games_in(folder_);
    return entries_;
}

ui::LocalTime local_time(FileDate time) {
    const std::time_t moment = FileDate::clock::to_time_t(time);
    const std::tm* parts = std::localtime(&moment);
    if (parts == nullptr) return {};
    return {parts->tm_year + 1900, parts->tm_mon + 1, parts->tm_mday, parts->tm_hour, parts->tm_min};
}

}  // namespace bastide::shell
