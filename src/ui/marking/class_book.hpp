// What was handed out from here and what has come back, on `Shelf::classes`. docs/formats.md has the format.
#pragma once

#include "ui/app/app.hpp"
#include "ui/classwork/assignment.hpp"

namespace bastide::ui {

inline constexpr std::size_t most_hand_ins = 200;  ///< For one assignment.

/// Its heading is enough for a list, so no lesson need be played through for that.
struct ClassRecord {
    std::uint64_t fingerprint = 0;
    std::string title;
    std::string assignment;          ///< As its file has it.
    std::vector<std::string> codes;  ///< Their symbols, in the order that they came in.
    /// Answers that the teacher counts as right, each as a code with no name and no other answer.
    std::vector<std::string> allowed;
    LocalTime handed_out;  ///< Its year is 0 until it is stored.
};

ClassRecord new_class_for(const Assignment& assignment);
std::string write_class(const ClassRecord& record);
/// None if it is damaged, or of a later version.
std::optional<ClassRecord> read_class(std::string_view text);

/// The shelf as it was last seen. Papers for one assignment, such as two windows or a backup leave, are one record.
class ClassBook {
public:
    ClassBook() = default;
    explicit ClassBook(const App& app) { follow(app); }

    /// Says whether anything has changed.
    bool follow(const App& app);
    /// The last to be handed out comes first.
    const std::vector<ClassRecord>& records() const { return records_; }
    const ClassRecord* find(std::uint64_t fingerprint) const;
    /// The papers that can't be read, which are never written over or erased.
    std::size_t unread() const { return unread_; }

private:
    std::vector<Paper> papers_;
    std::vector<ClassRecord> records_;
    std::size_t unread_ = 0;
};

/// In place of all that the shelf has for its assignment.
void store_class(App& app, const ClassRecord& record);
/// Joins it to what the shelf has, and writes only if that is news.
void add_to_class(App& app, const ClassRecord& record);
void erase_class(App& app, std::uint64_t fingerprint);

}  // namespace bastide::ui
