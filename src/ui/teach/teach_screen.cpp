// The teacher's home: every lesson at the left, and at the right what can be done with the one that is chosen.
#include "record/text.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/shelves.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/study/doors.hpp"
#include "ui/teach/lesson_card.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

View teachers_doors() {
    const auto opening = [](ScreenPtr (*make)()) { return [make](App& app) { app.push(make()); }; };
    const auto door = [](const Door& each) { return door_view(each); };
    return columns(
        {door({"new lesson", art::Icon::plus, say("New lesson"), say("Make your own"),
               [](App& app) { app.push(editor_screen("", std::nullopt)); }}),
         door({"quiz", art::Icon::bulb, say("Quiz"), say("Who scores how much?"), opening(quiz_screen)}),
         door({"workbench", art::Icon::pencil, say("Workbench"), say("Build one position"),
               [](App& app) { app.push(workbench_screen()); }}),
         door({"hand-ins", art::Icon::people, say("Hand-ins"), say("See who understood"), opening(hand_ins_screen)})},
        8);
}

class TeachScreen : public Screen {
public:
    void on_show(App& app) override {
        app.ask(ReadShelf{Shelf::lessons});
        refresh(app);
    }

    void refresh(App& app) override {
        const std::span<const Paper> papers = app.shelves().on(Shelf::lessons);
        const auto same = [](const Paper& paper, const OwnLesson& own) {
            return paper.name == own.paper.name && paper.text == own.paper.text;
        };
        if (card_ && language_ == spoken() && std::ranges::equal(papers, own_, same)) return;
        // The one that has just been made, changed or brought back is the one that the teacher has in mind.
        const bool has_news = !papers.empty() && std::ranges::none_of(own_, std::bind_front(same, papers.front()));
        own_ = own_lessons(app);
        language_ = spoken();
        choose(has_news ? listed(own_.front()).id : chosen_);
        if (has_news) scroll_ = 0;
    }

    bool takes_file(App& app, const FileText& file) override {
        if (file.failure || !is_lesson(file) || file.text.size() > max_record_bytes) return false;
        const auto known = std::ranges::find(own_, file.text, [](const OwnLesson& own) { return own.paper.text; });
        if (known != own_.end()) {
            choose(listed(*known).id);
        } else {
            store_paper(app, Shelf::lessons, new_paper_name(app), file.text);
            app.notify(say("A copy is now among your lessons. The file stays as it is."));
        }
        return true;
    }

    std::optional<Document> document() const override { return card_->document(); }

    void lay_out(const App& /*app*/, Page& page) override {
        backdrop(page);
        Rect room = dialog(page, say("Teach a class"), {1200, 696});
        teachers_doors().draw(page, room.cut_top(56, 12));
        const View open = button("open file", say("Open a file…"), [](App& app) { app.ask(OpenFile{}); },
                                 {.icon = art::Icon::folder, .font = type::note});
        column({scrolling(list(), scroll_).grows(), open}).draw(page, room.cut_left(room.width < 1000 ? 300 : 340, 14));
        hairline().draw(page, room.cut_left(1, 16));
        card_->view().draw(page, room);
        page.start_focus_on("lesson " + chosen_);
    }

private:
    struct Group {
        std::string heading;
        std::vector<ListedLesson> lessons;
        std::string when_empty;
    };

    std::vector<Group> groups() const {
        std::vector<Group> all{
            {say("Your lessons"), {}, say("None yet. Choose New lesson, or edit one of those below.")},
            {say("Ready for a class")},
            {say("Short lessons from Learn")}};
        for (const OwnLesson& own : own_) all[0].lessons.push_back(listed(own));
        for (const CourseLesson& ours : lessons_of(Track::classroom)) all[1].lessons.push_back(listed(ours));
        for (Track track : {Track::rules, Track::strategy})
            for (const CourseLesson& ours : lessons_of(track)) all[2].lessons.push_back(listed(ours));
        return all;
    }

    /// Or else the first.
    void choose(const std::string& id) {
        std::vector<ListedLesson> all;
        for (Group& group : groups()) std::ranges::move(group.lessons, std::back_inserter(all));
        const auto found = std::ranges::find(all, id, &ListedLesson::id);
        const ListedLesson& lesson = found == all.end() ? all.front() : *found;
        chosen_ = lesson.id;
        card_.emplace(lesson);
    }

    View entry(const ListedLesson& lesson) {
        const bool is_chosen = lesson.id == chosen_;
        const Tone tone = is_chosen ? Tone::selected : Tone::plain;
        return button({.id = "lesson " + lesson.id,
                       .press = [this, id = lesson.id](App&) { choose(id); },
                       .item = {.role = Role::choice, .name = lesson.title, .on = is_chosen}},
                      paragraph(lesson.title, type::body, ink_on(tone)).middle().padded(12, 6), {.tone = tone});
    }

    View list() {
        Views rows;
        for (const Group& group : groups()) {
            if (!rows.empty()) rows.push_back(blank(2));
            rows.push_back(label(group.heading, type::name, palette::title));
            rows.push_back(paragraph(group.when_empty, type::aside, palette::quiet).when(group.lessons.empty()));
            for (const ListedLesson& lesson : group.lessons) rows.push_back(entry(lesson));
        }
        return column(std::move(rows), 5);
    }

    std::vector<OwnLesson> own_;
    Language language_ = Language::english;
    std::string chosen_;
    std::optional<LessonCard> card_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr teach_screen() { return std::make_unique<TeachScreen>(); }

}  // namespace bastide::ui
