#include "shell/storage/storage.hpp"

#include "shell/storage/old_lessons.hpp"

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

std::vector<ui::Input> Storage::answer(const ui::StoreProgress& effect) {
    return with_progress(progress_.add(*effect.gain));
}

std::vector<ui::Input> Storage::answer(const ui::EraseProgress& effect) {
    return with_progress(progress_.erase(effect.name));
}

std::vector<ui::Input> Storage::answer(const ui::ReadProgress& /*effect*/) { return with_progress(std::nullopt); }

std::vector<ui::Input> Storage::answer(const ui::StorePaper& effect) {
    return only_if_failed(shelf(effect.shelf).store(effect.name, effect.text));
}

std::vector<ui::Input> Storage::answer(const ui::ErasePaper& effect) {
    return only_if_failed(shelf(effect.shelf).erase(effect.name));
}

std::vector<ui::Input> Storage::answer(const ui::ReadShelf& effect) { return {shelf(effect.shelf).read()}; }

std::vector<ui::Input> Storage::with_progress(const Failure& failure) {
    std::vector<ui::Input> answers = only_if_failed(failure);
    answers.emplace_back(ui::ProgressRead{progress_.read()});
    return answers;
}

void Storage::carry_over_lessons() {
    const Progress old = lessons_among(preferences_.read());
    if (!is_blank(old) && !progress_.add(old)) preferences_.store({lessons_carried_over.name, true});
}

Result<std::string, BackupFault> Storage::back_up() {
    auto games = library_.all();
    if (!games) return BackupFault{games.error()};
    Backup backup{std::move(*games), preferences_.read(), progress_.read()};
    for (const ui::Shelf which : ui::all_shelves) backup.papers[index(which)] = shelf(which).all();
    return write_backup(backup);
}

std::vector<ui::Input> Storage::restore_from(const ui::FileText& file) {
    if (file.failure) return {ui::Restored{.failure = file.failure}};
    const auto backup = read_backup(file.text);
    if (!backup) return {ui::Restored{.failure = backup.error().why}};
    ui::Restored restored = restore(*backup, library_, preferences_, progress_);
    std::vector<ui::Input> answers{ui::PreferencesRead{preferences_.read()}, ui::ProgressRead{progress_.read()}};
    const std::size_t lessons_before = shelf(ui::Shelf::lessons).all().size();
    for (const ui::Shelf which : ui::all_shelves) {
        for (const Library::Kept& paper : backup->papers[index(which)])
            if (!restored.failure) restored.failure = shelf(which).add(paper);
        answers.emplace_back(shelf(which).read());
    }
    restored.lessons = std::max(shelf(ui::Shelf::lessons).all().size(), lessons_before) - lessons_before;
    answers.emplace_back(std::move(restored));
    return answers;
}

}  // namespace bastide::shell
