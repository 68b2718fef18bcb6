// Each desktop has a small program that shows its file dialog and prints the answer.
#include "shell/desktop/dialogs.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "record/text.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere

namespace bastide::shell {
namespace {

using Command = std::vector<std::string>;

/// In order of preference. Every text is an argument of its own, so no name can be taken for code.
std::vector<Command> commands_for(const FileQuestion& question) {
    const std::string start = (question.folder / question.name.value_or("")).string();
#ifdef __APPLE__
    if (question.several)
        return {{"osascript", "-e", "on run words_", "-e", "set paths_ to {}", "-e",
                 "repeat with file_ in (choose file with prompt (item 1 of words_) with multiple selections allowed)",
                 "-e", "set end of paths_ to POSIX path of file_", "-e", "end repeat", "-e",
                 "set text item delimiters to linefeed", "-e", "paths_ as text", "-e", "end run", question.title}};
    const std::string choose = question.name ? "choose file name default name (item 2 of words_)" : "choose file";
    return {{"osascript", "-e", "on run words_", "-e", "POSIX path of (" + choose + " with prompt (item 1 of words_))",
             "-e", "end run", question.title, question.name.value_or("").string()}};
#else
    Command zenity{"zenity", "--file-selection", "--title=" + question.title, "--filename=" + start};
    if (question.name) zenity.insert(zenity.end(), {"--save", "--confirm-overwrite"});
    Command kdialog{"kdialog", "--title", question.title, question.name ? "--getsavefilename" : "--getopenfilename",
                    start};
    if (question.several) {
        zenity.insert(zenity.end(), {"--multiple", "--separator=\n"});
        kdialog.insert(kdialog.end(), {"--multiple", "--separate-output"});
    }
    return std::getenv("KDE_FULL_SESSION") != nullptr ? std::vector{kdialog, zenity} : std::vector{zenity, kdialog};
#endif
}

std::optional<pid_t> start_program(Command command, int output) {
    std::vector<char*> words;
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error == 0 ? std::optional(child) : std::nullopt;
}

/// Empty if the waiting was called off.
std::string read_to_end(int input, const std::function<bool()>& keep_waiting) {
    std::string text;
    for (pollfd watched{input, POLLIN, 0}; keep_waiting();) {
        if (poll(&watched, 1, 30) <= 0) continue;
        std::array<char, 1024> block{};
        const ssize_t got = read(input, block.data(), block.size());
        if (got <= 0) return text;
        text.append(block.data(), got);
    }
    return {};
}

}  // namespace

Result<Paths, NoFile> ask_for_paths(const FileQuestion& question, SDL_Window* /*window*/,
                                    const std::function<bool()>& keep_waiting) {
    for (const Command& command : commands_for(question)) {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) break;
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
        const std::optional<pid_t> child = start_program(command, ends[1]);
        close(ends[1]);
        std::string answer = child ? read_to_end(ends[0], keep_waiting) : "";
        close(ends[0]);
        if (!child) continue;
        kill(*child, SIGTERM);
        waitpid(*child, nullptr, 0);
        if (!answer.ends_with('\n')) return NoFile::cancelled;
        answer.pop_back();
        if (!question.several) return Paths{answer};
        const std::vector<std::string> lines = lines_in(answer);
        if (lines.empty()) return NoFile::cancelled;
        return Paths(lines.begin(), lines.end());
    }
    return NoFile::no_dialog;
}

}  // namespace bastide::shell
