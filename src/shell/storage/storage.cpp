#include "shell/storage/storage.hpp"

#include "paint/export.hpp"
#include "shell/storage/exports.hpp"

namespace bastide::shell {
namespace {

std::vector<ui::Input> only_if_failed(const Failure& failure) {
    if (!failure) return {};
    return {ui::StorageFailed{*failure}};
}

}  // namespace

Storage::Storage(const Path& data_folder, Path documents_folder)
    : library_(data_folder), preferences_(data_folder), documents_(std::move(documents_folder)) {}

std::vector<ui::Input> Storage::answer(const ui::SaveGame& effect) { return {library_.save(effect)}; }

std::vector<ui::Input> Storage::answer(const ui::ListGames& effect) { return {library_.list(effect)}; }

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

std::vector<ui::Input> Storage::answer(const ui::Export& effect, paint::Fonts& fonts) const {
    if (effect.format == ui::ExportFormat::record)
        return {export_file(documents_, effect.title, record_extension, effect.text)};
    const bool png = effect.format == ui::ExportFormat::png;
    const auto bytes = png ? paint::to_png(effect.pages.at(0), fonts) : paint::to_pdf(effect.pages, fonts);
    if (!bytes) return {ui::Exported{.failure = bytes.error().message}};
    return {export_file(documents_, effect.title, png ? ".png" : ".pdf", *bytes)};
}

}  // namespace bastide::shell
