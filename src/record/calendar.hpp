// Days of the player's own calendar.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bastide {

/// Counted from 1 January 1970.
enum class Day : std::int32_t {};
constexpr Day operator+(Day day, int days) { return Day(static_cast<int>(day) + days); }
constexpr Day operator-(Day day, int days) { return day + -days; }
constexpr int operator-(Day later, Day earlier) { return static_cast<int>(later) - static_cast<int>(earlier); }

/// A year before 1970 or after 9999 counts as that one, so that every day can be written.
Day day_of(int year, int month, int day);
/// "2026-05-17".
std::string write_day(Day day);
std::optional<Day> read_day(std::string_view text);

}  // namespace bastide
