#include "shell/scratch.hpp"
#include "shell/storage/storage.hpp"

namespace bastide::shell {
namespace {

Names texts_on(Storage& storage, ui::Shelf shelf) {
    Names texts;
    for (const ui::Paper& paper : storage.shelf(shelf).read().papers) texts.insert(paper.text);
    return texts;
}

}  // namespace

TEST_CASE("A paper is one file, and another window's change to it is kept beside ours", "[papers]") {
    const Scratch folder;
    Storage one(folder.path), other(folder.path);
    CHECK_FALSE(one.shelf(ui::Shelf::lessons).store("roads", "first"));
    CHECK_FALSE(one.shelf(ui::Shelf::lessons).store("roads", "second"));
    CHECK(names_in(folder / "own-lessons") == Names{"roads.lesson"});
    CHECK(texts_on(other, ui::Shelf::lessons) == Names{"second"});

    CHECK_FALSE(other.shelf(ui::Shelf::lessons).store("roads", "theirs"));
    CHECK_FALSE(one.shelf(ui::Shelf::lessons).store("roads", "ours"));
    CHECK(contents(folder / "own-lessons/roads.lesson") == "ours");
    CHECK(texts_on(one, ui::Shelf::lessons) == Names{"ours", "theirs"});
    CHECK_FALSE(one.shelf(ui::Shelf::lessons).erase("roads"));
    CHECK(texts_on(one, ui::Shelf::lessons) == Names{"theirs"});
    CHECK(contents(folder / "trash/roads.lesson") == "ours");
}

TEST_CASE("A paper that can't be stored holds, and is stored with the next that can", "[papers]") {
    const Scratch folder;
    Storage storage(folder.path);
    PaperFolder& shelf = storage.shelf(ui::Shelf::classes);
    {
        const ReadOnly locked(folder.path);
        CHECK(shelf.store("a", "waiting"));
        CHECK(texts_on(storage, ui::Shelf::classes) == Names{"waiting"});
        CHECK(shelf.store_again().size() == 1);
    }
    CHECK_FALSE(shelf.store("b", "later"));
    CHECK(contents(folder / "hand-ins/a.txt") == "waiting");
}

TEST_CASE("A backup holds every shelf, and the sample of version 3 is restored whole", "[papers][backup]") {
    const Scratch folder;
    Storage first(folder / "first"), second(folder / "second");
    first.restore_from({"x", contents(fs::path(BASTIDE_TESTS_FOLDER) / "shell/backup-3.bastide-backup")});
    const std::string lesson = contents(folder / "first/own-lessons/0123456789abcdef.lesson");
    CHECK_THAT(lesson, Catch::Contains("Zoë’s road"));
    CHECK_FALSE(first.shelf(ui::Shelf::work).store("w", "half done"));

    CHECK_FALSE(second.shelf(ui::Shelf::lessons).store("0123456789abcdef", "changed since"));
    for (const std::size_t added : {1, 0})
        CHECK(std::get<ui::Restored>(second.restore_from({"x", *first.back_up()}).back()).lessons == added);
    CHECK(texts_on(second, ui::Shelf::lessons) == Names{lesson, "changed since"});
    CHECK(names_in(folder / "second/own-lessons").size() == 2);
    CHECK(texts_on(second, ui::Shelf::work) == Names{"half done"});
}

}  // namespace bastide::shell
