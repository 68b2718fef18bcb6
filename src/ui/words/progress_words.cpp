#include "ui/words/progress_words.hpp"

#include "record/text.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/storage_words.hpp"

namespace bastide::ui {

std::string describe_progress_fault(const RecordError& error) {
    if (error.fault == Fault::newer_version) return describe(StorageTrouble::newer_version);
    if (error.fault == Fault::not_a_record) return settings_lack(R"("format": "bastide-progress")");
    return describe(error);
}

std::string progress_is_left_out(std::string_view reason) {
    return say("A file of progress cannot be read, and is left as it is. {reason}", {{"reason", plain_text(reason)}});
}

}  // namespace bastide::ui
