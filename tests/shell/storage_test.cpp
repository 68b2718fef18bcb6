#include "shell/storage/storage.hpp"

#include "scratch.hpp"

namespace bastide::shell {

TEST_CASE("Each kind of export is a file of its kind", "[storage]") {
    const auto [format, name, mark] =
        GENERATE(table<ui::ExportFormat, std::string, std::string>({{ui::ExportFormat::record, "Ada.bastide", "{}"},
                                                                    {ui::ExportFormat::png, "Ada.png", "\x89PNG"},
                                                                    {ui::ExportFormat::pdf, "Ada.pdf", "%PDF"}}));
    const Scratch folder;
    auto fonts = paint::Fonts::load();
    const ui::Export wanted{"Ada", format, "{}", {ui::Scene{.size = {40, 30}}}};
    const auto exported = std::get<ui::Exported>(Storage(folder / "data", folder.path).answer(wanted, *fonts).at(0));
    CHECK(exported.path == folder / name);
    CHECK(contents(folder / name).starts_with(mark));
}

TEST_CASE("What can't be stored is reported to the interface", "[storage]") {
    const Scratch folder;
    put(folder / "data", "a file where the folder should be");
    Storage storage(folder / "data", folder.path);
    CHECK(std::get<ui::GameSaved>(storage.answer(ui::SaveGame{{"game"}, "{}"}).at(0)).failure);
    CHECK(std::holds_alternative<ui::StorageFailed>(storage.answer(ui::DeleteGame{{"game"}}).at(0)));

    const std::vector<ui::Input> answers = storage.answer(ui::StorePreference{"sound", false});
    CHECK(std::holds_alternative<ui::StorageFailed>(answers.at(0)));
    CHECK(std::get<ui::PreferencesRead>(answers.at(1)).values == ui::PreferenceValues{{"sound", false}});
}

}  // namespace bastide::shell
