#include "ui/authoring/pages.hpp"

namespace bastide::ui {
namespace authoring {
namespace {

std::vector<Line> lines_with_ends(std::string_view text) {
    std::vector<Line> lines;
    while (!text.empty()) {
        const std::string_view from = text;
        const std::string_view line = take_lesson_line(text);
        lines.emplace_back(std::string(line),
                           std::string(from.substr(line.size(), from.size() - text.size() - line.size())));
    }
    return lines;
}

// Comments belong to what follows them, unless they cling to the lines above and a blank line comes after.
Stanza take_what_follows(Stanza& stanza, bool is_last) {
    std::vector<Line>& lines = stanza.lines;
    const auto is_said = [](const Line& line) { return line.said.has_value(); };
    const auto unsaid = std::find_if(lines.rbegin(), lines.rend(), is_said).base();
    const auto blank = std::find_if(unsaid, lines.end(), [](const Line& line) { return line.is_blank(); });
    const auto from = blank == lines.end() && !is_last ? unsaid : blank;
    Stanza rest{{std::make_move_iterator(from), std::make_move_iterator(lines.end())}};
    lines.erase(from, lines.end());
    return rest;
}

}  // namespace

Pages cut_into_pages(std::string_view text, int version) {
    const std::string_view body = without_byte_order_mark(text);
    std::vector<Line> lines = lines_with_ends(body);
    Pages pages{.byte_order_mark = std::string(text.substr(0, text.size() - body.size())),
                .ends_open = lines.back().ending.empty(),
                .version = version};
    if (!lines.front().ending.empty()) pages.line_end = lines.front().ending;

    std::vector<Stanza> stanzas(1);
    for (Line& line : lines) {
        if (line.said && opens_section(line.said->key, stanzas.size() == 1))
            stanzas.push_back(take_what_follows(stanzas.back(), false));
        stanzas.back().lines.push_back(std::move(line));
    }
    pages.closing_comments = take_what_follows(stanzas.back(), true);
    pages.heading = std::move(stanzas.front());

    std::vector<Stanza>& tables = pages.closing_tables;
    for (Stanza& stanza : std::span(stanzas).subspan(1)) {
        if (!spelling::find(step_keys, stanza.at(stanza.head()).key)) {
            tables.push_back(std::move(stanza));
            continue;
        }
        Leaf leaf{.spare_tables = std::exchange(tables, {}), .step = std::move(stanza)};
        if (!leaf.spare_tables.empty()) {
            leaf.table = std::move(leaf.spare_tables.back());
            leaf.spare_tables.pop_back();
        }
        pages.leaves.push_back(std::make_shared<Leaf>(std::move(leaf)));
    }
    return pages;
}

}  // namespace authoring

authoring::Leaf& Manuscript::Pages::edit(std::size_t step) {
    const auto leaf = std::make_shared<authoring::Leaf>(*leaves.at(step));
    leaf->is_edited = true;
    leaves[step] = leaf;
    return *leaf;
}

std::vector<const authoring::Stanza*> Manuscript::Pages::stanzas() const {
    std::vector<const authoring::Stanza*> all{&heading};
    for (const auto& leaf : leaves) {
        for (const authoring::Stanza& spare : leaf->spare_tables) all.push_back(&spare);
        all.insert(all.end(), {&leaf->table, &leaf->step});
    }
    for (const authoring::Stanza& spare : closing_tables) all.push_back(&spare);
    all.push_back(&closing_comments);
    return all;
}

std::string Manuscript::Pages::text() const {
    std::string whole = byte_order_mark;
    bool has_own_end = true;
    for (const authoring::Stanza* stanza : stanzas()) {
        for (const authoring::Line& line : stanza->lines) {
            has_own_end = !line.ending.empty();
            whole.append(line.text).append(has_own_end ? line.ending : line_end);
        }
    }
    if (ends_open && !has_own_end) whole.resize(whole.size() - line_end.size());
    return whole;
}

}  // namespace bastide::ui
