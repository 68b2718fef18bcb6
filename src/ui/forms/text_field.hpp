#pragma once

#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// A line, or a paragraph that wraps, that a player types. Reaching it by keyboard selects all of it, so that typing
/// replaces it.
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
    /// It wraps, and grows from `least_lines` as it fills. Pasted line breaks become spaces, and Enter is the screen's.
    View paragraph_view(const std::string& id, const std::string& name, const std::string& placeholder,
                        int least_lines = 1);

private:
    /// Where the text is written.
    struct Ruling {
        Rect first_line;
        Font font;
        bool wraps = false;
    };
    /// In bytes. The spaces at which it breaks are in neither line.
    struct Row {
        std::size_t from = 0, to = 0;
    };

    // text_field_layout.cpp
    static std::vector<Row> rows_of(const Page& page, const std::string& text, const Ruling& ruling);
    static std::size_t row_with(std::span<const Row> rows, std::size_t place);
    std::string shown_text() const;
    std::size_t place_at(const Page& page, const Ruling& ruling, Point at) const;
    bool move_by_row(const Page& page, const Ruling& ruling, const KeyPressed& key);
    void lay_out_frame(Page& page, Control control, const Ruling& ruling, std::string_view placeholder);
    void draw_text(Page& page, const Ruling& ruling, bool focused) const;

    // text_field.cpp
    bool edit(App& app, const Input& input);
    bool edit_by_key(App& app, const KeyPressed& key);
    void take_edited(App& app, const TextEdited& edited);
    void type(App& app, std::string_view typed);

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
