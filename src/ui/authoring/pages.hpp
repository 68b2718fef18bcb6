// A manuscript's whole text, cut into its heading and its steps.
#pragma once

#include "ui/authoring/leaf.hpp"
#include "ui/authoring/manuscript.hpp"

namespace bastide::ui {

struct Manuscript::Pages {
    std::string byte_order_mark;
    std::string line_end = "\n";  ///< That of the first line.
    bool ends_open = false;       ///< Its last line has no end.
    int version = 1;
    bool is_outdated = false;  ///< It was opened with a version that is too low for it.

    authoring::Stanza heading;
    std::vector<std::shared_ptr<const authoring::Leaf>> leaves;
    std::vector<authoring::Stanza> closing_tables;  ///< No step follows them.
    authoring::Stanza closing_comments;

    std::vector<std::string> spare_faults;  ///< Of the tables that no step uses, which no other edit can change.
    int spare_version = 1;
    std::vector<std::string> faults;  ///< All that belong to no step.

    /// It is read again when the pages are settled.
    authoring::Leaf& edit(std::size_t step);
    const authoring::StepReading& reading(std::size_t step) const { return *leaves.at(step)->reading; }
    /// In the order of the text.
    std::vector<const authoring::Stanza*> stanzas() const;
    std::string text() const;
};

namespace authoring {

using Pages = Manuscript::Pages;

/// The text must be one that `lines_of_lesson` reads, with its version first. Nothing is read yet.
Pages cut_into_pages(std::string_view text, int version);

enum class Change : std::uint8_t {
    opening,   ///< Not a byte changes.
    in_place,  ///< Steps that follow a fault go on from whatever has become of it.
    of_order,
};
/// Gives a table of its own to each step that would no longer find its table as it did, reads what has changed, and
/// raises the version as far as is needed. It refuses what is past a limit.
Result<Pages, std::string> settled(Pages pages, Change change);

/// The faults of the heading, which has its short form if a step does.
LessonFaults heading_faults(const Pages& pages);
void read_spare_tables(Pages& pages);

/// Writes the table that the leaf's step began with. What a table cannot hold, the step opens by playing.
void give_own_table(Leaf& leaf);
/// Over the table that the leaf has, if any. The order of the tiles to come is kept only where it matters.
void lay_table(Leaf& leaf, Record position, LessonStep::Kind kind);
/// For a step that is to begin at another moment of its game: its {red} and {blue} must still read as they did.
void keep_gains(Stanza& step, const StepReading& was, std::size_t begins);

}  // namespace authoring
}  // namespace bastide::ui
