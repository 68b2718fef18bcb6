#include "ui/progress/people.hpp"

#include "ui/app/progress_shelf.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/people/names_book.hpp"
#include "ui/progress/learner.hpp"
#include "ui/progress/learner_button.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

using ProgressParts = std::vector<ProgressShelf::Shared>;

void erase_parts(App& app, const ProgressParts& parts) {
    for (const ProgressShelf::Shared& part : parts) app.progress().erase(app, part->name);
}

void restore_parts(App& app, const ProgressParts& parts) {
    for (const ProgressShelf::Shared& part : parts) app.progress().add(app, *part);
}

Progress under_name(Progress progress, std::string name) {
    progress.name = std::move(name);
    return progress;
}

void import_progress(App& app, const Progress& progress) {
    app.progress().add(app, progress);
    enrol_learner(app, progress.name);
    app.go_home(progress_screen());
    app.notify(say("The progress has been added."));
}

}  // namespace

ProgressParts progress_of(const App& app, std::string_view name) {
    const std::string key = person_key(name);
    ProgressParts parts = app.progress().all();
    std::erase_if(parts, [&](const auto& part) { return person_key(present_name(app, part->name)) != key; });
    return parts;
}

std::vector<std::string> named_learners(const App& app) {
    std::map<std::string, std::string> by_key;
    for (const ProgressShelf::Shared& part : app.progress().all()) {
        const std::string name = present_name(app, part->name);
        if (!person_key(name).empty() && !is_removed(app, name)) by_key.emplace(person_key(name), name);
    }
    std::vector<std::string> names;
    names.reserve(by_key.size());
    for (const auto& [key, name] : by_key) names.push_back(name);
    return names;
}

void enrol_learner(App& app, const std::string& name) {
    choose_learner(app, name);
    if (name.empty()) return;
    set_removed(app, present_name(app, name), false);
    if (progress_of(app, present_name(app, name)).empty()) app.progress().add(app, {name});
}

void claim_guest_progress(App& app, const std::string& name) {
    const ProgressParts guest = progress_of(app, "");
    const ProgressParts own = progress_of(app, name);
    app.progress().add(app, under_name(Learner(app, "").progress(), name));
    erase_parts(app, guest);
    enrol_learner(app, name);
    app.notify({say("The guest’s progress now belongs to {name}.", {{"name", learner_words(app)}}), false, say("Undo"),
                [=](App& later) {
                    restore_parts(later, guest);
                    later.progress().erase(later, name);
                    restore_parts(later, own);
                    choose_learner(later, "");
                }});
}

void reset_progress(App& app) {
    const ProgressParts parts = progress_of(app, learner_name(app));
    erase_parts(app, parts);
    app.notify(
        {say("Your progress is reset."), false, say("Undo"), [parts](App& later) { restore_parts(later, parts); }});
}

void export_progress(App& app) {
    const Learner learner(app);
    app.ask(Export{learner.name().empty() ? say("Guest") : learner.name(), ExportFormat::progress,
                   write_progress(under_name(learner.progress(), learner.name()))});
}

void offer_import(App& app, Progress progress) {
    const Learner owner(app, person_key(progress.name).empty() ? learner_name(app) : progress.name);
    progress.name = owner.name();
    const std::initializer_list<Named> facts{{"name", learner_words(owner.name())},
                                             {"lessons", progress.lessons.size()},
                                             {"puzzles", progress.solved.size()}};
    Progress joined = owner.progress();
    merge(joined, progress);
    if (joined == owner.progress()) return app.notify(say("{name} already has all the progress in this file.", facts));
    app.push(question_screen(Question{say("Progress for {name}", facts),
                                      say("Lessons done: {lessons}. Puzzles solved: {puzzles}.", facts) + '\n' +
                                          say("This is added to what {name} has here. Nothing is lost.", facts),
                                      say("Import"),
                                      [progress = std::move(progress)](App& to) { import_progress(to, progress); }}));
}

}  // namespace bastide::ui
