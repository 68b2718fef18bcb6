#include "shell/storage/files.hpp"

#include <fmt/core.h>

#include "ui/words/storage_words.hpp"

namespace bastide::shell {

Path path_of(std::string_view name) { return std::u8string(name.begin(), name.end()); }

std::string name_of(const Path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

Failure failure_of(std::error_code error) { return error ? Failure(ui::describe(error)) : std::nullopt; }

Path free_name(const Path& folder, std::string_view stem, std::string_view extension) {
    Path path = folder / path_of(fmt::format("{}{}", stem, extension));
    for (int number = 2; is_taken(path); ++number)
        path = folder / path_of(fmt::format("{}-{}{}", stem, number, extension));
    return path;
}

std::error_code move_into(const Path& folder, std::string_view stem, std::string_view extension, Path& file) {
    std::error_code error = make_folder(folder);
    const Path target = free_name(folder, stem, extension);
    if (!error) error = move_file(file, target);
    if (!error) file = target;
    return error;
}

ui::Exported write_new_file(const Path& folder, std::string_view stem, std::string_view extension,
                            std::string_view bytes) {
    constexpr int most_races = 100;  // A network folder may be slow to show a name that it refuses.
    Path path;
    std::error_code error = std::make_error_code(std::errc::file_exists);
    for (int race = 0; error == std::errc::file_exists && race < most_races; ++race) {
        path = free_name(folder, race < 3 ? std::string(stem) : fmt::format("{}-{}", stem, race), extension);
        error = claim_name(path);
    }
    if (error) return {name_of(path), failure_of(error)};
    Failure failure = replace_file(path, bytes);
    if (failure) remove_file(path);
    return {name_of(path), std::move(failure)};
}

}  // namespace bastide::shell
