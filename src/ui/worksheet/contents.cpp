#include "ui/worksheet/contents.hpp"

#include "record/text.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr float content_row = 30;

std::string gist_of(const Assignment& assignment, const SheetEntry& entry) {
    if (const Lesson* lesson = assignment.lesson()) return lesson->steps[entry.step].text;
    if (assignment.quiz()->size() == 1) return assignment.title;
    return name_of(noun_for((*assignment.quiz())[entry.step].about(), false));
}

View tick_box(bool is_ticked) {
    return drawn({20, 20}, [is_ticked](Page& page, Rect room) {
        const Rect box = Rect::around(room.centre(), 20);
        page.add(
            Box{.rect = box, .radius = 4, .fill = is_ticked ? palette::go : palette::cream, .border = palette::quiet});
        if (is_ticked) icon(page, art::Icon::tick, box.centre(), 16, palette::white);
    });
}

View entry_row(const SheetEntry& entry, const std::string& gist, std::size_t place, const EntryAction& flip) {
    const Control control{.id = "entry " + std::to_string(place),
                          .press = [flip, place](App& app) { flip(app, place); },
                          .item = {.role = Role::toggle,
                                   .name = entry.number.empty() ? gist : labelled(entry.number, gist),
                                   .on = entry.is_included}};
    const Rgba colour = entry.is_included ? palette::ink : palette::quiet;
    return row({tick_box(entry.is_included), label(entry.number, type::tag, colour, Align::centre).wide(26),
                one_line(gist, {entry.number.empty() ? Face::italic : Face::serif, 17}, Align::left, colour).grows()},
               4)
        .padded(4, 0)
        .high(content_row)
        .over([control](Page& page, Rect rect) {
            Control placed = control;
            placed.rect = rect;
            const Look look = page.control(std::move(placed));
            if (look.hovered) page.add(Box{rect, 6, palette::gold.faded(0.22F)});
            if (look.focused) focus_ring(page, rect, 6);
        });
}

}  // namespace

View contents_view(std::span<const Assignment> assignments, std::span<const SheetEntry> entries,
                   const EntryAction& flip, const EntryAction& remove) {
    Views rows;
    std::size_t at = 0;
    for (std::size_t place = 0; place < assignments.size(); ++place) {
        const Assignment& assignment = assignments[place];
        const std::string title = plain_text(assignment.title);
        const View bin =
            icon_button("remove " + std::to_string(place), art::Icon::bin, say("Take it off the worksheet"),
                        [remove, place](App& app) { remove(app, place); })
                .wide(content_row)
                .high(content_row)
                .about(title)
                .when(assignments.size() > 1);
        const bool is_position = assignment.lesson() == nullptr && question_count(assignment) == 1;
        if (bin.draw && !is_position)
            rows.push_back(row({one_line(title, type::body, Align::left, palette::title).grows(), bin}));
        for (; at < entries.size() && entries[at].assignment == place; ++at) {
            View line = entry_row(entries[at], gist_of(assignment, entries[at]), at, flip);
            rows.push_back(is_position ? row({std::move(line).grows(), bin}, 4) : std::move(line));
            if (entries[at].is_afterword && !entries[at].is_included)
                rows.push_back(
                    paragraph(say("It may give an answer away. Unless you tick it, it goes with the answers."),
                              {Face::italic, 16}, palette::title)
                        .indented(58));
        }
    }
    return column(std::move(rows), 1);
}

View one_line(std::string text, Font font, Align align, Rgba colour) {
    return {[=, text = std::move(text)](Page& page, Rect rect) {
                if (!rect.overlaps(page.bounds())) return;
                constexpr std::size_t most_that_fit = 80;
                const std::string_view start = cut_to(text, most_that_fit);
                std::string shown = text;
                if (start.size() < text.size() || page.width_of(text, font) > rect.width)
                    shown = page.wrapped(start, font, rect.width - font.size).front() + "…";
                page.label(rect, shown, font, colour, align);
            },
            [font](const Page& page, float) { return page.line_height(font); }};
}

}  // namespace bastide::ui
