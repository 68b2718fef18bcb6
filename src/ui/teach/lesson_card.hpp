// One lesson as a teacher sees it before using it.
#pragma once

#include "ui/authoring/manuscript.hpp"
#include "ui/board/tableau.hpp"
#include "ui/kit/layout.hpp"
#include "ui/learn/course.hpp"
#include "ui/study/own_lessons.hpp"

namespace bastide::ui {

/// It points into the lesson that it was made of.
struct ListedLesson {
    std::string id;
    std::string title;
    const OwnLesson* own = nullptr;
    const CourseLesson* ours = nullptr;
};
ListedLesson listed(const OwnLesson& own);
ListedLesson listed(const CourseLesson& ours);

class LessonCard {
public:
    explicit LessonCard(const ListedLesson& listed);

    Document document() const { return {title_, text_, std::nullopt, true}; }
    View view() const;

private:
    std::string facts() const;
    View pictures() const;
    View verbs() const;
    View tools() const;

    std::string title_;
    std::string summary_;
    std::string text_;
    std::optional<Paper> paper_;            ///< If it is the teacher's own.
    std::optional<Lesson> lesson_;          ///< Unless it has faults.
    std::optional<Manuscript> manuscript_;  ///< Of one of the teacher's own, if it opens.
    std::string doubt_;
    bool has_plan_ = false;
    std::vector<Tableau> tables_;
};

}  // namespace bastide::ui
