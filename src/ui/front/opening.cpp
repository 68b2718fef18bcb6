#include "ui/app/screens.hpp"
#include "ui/learn/course.hpp"

#include "import/any_game.hpp"
#include "record/progress.hpp"
#include "record/text.hpp"
#include "ui/app/disclosure.hpp"
#include "ui/app/session.hpp"
#include "ui/app/summary.hpp"
#include "ui/board/islands.hpp"
#include "ui/classwork/assignment_file.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/classwork/link.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/front/faults_dialog.hpp"
#include "ui/people/names_book.hpp"
#include "ui/progress/people.hpp"
#include "ui/words/import_words.hpp"
#include "ui/words/progress_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string shown_name_of(const FileText& file) {
    constexpr std::size_t longest_name = 200;
    return std::string(cut_to(plain_text(file.name), longest_name));
}

Question trouble_with(const FileText& file, const std::string& reason) {
    return {say("This file cannot be opened"),
            say("{file}: {reason}", {{"file", shown_name_of(file)}, {"reason", reason}})};
}

Question offer_of_sound_part(const FileText& file, const foreign::Trouble& trouble, Game sound) {
    Question question = trouble_with(file, describe(trouble));
    question.heading = trouble.origin == foreign::Origin::bastide ? say("This game has a bad move")
                                                                  : say("Only part of this game can be opened");
    question.text += "\n\n" + say("You can open it up to that move, as a new game. The file stays as it is.");
    question.button = say("Open up to move {move}", {{"move", trouble.error.move}});
    question.action = [sound = std::move(sound)](App& app) { start_game(app, sound); };
    return question;
}

// Another program's game is saved at once, so that a finished one is among the saved games too.
void open_read_game(App& app, foreign::Opened opened) {
    if (opened.origin == foreign::Origin::bastide) return open_game(app, std::move(opened.game));
    start_game(app, std::move(opened.game));
    app.notify(imported_from(opened.origin));
}

void open_assignment(App& app, const FileText& file) {
    auto assignment = read_assignment(file.text);
    if (!assignment) return app.push(question_screen(trouble_with(file, lines_in(assignment.error()).front())));
    app.go_home();
    start_work(app, std::move(*assignment));
}

void open_plain_file(App& app, const FileText& file) {
    if (file.failure) return app.push(question_screen(trouble_with(file, plain_text(*file.failure))));
    if (is_progress(file.name, file.text)) {
        auto progress = read_progress(file.text);
        if (!progress) return app.push(question_screen(trouble_with(file, describe_progress_fault(progress.error()))));
        return offer_import(app, std::move(*progress));
    }
    if (is_assignment(file)) return open_assignment(app, file);
    if (is_lesson(file)) {
        auto lesson = read_lesson(file.text, prose_of(file.text));
        const auto edit = [text = file.text](App& later) { later.replace(editor_screen(text, std::nullopt)); };
        if (!lesson) return app.push(lesson_faults_screen(shown_name_of(file), lines_in(lesson.error()), edit));
        return app.go_home(lesson_screen(std::move(*lesson)));
    }
    auto opened = foreign::read_any_game(file.text);
    if (opened) return open_read_game(app, std::move(*opened));
    if (take_hand_ins(app, file)) return;

    const foreign::Trouble& trouble = opened.error();
    if (trouble.error.before)
        if (auto sound = Game::open(*trouble.error.before))
            return app.push(question_screen(offer_of_sound_part(file, trouble, std::move(*sound))));
    app.push(question_screen(trouble_with(file, describe(trouble))));
}

}  // namespace

void start_game(App& app, Game game) {
    auto session = std::make_shared<Session>(std::move(game));
    session->save(app);
    app.go_home(table_screen(std::move(session)));
}

void export_game(App& app, const Game& game) {
    app.ask(Export{title_of(game), ExportFormat::record, write_game(game)});
}

void open_game(App& app, Game game, std::optional<GameKey> key) {
    if (key) game = with_present_names(app, std::move(game));
    if (has_wide_gaps(game.state().board))
        app.notify(say("These tiles lie far apart. Home goes to each group in turn."));
    if (is_bare_position(game.record()))
        app.go_home(workbench_screen(std::move(game), std::move(key)));
    else
        app.go_home(table_screen(std::make_shared<Session>(std::move(game), std::move(key))));
}

void open_file(App& app, const FileText& file) {
    if (!is_link(file)) return open_plain_file(app, file);
    const FileText inside = file_in_link(file);
    if (inside.failure) return app.push(question_screen({say("This link cannot be opened"), *inside.failure}));
    open_plain_file(app, inside);
}

}  // namespace bastide::ui
