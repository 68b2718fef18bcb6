// What a screen or an export may give away. It is decided here, and nowhere else.
#pragma once

#include "ui/app/aids.hpp"

namespace bastide::ui {

/// Points that have been paid are no secret; this is about those that are still to come.
class Disclosure {
public:
    /// Gives nothing away.
    Disclosure() = default;

    static Disclosure of_game(const App& app, const Game& game);
    static Disclosure of_lesson(const App& app, bool is_asking);
    /// Features may be inspected, but nothing tells what a move would bring.
    static Disclosure of_problem(const App& app, bool with_bag, bool wants_fields);
    static Disclosure of_handout(bool wants_fields, bool explained);

    bool shows(Aid aid) const { return aids_.has(aid); }
    /// Whether pointing at a feature, clicking it or pressing E may tell what it is worth.
    bool explains() const { return answers_ != Answers::withheld; }

    friend bool operator==(Disclosure, Disclosure) = default;

private:
    enum class Answers : std::uint8_t { withheld, on_page_down, open };

    Disclosure(Answers answers, Set<Aid> wanted);
    static Answers answers_on_screen(const App& app);

    Answers answers_ = Answers::withheld;
    Set<Aid> aids_;
};

}  // namespace bastide::ui
