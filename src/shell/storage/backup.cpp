#include "shell/storage/backup.hpp"

#include <set>

#include "import/any_game.hpp"
#include "record/json_document.hpp"
#include "record/text.hpp"
#include "rules/spelling.hpp"
#include "shell/storage/old_lessons.hpp"
#include "shell/storage/settings_file.hpp"
#include "ui/kit/preferences.hpp"
#include "ui/words/storage_words.hpp"

namespace bastide::shell {
namespace {

constexpr std::string_view backup_format = "bastide-backup";
constexpr int backup_version = 3;  // 2 adds "progress", and 3 the shelves.
constexpr std::size_t most_learners = 1'000;
constexpr std::size_t most_games = 20'000;
constexpr std::size_t most_papers = 2'000;  // On each shelf.
constexpr std::size_t most_values = 2'000;  // Far more than there are settings, lessons and bests.

BackupFault fault_of(ui::StorageTrouble trouble) { return {ui::describe(trouble)}; }

std::optional<Library::Kept> kept_in(const nlohmann::json& game) {
    constexpr std::int64_t latest_date = 7'000'000'000;  // In 2191. A `FileDate` ends in 2262.
    const nlohmann::json* name = member_of(game, "name");
    const nlohmann::json* changed = member_of(game, "changed");
    const nlohmann::json* text = member_of(game, "text");
    if (name == nullptr || !name->is_string() || changed == nullptr || text == nullptr || !text->is_string())
        return std::nullopt;
    const std::chrono::seconds date(std::clamp<std::int64_t>(whole_number_of(*changed).value_or(0), 0, latest_date));
    return Library::Kept{name->get<std::string>(), FileDate(date), text->get<std::string>()};
}

nlohmann::json list_of_kept(const std::vector<Library::Kept>& all) {
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [stem, changed, text] : all)
        list.push_back({{"name", stem}, {"changed", FileDate::clock::to_time_t(changed)}, {"text", text}});
    return list;
}

std::optional<BackupFault> read_kept(const nlohmann::json& list, std::size_t most, std::vector<Library::Kept>& into) {
    if (!list.is_array()) return fault_of(ui::StorageTrouble::not_a_backup);
    if (list.size() > most) return fault_of(ui::StorageTrouble::too_large);
    for (const nlohmann::json& each : list) {
        std::optional<Library::Kept> kept = kept_in(each);
        if (!kept) return fault_of(ui::StorageTrouble::not_a_backup);
        into.push_back(std::move(*kept));
    }
    return std::nullopt;
}

}  // namespace

bool is_backup(const ui::FileText& file) {
    return spelling::same(name_of(path_of(plain_text(file.name)).extension()), backup_extension) ||
           std::string_view(file.text).substr(0, 40).find(R"("bastide-backup")") != std::string_view::npos;
}

std::size_t most_bytes_for(const ui::FileText& start) {
    return is_backup(start) ? max_backup_bytes : foreign::most_bytes_for(start.text);
}

ui::FileText read_any_file(const Path& path) {
    ui::FileText file = read_file(path);
    if (file.text.size() <= max_record_bytes) return file;
    const std::size_t most = most_bytes_for(file);
    return most > max_record_bytes ? read_file(path, most) : file;
}

Result<std::string, BackupFault> write_backup(const Backup& backup) {
    // Keys are written in alphabetical order, and `is_backup` needs "format" to come first.
    nlohmann::json document{{"format", backup_format},
                            {"version", backup_version},
                            {"values", nlohmann::json::object()},
                            {"progress", nlohmann::json::array()},
                            {"games", list_of_kept(backup.games)}};
    for (const ProgressFolder::Shared& progress : backup.progress)
        document["progress"].push_back(write_progress(*progress));
    for (const auto& [name, value] : backup.values)
        std::visit([&, key = name](const auto& held) { document["values"][key] = held; }, value);
    for (const ui::Shelf shelf : ui::all_shelves) {
        if (backup.papers[index(shelf)].size() > most_papers) return fault_of(ui::StorageTrouble::too_large);
        document[name_of(shelf)] = list_of_kept(backup.papers[index(shelf)]);
    }
    std::string text = document.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    if (text.size() > max_backup_bytes || backup.games.size() > most_games)
        return fault_of(ui::StorageTrouble::too_large);
    return text;
}

Result<Backup, BackupFault> read_backup(std::string_view text) {
    if (text.size() > max_backup_bytes) return fault_of(ui::StorageTrouble::too_large);
    const nlohmann::json document = nlohmann::json::parse(text, nullptr, false, true);
    const nlohmann::json* format = member_of(document, "format");
    const nlohmann::json* version = member_of(document, "version");
    if (format == nullptr || !format->is_string() || !spells(format->get<std::string>(), backup_format) ||
        version == nullptr || !whole_number_of(*version))
        return fault_of(ui::StorageTrouble::not_a_backup);
    if (whole_number_of(*version) > backup_version) return fault_of(ui::StorageTrouble::newer_version);

    const nlohmann::json* games = member_of(document, "games");
    const nlohmann::json* values = member_of(document, "values");
    if (games == nullptr || values == nullptr || !values->is_object())
        return fault_of(ui::StorageTrouble::not_a_backup);
    if (values->size() > most_values) return fault_of(ui::StorageTrouble::not_a_backup);
    Backup backup{.values = preferences_in(*values)};
    if (auto fault = read_kept(*games, most_games, backup.games)) return *fault;
    for (const ui::Shelf shelf : ui::all_shelves)
        if (const nlohmann::json* papers = member_of(document, name_of(shelf)))
            if (auto fault = read_kept(*papers, most_papers, backup.papers[index(shelf)])) return *fault;
    if (const nlohmann::json* people = member_of(document, "progress")) {
        if (!people->is_array() || people->size() > most_learners) return fault_of(ui::StorageTrouble::not_a_backup);
        for (const nlohmann::json& file : *people) {
            auto progress = read_progress(file.is_string() ? file.get<std::string>() : file.dump());
            if (!progress)
                return fault_of(progress.error().fault == Fault::newer_version ? ui::StorageTrouble::newer_version
                                                                               : ui::StorageTrouble::not_a_backup);
            backup.progress.push_back(std::make_shared<const Progress>(std::move(*progress)));
        }
    }
    return backup;
}

ui::Restored restore(const Backup& backup, Library& library, Preferences& preferences, ProgressFolder& progress) {
    const auto here = library.all();
    if (!here) return {.failure = here.error()};
    std::set<std::string_view> texts;
    for (const Library::Kept& game : *here) texts.insert(game.text);

    ui::Restored restored;
    for (const Library::Kept& game : backup.games) {
        if (texts.contains(game.text)) {
            ++restored.present;
            continue;
        }
        if (Failure failure = library.add(game)) return {.failure = std::move(failure)};
        ++restored.added;
    }
    for (const ProgressFolder::Shared& each : backup.progress)
        if (Failure failure = progress.add(*each)) return {.failure = std::move(failure)};
    if (const Progress old = lessons_among(backup.values); !is_blank(old))
        if (Failure failure = progress.add(old)) return {.failure = std::move(failure)};
    // The size of a window and of its text belongs to the machine.
    ui::PreferenceValues values = backup.values;
    std::erase_if(values, [](const auto& each) {
        return each.first == ui::setting::scale.name || each.first.starts_with("window.") ||
               is_about_old_lessons(each.first);
    });
    restored.failure = preferences.merge(values);
    return restored;
}

}  // namespace bastide::shell
