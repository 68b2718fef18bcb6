// The text of an assignment, and a link.
#include "fuzz.hpp"
#include "ui/classwork/assignment_file.hpp"
#include "ui/classwork/link.hpp"

namespace bastide::fuzz {

void try_input(std::string_view input) {
    const std::string text(input);
    if (const ui::FileText inside = ui::file_in_link({"", "#open=" + text}); inside.failure)
        expect_words(*inside.failure);
    expect(ui::file_in_link({"", ui::link_to("", text, ui::LinkScript::digits)}).text == text, "a link holds its text");
    if (const auto address = ui::web_address_in(text))
        expect(address->starts_with("http") && address->find(' ') == std::string::npos, "an address is one word");

    const auto assignment = ui::read_assignment(input);
    if (!assignment) {
        expect(!assignment.error().empty(), "a refusal names a fault");
        for (const std::string& fault : lines_in(assignment.error())) expect_words(fault);
        return;
    }
    expect(is_plain(assignment->title), "a title is plain text");
    const auto again = ui::read_assignment(write_assignment(*assignment));
    expect(again && fingerprint_of(*again) == fingerprint_of(*assignment), "written again, it is the same work");
}

}  // namespace bastide::fuzz
