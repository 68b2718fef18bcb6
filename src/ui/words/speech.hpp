// Putting labels and lines together so that they can be listened to.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bastide::ui {

/// "Delete: Ada and Ben".
std::string labelled(std::string_view what, std::string_view which);
/// One after another, each with a full stop if it has none. Empty ones are left out.
std::string as_sentences(const std::vector<std::string>& lines);
/// "A" for 0, and after "Z", "AA".
std::string letter_for(std::size_t number);
/// On one line, and without the marks that only set a name's direction.
std::string for_speech(std::string_view text);

}  // namespace bastide::ui
