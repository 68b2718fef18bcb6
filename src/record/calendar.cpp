#include "record/calendar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "record/text.hpp"

namespace bastide {
namespace {

std::chrono::year_month_day civil_date(int year, int month, int day) {
    return std::chrono::year(std::clamp(year, 1970, 9999)) / std::clamp(month, 1, 12) / std::clamp(day, 1, 31);
}

}  // namespace

Day day_of(int year, int month, int day) {
    return Day(std::chrono::sys_days(civil_date(year, month, day)).time_since_epoch().count());
}

std::string write_day(Day day) {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(static_cast<int>(day)))};
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

std::optional<Day> read_day(std::string_view text) {
    if (text.size() != 10) return std::nullopt;
    const auto part = [&](std::size_t at, std::size_t size) {
        return read_integer<int>(text.substr(at, size)).value_or(0);
    };
    const Day day = day_of(part(0, 4), part(5, 2), part(8, 2));
    return write_day(day) == text ? std::optional(day) : std::nullopt;
}

}  // namespace bastide
