// The lines of a lesson's heading, or of one table or step, byte for byte and with the comments round them.
#pragma once

#include "ui/learn/lesson_section.hpp"

namespace bastide::ui::authoring {

struct Line {
    explicit Line(std::string written = {}, std::string end = {});

    bool is(std::string_view key) const { return said && said->key == key; }
    bool is_blank() const;

    std::string text;
    std::string ending;              ///< If empty, the file's usual one.
    std::optional<LessonLine> said;  ///< None for a comment or a blank line.
};

/// A line's place is from 0, and a fault's line from 1.
struct Stanza {
    std::vector<Line> lines;

    bool empty() const { return lines.empty(); }
    /// The place of its first line that says anything. It must have one.
    std::size_t head() const;
    const LessonLine& at(std::size_t place) const { return *lines[place].said; }
    std::vector<std::size_t> places(std::string_view key) const;
    std::optional<std::size_t> place(std::string_view key) const;
    /// Of the first line with that key; empty if there is none.
    std::string value(std::string_view key) const;
    LessonSection section(LessonFaults& faults) const;

    /// The key stays as it was typed, and the whole line does if the value is the same.
    void rewrite(std::size_t place, const std::string& value);
    void insert(std::size_t place, std::string_view key, const std::string& value);
    /// After the others with its key, or else where that key usually stands.
    void add(std::string_view key, const std::string& value);
    void erase(std::size_t place);
    /// The first line with this key. An empty value takes it out.
    void put(std::string_view key, const std::string& value);
    /// All the lines with this key.
    void set(std::string_view key, const std::vector<std::string>& values);
    /// Makes it a comment, or several if it is too long for one.
    void set_aside(std::size_t place);
};

/// A blank line, and the line that opens a table or a step.
Stanza stanza_headed(std::string_view key, const std::string& value = {});
/// As the values of as few lines as are easy to read.
std::vector<std::string> in_lines(const std::vector<std::string>& items, std::string_view separator = "; ");
/// "place E 0,-1 180; pass".
std::string written_moves(std::span<const Move> moves);
/// None unless each of its items is a move.
std::optional<std::vector<Move>> moves_in(const std::string& value);

}  // namespace bastide::ui::authoring
