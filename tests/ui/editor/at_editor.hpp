// Working the lesson editor through the driver.
#pragma once

#include <catch2/catch.hpp>

#include "ui/app/shelves.hpp"
#include "ui/authoring/manuscript.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {

class AtEditor : public Driver {
public:
    explicit AtEditor(std::string_view lesson = {}, std::optional<std::string> paper = std::nullopt) {
        open(editor_screen(lesson, std::move(paper)));
    }

    /// `within` goes from 0 to 1 across the cell. The board is drawn before any thumbnail.
    void click_cell(Cell cell, Point within = {0.5F, 0.5F}) {
        wait(1);
        for (const Shape& shape : view(app()).shapes)
            if (const auto* tiles = std::get_if<Tiles>(&shape))
                return click(tiles->grid.rect(cell).corner() + within * tiles->grid.tile_size);
        FAIL("no board is shown");
    }
    void add(int choice) {
        press("add");
        press("add " + std::to_string(choice));
    }
    void write(const std::string& field, const std::string& words) {
        press(field);
        key('a', true);
        type(words);
    }
    std::string focus() { return page().attention().focused; }

    std::span<const Paper> shelf() { return app().shelves().on(Shelf::lessons); }
    std::string stored() {
        REQUIRE(shelf().size() == 1);
        return shelf().front().text;
    }
    Manuscript manuscript() {
        const Edited opened = Manuscript::open(stored());
        REQUIRE(opened);
        return *opened;
    }
    /// Each step's first sentence, with a space after it.
    std::string sentences() {
        const Manuscript lesson = manuscript();
        std::string all;
        for (std::size_t step = 0; step < lesson.size(); ++step) all += lesson.step(step).text.reads + ' ';
        return all;
    }
};

inline constexpr int add_position = 0, add_scores = 1, add_question = 2, add_task = 3, add_puzzle = 4;

}  // namespace bastide::ui::test
