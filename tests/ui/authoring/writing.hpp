// For tests of a manuscript.
#pragma once

#include <catch2/catch.hpp>

#include "record/notation.hpp"
#include "ui/authoring/manuscript.hpp"
#include "ui/authoring/stanza.hpp"

namespace bastide::ui::test {

using Slot = SentenceSlot::Part;

inline Manuscript made(const Edited& edited) {
    if (!edited) FAIL(edited.error());
    return *edited;
}

inline std::string refusal_in(const Edited& edited) { return edited ? "" : edited.error(); }

inline Manuscript manuscript_of(const std::string& body, int version = 1) {
    return made(Manuscript::open("bastide-lesson " + std::to_string(version) + "\ntitle: Mine\n" + body));
}

inline std::string with_line_ends(const std::string& text, const std::string& end) {
    std::string changed;
    for (char letter : text) changed += letter == '\n' ? end : std::string(1, letter);
    return changed;
}

/// As a pupil's Bastide reads its text.
inline Lesson read_back(const Manuscript& manuscript) {
    const auto lesson = read_lesson(manuscript.text());
    if (!lesson) FAIL(lesson.error() + '\n' + manuscript.text());
    CHECK(manuscript.is_sound());
    return *lesson;
}

/// From the lines of a table.
inline Record table_of(const std::string& lines) {
    return read_back(manuscript_of("table\n" + lines + "\nsay: Here", 2)).tables.at(0).record();
}

inline std::vector<Move> moves_of(const std::string& text) { return authoring::moves_in(text).value(); }

inline Record with_tile(Record record, const char* tile) {
    record.position->tiles.push_back(*read_tile(tile));
    return record;
}

}  // namespace bastide::ui::test
