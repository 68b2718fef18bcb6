// The text of a person's progress.
#include "record/progress.hpp"

#include "fuzz.hpp"
#include "ui/words/progress_words.hpp"

namespace bastide::fuzz {

void try_input(std::string_view input) {
    const auto progress = read_progress(input);
    if (!progress) return expect_words(ui::describe_progress_fault(progress.error()));
    const auto again = read_progress(write_progress(*progress));
    expect(again && *again == *progress, "progress that is written reads the same");
    Progress twice = *progress;
    merge(twice, *progress);
    expect(twice == *progress, "importing it again changes nothing");
}

}  // namespace bastide::fuzz
