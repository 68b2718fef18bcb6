#include "shell/storage/storage.hpp"

namespace bastide::shell {
namespace {

std::vector<ui::Input> only_if_failed(const Failure& failure) {
    if (!failure) return {};
    return {ui::StorageFailed{*failure}};
}

}  // namespace

std::vector<ui::Input> Storage::answer(const ui::SaveGame& effect) { return {library_.save(effect)}; }

std::vector<ui::Input> Storage::answer(const ui::ListGames& effect) { return {library_.list(effect)}; }

std::vector<ui::Input> Storage::answer(const ui::FindUnfinished& /*effect*/) { return {library_.find_unfinished()}; }

std::vector<ui::Input> Storage::answer(const ui::ReadResults& /*effect*/) { return {archive_.begin()}; }

std::vector<ui::Input> Storage::answer(const ui::DeleteGame& effect) {
    return only_if_failed(library_.remove(effect.key));
}

std::vector<ui::Input> Storage::answer(const ui::RestoreGame& effect) {
    return only_if_failed(library_.restore(effect.key));
}

std::vector<ui::Input> Storage::answer(const ui::StorePreference& effect) {
    std::vector<ui::Input> answers = only_if_failed(preferences_.store(effect));
    answers.emplace_back(ui::PreferencesRead{preferences_.read()});
    return answers;
}

Result<std::string, BackupFault> Storage::back_up() {
    auto games = library_.all();
    if (!games) return BackupFault{games.error()};
    return write_backup({std::move(*games), preferences_.read()});
}

std::vector<ui::Input> Storage::restore_from(const ui::FileText& file) {
    if (file.failure) return {ui::Restored{.failure = file.failure}};
    const auto backup = read_backup(file.text);
    if (!backup) return {ui::Restored{.failure = backup.error().why}};
    ui::Restored restored = restore(*backup, library_, preferences_);
    return {ui::PreferencesRead{preferences_.read()}, std::move(restored)};
}

}  // namespace bastide::shell
