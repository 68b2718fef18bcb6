#include "shell/storage/storage.hpp"

#include "scratch.hpp"

namespace bastide::shell {

TEST_CASE("A backup brings every game and all progress to another machine, and loses nothing there", "[backup]") {
    const Scratch folder;
    Storage first(folder / "first");
    first.library().save({{"Zoë"}, "one game"});
    first.library().save({{"shared"}, "on both"});
    first.library().save({{"clash"}, "ours"});
    set_date(folder / "first/games/Zoë.bastide", FileDate(std::chrono::hours(400'000)));
    first.preferences().merge({{"best", 90}, {"low", 1}, {"lesson", true}, {"sound", false}, {"window.width", 900}});

    Storage second(folder / "second");
    second.library().save({{"other name"}, "on both"});
    second.library().save({{"clash"}, "theirs"});
    second.preferences().merge({{"best", 70}, {"low", 5}, {"sound", true}});
    const ui::FileText backup{"renamed.txt", *first.back_up()};
    REQUIRE(is_backup(backup));
    const auto restore = [&] { return std::get<ui::Restored>(second.restore_from(backup).back()); };
    CHECK(restore().added == 2);
    CHECK(restore().present == 3);

    CHECK(contents(folder / "second/games/clash.bastide") == "theirs");
    CHECK(contents(folder / "second/games/clash-2.bastide") == "ours");
    CHECK(date_of(folder / "second/games/Zoë.bastide") == FileDate(std::chrono::hours(400'000)));
    CHECK(second.preferences().read() ==
          ui::PreferenceValues{{"best", 90}, {"low", 5}, {"lesson", true}, {"sound", true}});
}

TEST_CASE("The sample backup of version 1 is restored whole, and a damaged one not at all", "[backup]") {
    const Scratch data;
    Storage storage(data.path);
    const std::string sample = contents(fs::path(BASTIDE_TESTS_FOLDER) / "shell/backup-1.bastide-backup");
    for (const std::string& damaged : {sample.substr(0, sample.size() / 2), std::string(200'000, '['), std::string()})
        CHECK(std::get<ui::Restored>(storage.restore_from({"x", damaged}).back()).failure);
    CHECK(names_in(data.path).empty());

    CHECK(std::get<ui::Restored>(storage.restore_from({"x", sample}).back()).added == 1);
    CHECK(read_game(contents(data / "games/evening.bastide"))->scores()[0] == 4);
    CHECK(storage.preferences().read() == ui::PreferenceValues{{"language", std::string("fr")}});
}

TEST_CASE("What can't be stored is reported to the interface", "[storage]") {
    const Scratch folder;
    put(folder / "data", "a file where the folder should be");
    Storage storage(folder / "data");
    CHECK(std::get<ui::GameSaved>(storage.answer(ui::SaveGame{{"game"}, "{}"}).at(0)).failure);
    CHECK(std::holds_alternative<ui::StorageFailed>(storage.answer(ui::DeleteGame{{"game"}}).at(0)));

    const std::vector<ui::Input> answers = storage.answer(ui::StorePreference{"sound", false});
    CHECK(std::holds_alternative<ui::StorageFailed>(answers.at(0)));
    CHECK(std::get<ui::PreferencesRead>(answers.at(1)).values == ui::PreferenceValues{{"sound", false}});
}

}  // namespace bastide::shell
