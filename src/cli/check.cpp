#include <memory>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/terminal.hpp"
#include "record/json_document.hpp"
#include "record/text.hpp"
#include "shell/storage/backup.hpp"
#include "shell/storage/settings_file.hpp"
#include "ui/app/summary.hpp"
#include "ui/classwork/assignment_file.hpp"
#include "ui/kit/preferences.hpp"
#include "ui/learn/lesson.hpp"
#include "ui/words/progress_words.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

// By what it says that it is, or else by its name.
bool holds_settings(const ui::FileText& file) {
    const auto document = read_json(file.text);
    const nlohmann::json* format = document ? member_of(*document, "format") : nullptr;
    if (format != nullptr && format->is_string()) return spells(format->get<std::string>(), "bastide-settings");
    return shell::name_of(shell::path_of(file.name).filename()).starts_with("settings");
}

// The window passes over a value of the wrong kind, and uses the default.
template <class T>
std::string fault_in(const nlohmann::json& written, const ui::PreferenceValues& read,
                     const ui::Preference<T>& setting) {
    const nlohmann::json* value = member_of(written, setting.name);
    const auto found = read.find(setting.name);
    if (value == nullptr || (found != read.end() && std::holds_alternative<T>(found->second))) return {};
    return ui::describe(RecordError{Fault::bad_value, value->is_string() ? value->get<std::string>() : value->dump(),
                                    setting.name}) +
           '\n';
}

std::string check_settings(const ui::FileText& file) {
    const shell::SettingsFile settings(file);
    if (settings.fault()) throw CommandFailed(file.name, settings.fault()->why);
    const auto document = read_json(file.text);
    const auto faults_in = [&, read = settings.values()](const auto&... each) {
        return (fault_in(*member_of(*document, "values"), read, each) + ...);
    };
    const std::string faults =
        faults_in(ui::setting::sound, ui::setting::motion, ui::setting::language, ui::setting::scale);
    if (!faults.empty()) throw CommandFailed(file.name, faults);
    return ui::say("These settings have no fault.");
}

std::string check_lesson(const ui::FileText& file) {
    const auto lesson = ui::read_lesson(file.text);
    if (!lesson) throw CommandFailed(file.name, lesson.error());
    return ui::say_count("This lesson of {count} step has no fault.", "This lesson of {count} steps has no fault.",
                         std::ssize(lesson->steps));
}

std::string check_assignment(const ui::FileText& file) {
    const auto assignment = ui::read_assignment(file.text);
    if (!assignment) throw CommandFailed(file.name, assignment.error());
    return ui::say_count("This assignment of {count} question has no fault.",
                         "This assignment of {count} questions has no fault.",
                         static_cast<long long>(question_count(*assignment)));
}

std::string check_record(const ui::FileText& file) {
    const Game game = game_in(file).game;
    if (ui::is_bare_position(game.record())) return ui::say("This position has no fault.");
    return ui::say_count("This game of {count} move has no fault.", "This game of {count} moves has no fault.",
                         std::ssize(game.record().moves));
}

std::string check_backup(const ui::FileText& file) {
    const auto backup = shell::read_backup(file.text);
    if (!backup) throw CommandFailed(file.name, backup.error().why);
    return ui::say("This backup is whole. Games in it: {count}.", {{"count", backup->games.size()}});
}

std::string check_progress(const ui::FileText& file) {
    const auto progress = read_progress(file.text);
    if (!progress) throw CommandFailed(file.name, ui::describe_progress_fault(progress.error()));
    return ui::say("This progress has no fault.") + ' ' +
           ui::say("Lessons done: {lessons}. Puzzles solved: {puzzles}.",
                   {{"lessons", progress->lessons.size()}, {"puzzles", progress->solved.size()}});
}

std::string check_file(const ui::FileText& file) {
    if (shell::is_backup(file)) return check_backup(file);
    if (is_progress(file.name, file.text)) return check_progress(file);
    if (ui::is_assignment(file)) return check_assignment(file);
    if (ui::is_lesson(file)) return check_lesson(file);
    return holds_settings(file) ? check_settings(file) : check_record(file);
}

void run_check(const std::vector<std::string>& paths) {
    bool is_sound = true;
    for (const std::string& path : paths) {
        try {
            print(plain_text(path) + ": " + check_file(load_file(path)));
        } catch (const CommandFailed& failure) {
            complain(failure);
            is_sound = false;
        }
    }
    if (!is_sound) throw FaultsFound();
}

}  // namespace

void add_check(CLI::App& program) {
    const auto paths = std::make_shared<std::vector<std::string>>();
    CLI::App& command = *program.add_subcommand(
        "check", ui::say("Print the faults of games, lessons, assignments, settings and progress"));
    command.add_option("FILE", *paths, ui::say("The files to check"))->required()->type_name("");
    command.callback([paths] { run_check(*paths); });
}

}  // namespace bastide::cli
