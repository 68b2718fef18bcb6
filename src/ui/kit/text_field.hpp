#pragma once

#include "ui/kit/page.hpp"

namespace bastide::ui {

/// One line that a player types. Taking the focus selects all of it, so that typing replaces it.
class TextField {
public:
    /// `most` is in code points.
    explicit TextField(std::size_t most, std::string_view text = {});

    const std::string& text() const { return text_; }
    void set_text(std::string_view text);

    /// `placeholder` shows while it is empty. The field must outlive the page.
    void lay_out(Page& page, std::string id, Rect rect, std::string_view placeholder, Action on_enter = {});

private:
    bool edit(App& app, const Input& input);
    bool edit_by_key(const KeyPressed& key);
    void type(App& app, std::string_view typed);
    void erase_to(std::size_t other);

    std::size_t most_;
    std::string text_;
    std::size_t caret_ = 0;
    bool all_selected_ = true;
};

}  // namespace bastide::ui
