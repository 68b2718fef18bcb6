#include "scratch.hpp"
#include "shell/storage/storage.hpp"

namespace bastide::shell {
namespace {

Progress lesson_by(const std::string& name, const std::string& lesson) { return {.name = name, .lessons = {lesson}}; }

Names lessons_by(Storage& storage, const std::string& name) {
    for (const ProgressFolder::Shared& progress : storage.progress().read())
        if (progress->name == name) return {progress->lessons.begin(), progress->lessons.end()};
    return {};
}

}  // namespace

TEST_CASE("Two copies of the program keep each other's progress, and a reset holds in both", "[progress]") {
    const Scratch data;
    Storage one(data.path);
    Storage other(data.path);
    CHECK_FALSE(one.progress().add(lesson_by("../Ada", "roads")));
    CHECK_FALSE(other.progress().add(lesson_by("../Ada", "cities")));
    CHECK_FALSE(one.progress().add(lesson_by("../Ada", "farmers")));
    CHECK_FALSE(other.progress().add(lesson_by("", "solo")));
    CHECK(lessons_by(other, "../Ada") == Names{"roads", "cities", "farmers"});

    CHECK_FALSE(one.progress().erase("../Ada"));
    CHECK_FALSE(other.progress().add(lesson_by("../Ada", "river")));
    CHECK(lessons_by(one, "../Ada") == Names{"river"});
    CHECK(lessons_by(one, "") == Names{"solo"});
}

TEST_CASE("A damaged or newer file of progress is never touched, and learning goes on beside it", "[progress]") {
    const Scratch data;
    const std::string text = GENERATE(R"({"format": "bastide-progress", "version": 2})", R"({"format": "bast)", "");
    const fs::path file = data / "progress/guest.bastide-progress";
    put(file, text);
    Storage storage(data.path);
    CHECK(storage.progress().fault());
    CHECK_FALSE(storage.progress().add(lesson_by("", "roads")));
    CHECK_FALSE(storage.progress().add(lesson_by("", "cities")));

    Storage later(data.path);
    CHECK(lessons_by(later, "") == Names{"roads", "cities"});
    CHECK_FALSE(later.progress().fault());
    CHECK_FALSE(later.progress().erase(""));
    CHECK(fs::exists(file));
    CHECK(contents(file) == text);
}

TEST_CASE("Progress that can't be stored still holds, is stored later, and is not erased on its way", "[progress]") {
    const Scratch data;
    Storage storage(data.path);
    CHECK_FALSE(storage.progress().add(lesson_by("", "roads")));
    {
        const ReadOnly locked(data / "progress");
        CHECK(storage.progress().add(lesson_by("Ada", "roads")));
        CHECK(storage.progress().erase(""));
        CHECK(lessons_by(storage, "Ada") == Names{"roads"});
    }
    storage.progress().store_again();
    Storage later(data.path);
    CHECK(lessons_by(later, "Ada") == Names{"roads"});
    CHECK(lessons_by(later, "") == Names{"roads"});
}

TEST_CASE("The lessons that 1.0.0 ticked carry over once, from its settings or from a backup", "[progress]") {
    const std::string values = R"("values": {"lesson.roads": true, "lesson.cities": false, "lesson.farmers": true})";
    const Scratch data;
    Storage storage(data.path);
    SECTION("settings") {
        put(data / "settings.json", R"({"format": "bastide-settings", "version": 1, )" + values + "}");
        storage.carry_over_lessons();
    }
    SECTION("a backup") {
        storage.restore_from({"x", R"({"format": "bastide-backup", "version": 1, "games": [], )" + values + "}"});
    }
    CHECK(lessons_by(storage, "") == Names{"roads", "farmers"});
    CHECK_FALSE(storage.progress().erase(""));
    storage.carry_over_lessons();
    CHECK(lessons_by(storage, "").empty());
}

TEST_CASE("A backup holds everybody's progress, and the sample of version 2 is restored whole", "[progress][backup]") {
    const Scratch folder;
    Storage first(folder / "first");
    CHECK_FALSE(first.progress().add(lesson_by("Zoë", "cities")));
    first.restore_from({"x", contents(fs::path(BASTIDE_TESTS_FOLDER) / "shell/backup-2.bastide-backup")});
    CHECK(lessons_by(first, "").empty());
    CHECK_FALSE(first.progress().add(lesson_by("", "river")));

    Storage second(folder / "second");
    second.restore_from({"x", *first.back_up()});
    CHECK(lessons_by(second, "Zoë") == Names{"roads", "cities"});
    CHECK(lessons_by(second, "") == Names{"river"});
}

}  // namespace bastide::shell
