#include "ui/app/screens.hpp"
#include "ui/learn/course.hpp"

#include "record/text.hpp"
#include "ui/app/disclosure.hpp"
#include "ui/app/session.hpp"
#include "ui/app/summary.hpp"
#include "ui/board/islands.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/front/faults_dialog.hpp"
#include "ui/words/record_words.hpp"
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

Question offer_of_sound_part(const FileText& file, const RecordError& error, Game sound) {
    Question question = trouble_with(file, describe(error));
    question.heading = say("This game has a bad move");
    question.text += "\n\n" + say("You can open it up to that move, as a new game. The file stays as it is.");
    question.button = say("Open up to move {move}", {{"move", error.move}});
    question.action = [sound = std::move(sound)](App& app) { start_game(app, sound); };
    return question;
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

bool may_open_workbench(App& app, const Game& game) {
    if (Disclosure::of_game(app, game).explains()) return true;
    app.notify(say("The workbench shows what everything is worth. Turn off “As at the table” in the settings first."));
    return false;
}

void open_game(App& app, Game game, std::optional<GameKey> key) {
    if (has_wide_gaps(game.state().board))
        app.notify(say("These tiles lie far apart. Home goes to each group in turn."));
    if (is_bare_position(game.record()))
        app.go_home(workbench_screen(std::move(game), std::move(key)));
    else
        app.go_home(table_screen(std::make_shared<Session>(std::move(game), std::move(key))));
}

void open_file(App& app, const FileText& file) {
    if (file.failure) return app.push(question_screen(trouble_with(file, plain_text(*file.failure))));
    if (is_lesson(file)) {
        auto lesson = read_lesson(file.text, prose_of(file.text));
        if (!lesson) return app.push(lesson_faults_screen(shown_name_of(file), lines_in(lesson.error())));
        return app.go_home(lesson_screen(std::move(*lesson)));
    }
    auto game = read_game(file.text);
    if (game) return open_game(app, std::move(*game));
    const RecordError& error = game.error();
    if (error.before)
        if (auto sound = Game::open(*error.before))
            return app.push(question_screen(offer_of_sound_part(file, error, std::move(*sound))));
    app.push(question_screen(trouble_with(file, describe(error))));
}

}  // namespace bastide::ui
