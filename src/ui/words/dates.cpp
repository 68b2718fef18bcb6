#include "ui/words/dates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "ui/words/say.hpp"

namespace bastide::ui {

std::string day_words(LocalTime time) {
    constexpr std::array months{sentence("January"), sentence("February"), sentence("March"),
                                sentence("April"),   sentence("May"),      sentence("June"),
                                sentence("July"),    sentence("August"),   sentence("September"),
                                sentence("October"), sentence("November"), sentence("December")};
    return say("{day} {month} {year}",
               {{"day", time.day == 1 ? say_as("day of the month", "1") : std::to_string(time.day)},
                {"month", say(months[std::clamp(time.month, 1, 12) - 1])},
                {"year", time.year}});
}

std::string date_words(LocalTime time) {
    return say("{date}, {time}",
               {{"date", day_words(time)}, {"time", fmt::format("{:02}:{:02}", time.hour, time.minute)}});
}

}  // namespace bastide::ui
