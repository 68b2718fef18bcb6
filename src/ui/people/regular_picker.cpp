#include "ui/people/regular_picker.hpp"

#include "record/text.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/forms/views.hpp"
#include "ui/people/names_book.hpp"
#include "ui/words/isolates.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

class RegularPicker : public Overlay {
public:
    RegularPicker(std::string heading, std::string text, const std::vector<const Regular*>& regulars,
                  std::function<void(App&, const Regular&)> choose)
        : heading_(std::move(heading)), text_(std::move(text)), choose_(std::move(choose)) {
        for (const Regular* regular : regulars) regulars_.push_back(*regular);
    }

    void lay_out(const App&, Page& page) override {
        std::vector<const Regular*> found;
        found.reserve(regulars_.size());
        for (const Regular& regular : regulars_) found.push_back(&regular);
        found = matching(std::move(found), sought_.text());
        const auto pick = [this](const Regular* regular) {
            return [this, regular](App& app) {
                app.pop();
                choose_(app, *regular);
            };
        };

        const bool is_long = regulars_.size() > most_shown;
        Views cells(std::min(regulars_.size(), most_shown), blank(44));
        for (std::size_t at = 0; at < std::min(found.size(), most_shown); ++at)
            cells[at] = button({.id = "person " + std::to_string(at), .press = pick(found[at])},
                               player_view({found[at]->name, found[at]->colour}, type::body, 26).padded(10, 0))
                            .high(44);
        const std::string rest =
            found.empty() ? say("Nobody has such a name.")
            : found.size() > most_shown
                ? say_count("Type a name to find {count} more person.", "Type a name to find {count} more people.",
                            static_cast<long long>(found.size() - most_shown))
                : "";
        dialog(page, heading_, 660,
               column({paragraph(text_, type::note, palette::quiet, Align::centre),
                       sought_
                           .view("find", say("Find a person"), say("Find a person"),
                                 found.empty() ? Action() : pick(found.front()))
                           .when(is_long),
                       grid(std::move(cells), 2, 6),
                       label(rest, type::aside, palette::quiet, Align::centre).when(is_long)},
                      12));
        page.start_focus_on(is_long ? "find" : "person 0");
    }

private:
    static constexpr std::size_t most_shown = 12;

    std::string heading_;
    std::string text_;
    std::function<void(App&, const Regular&)> choose_;
    std::vector<Regular> regulars_;
    TextField sought_{max_name_length};
};

}  // namespace

View short_name_view(const Regular& regular, Font font, Rgba colour) {
    const auto draw = [=, name = regular.name](Page& page, Rect rect) {
        constexpr float most_squeeze = 1.1F;
        std::string shown = isolated(name);
        for (std::size_t kept = max_name_length; kept > 0 && page.width_of(shown, font) > rect.width * most_squeeze;
             --kept)
            shown = isolated(std::string(trimmed(cut_to(name, kept))) + "…");
        page.label(rect, shown, font, colour);
    };
    return View{draw}.grows();
}

std::vector<const Regular*> matching(std::vector<const Regular*> regulars, std::string_view typed) {
    const std::string part = person_key(typed);
    std::erase_if(regulars, [&](const Regular* regular) { return regular->key.find(part) == std::string::npos; });
    return regulars;
}

ScreenPtr regular_picker(std::string heading, std::string text, const std::vector<const Regular*>& regulars,
                         std::function<void(App&, const Regular&)> choose) {
    return std::make_unique<RegularPicker>(std::move(heading), std::move(text), regulars, std::move(choose));
}

}  // namespace bastide::ui
