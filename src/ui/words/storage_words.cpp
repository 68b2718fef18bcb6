#include "ui/words/storage_words.hpp"

#include "record/text.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

std::string describe(StorageTrouble trouble) {
    switch (trouble) {
        case StorageTrouble::folder: return say("It is a folder, not a file");
        case StorageTrouble::device: return say("It is a device or a pipe, not a file");
        case StorageTrouble::too_large: return say("A backup may hold 20,000 games and 64 MB at most");
        case StorageTrouble::not_a_backup: return say("It is not a whole backup of Bastide’s");
        case StorageTrouble::no_dialog:
            return say("This desktop has no file dialog. Install zenity, or drop the file on this window");
        case StorageTrouble::browser_full:
            return say("The browser’s storage is full. Back up everything, and delete some saved games");
        case StorageTrouble::browser_refuses: return say("The browser does not let this page store anything");
        case StorageTrouble::newer_version: break;
    }
    return say("It was written by a newer Bastide");
}

std::string describe(std::error_code error) {
    if (error == std::errc::no_space_on_device) return say("The disk is full");
    if (error == std::errc::file_too_large) return say("File too large");
    if (error == std::errc::not_a_directory) return say("A file stands where its folder should be");
    if (error == std::errc::read_only_file_system) return say("The disk is read-only");
    if (error == std::errc::permission_denied) return say("Permission denied");
    if (error == std::errc::no_such_file_or_directory) return say("No such file or directory");
    if (error == std::errc::device_or_resource_busy) return say("Another program is using it");
    return error.message();
}

std::string describe(const Restored& restored) {
    if (restored.failure)
        return say("The backup could not be restored: {reason}", {{"reason", plain_text(*restored.failure)}});
    const std::string games = say("The backup is restored. Games added: {added}. Already here: {present}.",
                                  {{"added", restored.added}, {"present", restored.present}});
    return restored.lessons == 0 ? games : games + ' ' + say("Lessons added: {added}.", {{"added", restored.lessons}});
}

std::string settings_lack(std::string_view part) { return say("It lacks {part}", {{"part", part}}); }

std::string using_default_settings(std::string_view reason) {
    return say("Using the default settings. {reason}", {{"reason", plain_text(reason)}});
}

}  // namespace bastide::ui
