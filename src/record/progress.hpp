// What somebody has learnt. Two of these join to one, the same in any order and however often, so that a second copy
// of the program, an import and two people who turn out to be one are all the same case.
#pragma once

#include <map>
#include <set>

#include "bastide/record.hpp"
#include "record/calendar.hpp"
#include "record/grade.hpp"

namespace bastide {

struct Progress {
    /// Orders answers. It follows the clock, but never goes back with it.
    enum class Stamp : std::int64_t {};

    struct Answer {
        Stamp stamp{};
        Grade grade = Grade::right;
        friend auto operator<=>(const Answer&, const Answer&) = default;
    };
    struct FirstTry {
        Answer answer;
        int rating = 0;  ///< The puzzle's, at the time.
        friend auto operator<=>(const FirstTry&, const FirstTry&) = default;
    };
    /// Something that was missed, and comes back. Of two versions, the one with more answers is the later.
    struct Repeat {
        int answers = 1;
        Day day{};     ///< Of the last answer.
        int step = 0;  ///< Right answers since the last miss.
        std::string kind, subject;
        int rating = 0;
        std::string code;
        friend auto operator<=>(const Repeat&, const Repeat&) = default;
    };
    /// What is left of a repeat once it is known, so that an older copy does not bring it back.
    struct Retired {
        int answers = 1;
        Day day{};
        friend auto operator<=>(const Retired&, const Retired&) = default;
    };
    struct Form {
        Stamp chosen{};
        bool is_short = false;
        friend auto operator<=>(const Form&, const Form&) = default;
    };

    std::string name;  ///< Empty for somebody who has given none.
    std::set<std::string, std::less<>> lessons;
    Form form;  ///< Of the strategy course.
    std::map<std::string, FirstTry, std::less<>> first_tries;
    std::set<std::string, std::less<>> solved;
    std::map<std::string, std::set<Answer>, std::less<>> answers;  ///< The latest, by subject.
    std::map<std::string, Repeat> repeats;                         ///< By `repeat_key`.
    std::map<std::string, Retired> retired;                        ///< Likewise.
    std::map<Day, int> practised;                                  ///< How many things.
    std::set<Day> dailies;
    int best_run = 0;

    friend bool operator==(const Progress&, const Progress&) = default;
};

// Past these the oldest is forgotten, which keeps a file within the limit of a record.
inline constexpr std::size_t answers_kept = 20;  ///< For each subject.
inline constexpr std::size_t most_repeats = 1000;
inline constexpr std::size_t most_repeat_bytes = std::size_t{320} * 1024;
inline constexpr std::size_t most_retired = 2000;
inline constexpr std::size_t most_dailies = 3660;
inline constexpr std::size_t most_practised_days = 60;

inline constexpr std::size_t longest_word = 100;  ///< The name of a lesson, a subject or a puzzle.
inline constexpr std::size_t longest_code = std::size_t{16} * 1024;
inline constexpr int most_answers = 1'000'000;
inline constexpr int highest_rating = 4000;
inline constexpr Progress::Stamp latest_stamp{std::int64_t{1} << 52};

std::string repeat_key(std::string_view kind, std::string_view code);
/// Adds all that `other` knows. The name stays.
void merge(Progress& into, const Progress& other);
/// Whether it holds nothing but a name.
bool is_blank(const Progress& progress);

inline constexpr std::string_view progress_format = "bastide-progress";
inline constexpr std::string_view progress_extension = ".bastide-progress";
inline constexpr int progress_version = 1;

/// Whether a file means to be one, by its name or by the format that it names.
bool is_progress(std::string_view file_name, std::string_view text);
/// docs/formats.md describes the format.
std::string write_progress(const Progress& progress);
Result<Progress, RecordError> read_progress(std::string_view text);

}  // namespace bastide
