#include "ui/slides/answer_keys.hpp"

#include <catch2/catch.hpp>

#include "ui/slides/choices.hpp"

namespace bastide::ui::test {

TEST_CASE("A digit picks the answer that it spells, and goes by place only among words", "[slides]") {
    const auto picked = [](const std::vector<SlideChoice>& choices, char digit) {
        KeyPressed key;
        key.character = digit;
        return AnswerKeys(choices).picked_by(key).value_or(99);
    };
    CHECK(picked({{"3"}, {"4"}, {"5"}, {"8"}}, '4') == 1);
    CHECK(picked({{"3"}, {"4"}, {"5"}, {"8"}}, '1') == 99);
    CHECK(picked({{"1"}, {"12"}}, '1') == 99);
    CHECK(picked({{"3 + 4"}, {"4 + 4"}}, '3') == 99);
    CHECK(picked({{"Red"}, {"Blue"}}, '2') == 1);
    CHECK(picked({{"Red"}, {"Blue"}}, '0') == 99);
}

}  // namespace bastide::ui::test
