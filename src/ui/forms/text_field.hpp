#pragma once

#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// One line that a player types. Reaching it by keyboard selects all of it, so that typing replaces it.
class TextField {
public:
    /// `most` is in code points.
    explicit TextField(std::size_t most, std::string_view text = {});

    const std::string& text() const { return text_; }
    void set_text(std::string_view text);

    /// `name` is for a screen reader, and `placeholder` shows while it is empty. The field must outlive the page.
    void lay_out(Page& page, std::string id, std::string name, Rect rect, std::string_view placeholder,
                 Action on_enter = {});
    View view(const std::string& id, const std::string& name, const std::string& placeholder,
              const Action& on_enter = {});

private:
    bool edit(App& app, const Input& input);
    bool edit_by_key(App& app, const KeyPressed& key);
    void take_edited(App& app, const TextEdited& edited);
    void type(App& app, std::string_view typed);
    void draw_text(Page& page, Rect rect, Font font, bool focused) const;

    std::size_t from() const { return std::min(anchor_, caret_); }
    std::size_t to() const { return std::max(anchor_, caret_); }
    /// The place that is a character or a word away from the caret.
    std::size_t neighbour(bool backwards, bool by_word) const;
    void move_caret(std::size_t place, bool selecting);
    void select_all();
    void erase_selection();

    std::size_t most_;
    std::string text_;
    std::string composed_;
    std::size_t anchor_ = 0;  ///< The other end of the selection.
    std::size_t caret_ = 0;
};

}  // namespace bastide::ui
