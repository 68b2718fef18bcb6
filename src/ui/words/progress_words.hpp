// Why a file of progress cannot be read.
#pragma once

#include "bastide/record.hpp"

namespace bastide::ui {

std::string describe_progress_fault(const RecordError& error);
/// `reason` begins with the file's name.
std::string progress_is_left_out(std::string_view reason);

}  // namespace bastide::ui
