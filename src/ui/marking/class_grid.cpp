#include "ui/marking/class_grid.hpp"

#include "ui/words/isolates.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr float least_grid_cell = 26, most_grid_cell = 46, most_grid_row = 34;
constexpr float least_names_width = 140, roomy_names_width = 190, most_names_width = 230;
constexpr float total_column = 54, grid_head = 32, grid_foot = 38, scroll_bar_room = 12;
constexpr Font grid_figures{Face::sans, 14}, bold_grid_figures{Face::bold, 14};

class GridLayout {
public:
    GridLayout(Page& page, Rect room, const ClassGrid& grid)
        : page_(page), grid_(grid), table_(grid.table), room_(room) {
        room_.width -= scroll_bar_room;
        const std::size_t count = table_.questions.size();
        const float for_cells = room_.width - total_column - least_names_width;
        const auto fitting = static_cast<std::size_t>(std::max(1.F, for_cells / least_grid_cell));
        const std::size_t pages = (count + fitting - 1) / fitting;
        a_page_ = (count + pages - 1) / pages;
        first_ = grid.chosen.question / a_page_ * a_page_;
        end_ = std::min(count, first_ + a_page_);
        const float easy = (for_cells + least_names_width - roomy_names_width) / a_page_;
        cell_ = std::floor(std::clamp(easy, least_grid_cell, most_grid_cell));
        names_ = std::min(room_.width - total_column - cell_ * a_page_, most_names_width);
        room_.width = names_ + cell_ * a_page_ + total_column;
    }

    void draw() {
        Rect rest = room_;
        const Rect head = rest.cut_top(grid_head, 2);
        const float pupils = std::max<std::size_t>(table_.pupils.size(), 1);
        const float row = std::floor(std::clamp((rest.height - grid_foot) / pupils, least_grid_cell, most_grid_row));
        const Rect body = rest.cut_top(std::min(rest.height - grid_foot, row * pupils), 2);
        const Rect foot = rest.cut_top(grid_foot - 2);
        const Rect whole = head.joined(foot);
        page_.add(Box{cell_in(whole, grid_.chosen.question), 6, palette::gold.faded(0.45F)});
        if (table_.hardest >= first_ && table_.hardest < end_)
            page_.add(Box{
                .rect = cell_in(whole, *table_.hardest), .radius = 6, .border = palette::warning, .border_width = 2});
        draw_head(head);
        Rect rows = page_.begin_scroll(body, row * pupils, grid_.scroll);
        for (std::size_t at = 0; at < table_.pupils.size(); ++at) draw_pupil(rows.cut_top(row), at, body);
        page_.end_scroll();
        draw_foot(foot);
    }

private:
    Rect cell_in(Rect row, std::size_t question) const {
        return {room_.x + names_ + cell_ * (question - first_), row.y, cell_, row.height};
    }
    Action going_to(TablePlace place) const {
        return [choose = grid_.choose, place](App& app) { choose(app, place); };
    }

    void draw_pages(Rect corner) {
        const auto turn = [&](const char* id, art::Icon picture, const std::string& tip, bool can, std::size_t to) {
            return icon_button(id, picture, tip, going_to({to}), can).wide(30);
        };
        row({turn("earlier", art::Icon::left, say("Earlier questions"), first_ > 0, first_ - a_page_),
             label(std::to_string(first_ + 1) + "–" + std::to_string(end_), grid_figures, palette::quiet, Align::centre)
                 .wide(56),
             turn("later", art::Icon::right, say("Later questions"), end_ < table_.questions.size(), end_)},
            4)
            .draw(page_, corner.inset(0, 2));
    }

    void draw_head(Rect head) {
        if (a_page_ < table_.questions.size())
            draw_pages(Rect(head).cut_left(names_));
        else
            page_.label(Rect(head).cut_left(names_).inset(8, 0), say("Name"), type::aside, palette::quiet);
        for (std::size_t at = first_; at < end_; ++at) {
            const Rect rect = cell_in(head, at);
            const bool is_hardest = table_.hardest == at;
            const std::string name = say("Question {number}", {{"number", at + 1}});
            const Look look =
                page_.control({.id = control_for({at}),
                               .rect = rect,
                               .press = going_to({at}),
                               .tip = is_hardest ? say("The hardest") : "",
                               .focusable = at == grid_.chosen.question,
                               .item = {.role = Role::choice, .name = name, .on = at == grid_.chosen.question}});
            if (look.hovered) page_.add(Box{rect, 6, palette::gold.faded(0.4F)});
            if (is_hardest) page_.add(Box{rect, 6, palette::warning});
            if (look.focused) focus_ring(page_, rect.inset(2), 4);
            page_.label(rect, std::to_string(at + 1), bold_grid_figures, is_hardest ? palette::white : palette::ink,
                        Align::centre);
        }
        page_.label(Rect(head).cut_right(total_column), say_as("correct", "Right"), type::aside, palette::quiet,
                    Align::centre);
        page_.add(Box{{head.x, head.bottom() + 1, head.width, 1}, 0, palette::rule});
    }

    std::string answer_in_cell(const PupilRow& pupil, std::size_t question) const {
        return labelled(pupil.name, Asked(grid_.assignment, question).words_for(pupil.attempts[question]));
    }

    std::string row_in_words(const PupilRow& pupil) const {
        const auto questions = [&](Marked mark, const std::string& name) {
            std::vector<std::string> numbers;
            for (std::size_t at = 0; at < pupil.marks.size(); ++at)
                if (pupil.marks[at] == mark) numbers.push_back(std::to_string(at + 1));
            return numbers.empty() ? "" : labelled(name, joined(numbers));
        };
        return as_sentences(
            {labelled(pupil.name,
                      say("{right} of {count} right", {{"right", pupil.right}, {"count", pupil.marks.size()}})),
             questions(Marked::wrong, say("Wrong")), questions(Marked::allowed, say("Counted as right")),
             questions(Marked::blank, say("Not answered"))});
    }

    void draw_pupil(Rect row, std::size_t at, Rect view) {
        const PupilRow& pupil = table_.pupils[at];
        const bool is_chosen = grid_.chosen.pupil == at;
        const TablePlace place{grid_.chosen.question, at};
        const Rect name = Rect(row).cut_left(names_);
        if (page_.is_read()) page_.read_as(row, "");
        const Look look = page_.control(
            {.id = control_for(place),
             .rect = name,
             .press = going_to(place),
             .focusable = is_chosen,
             .item = {.role = Role::choice, .name = page_.is_read() ? row_in_words(pupil) : "", .on = is_chosen}});
        if (!row.overlaps(view)) return;
        const std::string cell_id = "cell " + std::to_string(at) + ' ';
        const bool is_pointed_at = look.hovered || page_.attention().hovered.starts_with(cell_id);
        if (is_chosen || is_pointed_at || at % 2 == 1)
            page_.add(Box{row, 4,
                          is_chosen || is_pointed_at ? palette::gold.faded(is_chosen ? 0.45F : 0.25F)
                                                     : palette::rule.faded(0.09F)});
        page_.label(name.inset(8, 0), isolated(pupil.name), type::note);
        for (std::size_t question = first_; question < end_; ++question) {
            const std::string id = cell_id + std::to_string(question);
            const Rect rect = cell_in(row, question);
            page_.control({.id = id,
                           .rect = rect,
                           .press = going_to({question, at}),
                           .tip = page_.attention().hovered == id ? answer_in_cell(pupil, question) : "",
                           .focusable = false,
                           .pointer_only = true});
            draw_marked(page_, Rect::around(rect.centre(), std::min(rect.width, rect.height) - 5),
                        pupil.marks[question]);
        }
        page_.label(Rect(row).cut_right(total_column), std::to_string(pupil.right), bold_grid_figures, palette::ink,
                    Align::centre);
        if (is_chosen)
            page_.add(
                Box{.rect = cell_in(row, place.question), .radius = 6, .border = palette::focus, .border_width = 2.5F});
    }

    void draw_foot(Rect foot) {
        page_.add(Box{{foot.x, foot.y - 2, foot.width, 1}, 0, palette::rule});
        const std::size_t pupils = table_.pupils.size();
        page_.label(Rect(foot).cut_left(names_).inset(8, 0), say("Right, of {count}", {{"count", pupils}}), type::aside,
                    palette::quiet);
        for (std::size_t at = first_; at < end_; ++at) {
            const int right = table_.questions[at].right;
            Rect rect = cell_in(foot, at);
            if (page_.is_read())
                page_.read_as(rect, labelled(say("Question {number}", {{"number", at + 1}}),
                                             say("{right} of {count} right", {{"right", right}, {"count", pupils}})));
            page_.control({.id = "total " + std::to_string(at),
                           .rect = rect,
                           .press = going_to({at}),
                           .focusable = false,
                           .pointer_only = true});
            Rect bar = rect.cut_bottom(11).cut_top(5).inset(4, 0);
            page_.label(rect, std::to_string(right), right > 99 ? type::tag : bold_grid_figures, palette::ink,
                        Align::centre);
            page_.add(Box{bar, 1, palette::rule.faded(0.3F)});
            if (right > 0) page_.add(Box{bar.cut_left(bar.width * right / pupils), 1, palette::go});
        }
    }

    Page& page_;
    const ClassGrid& grid_;
    const ClassTable& table_;
    Rect room_;
    std::size_t a_page_ = 1, first_ = 0, end_ = 0;  // of the questions
    float cell_ = 0, names_ = 0;                    // widths
};

}  // namespace

float roomy_width_of(const ClassTable& table) {
    return roomy_names_width + most_grid_cell * table.questions.size() + total_column + scroll_bar_room;
}

void lay_out_grid(Page& page, Rect room, const ClassGrid& grid) { GridLayout(page, room, grid).draw(); }

std::string control_for(TablePlace place) {
    return place.pupil ? "pupil " + std::to_string(*place.pupil) : "question " + std::to_string(place.question);
}

void draw_marked(Page& page, Rect rect, Marked mark) {
    if (mark == Marked::blank) return page.add(Box{Rect::around(rect.centre(), 9, 2), 1, palette::quiet});
    if (mark == Marked::wrong) page.add(Box{rect.inset(1), 4, palette::warning});
    if (mark == Marked::allowed)
        page.add(Box{.rect = rect,
                     .radius = rect.width / 2,
                     .fill = palette::white,
                     .border = palette::focus,
                     .border_width = 2});
    icon(page, mark == Marked::wrong ? art::Icon::cross : art::Icon::tick, rect.centre(),
         mark == Marked::right ? 19 : 15,
         mark == Marked::wrong   ? palette::white
         : mark == Marked::right ? palette::go
                                 : palette::focus);
}

}  // namespace bastide::ui
