#include "ui/front/faults_dialog.hpp"

#include "ui/app/app.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

class LessonFaultsScreen : public Overlay {
public:
    LessonFaultsScreen(std::string file_name, std::vector<std::string> faults, Action edit)
        : file_name_(std::move(file_name)), faults_(std::move(faults)), edit_(std::move(edit)) {}

    News news(const App&) const override { return {faults_.front()}; }

    void lay_out(const App&, Page& page) override {
        Views rows;
        for (const std::string& fault : faults_)
            rows.push_back(paragraph(fault).padded(8, 8).on(
                {.radius = 5, .fill = palette::cream.faded(rows.size() % 2 == 0 ? 0.7F : 0)}));
        const View buttons = columns({button("edit", say("Edit"), edit_, {.icon = art::Icon::pencil}),
                                      button("cancel", say("Close"), close_screen)},
                                     12)
                                 .high(44);
        dialog(page, say("This lesson cannot be opened"), 816,
               column({paragraph(file_name_, type::aside, palette::quiet, Align::centre),
                       scrolling(column(rows, 0), scroll_), buttons},
                      14));
        page.start_focus_on("cancel");
    }

private:
    std::string file_name_;
    std::vector<std::string> faults_;
    Action edit_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr lesson_faults_screen(std::string file_name, std::vector<std::string> faults, Action edit) {
    return std::make_unique<LessonFaultsScreen>(std::move(file_name), std::move(faults), std::move(edit));
}

}  // namespace bastide::ui
