#pragma once

#include <fstream>
#include <sstream>

#include "ui/classwork/assignment_file.hpp"

namespace bastide::ui::test {

inline std::string text_of_sample(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(BASTIDE_TESTS_FOLDER "/ui/handout/samples/" + name + ".assignment").rdbuf();
    return text.str();
}

inline Assignment sample_assignment(const std::string& name) { return *read_assignment(text_of_sample(name)); }

}  // namespace bastide::ui::test
