#include "ui/front/faults_dialog.hpp"

#include "ui/app/app.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

class LessonFaultsScreen : public Screen {
public:
    LessonFaultsScreen(std::string file_name, std::vector<std::string> faults)
        : file_name_(std::move(file_name)), faults_(std::move(faults)) {}

    bool is_overlay() const override { return true; }

    News news(const App&) const override { return {faults_.front()}; }

    void lay_out(const App&, Page& page) override {
        constexpr float width = 760;
        constexpr float margin = 8;
        constexpr Size frame{56, 180};  // the dialog's margins and heading, and the button
        const float name_height = page.height_of(file_name_, type::aside, width);
        std::vector<float> heights;
        float content = 0;
        for (const std::string& fault : faults_)
            content += heights.emplace_back(page.height_of(fault, type::body, width - 2 * margin) + 2 * margin);

        Rect inside = dialog(page, say("This lesson cannot be opened"),
                             {width + frame.width, name_height + content + frame.height});
        page.paragraph(inside.cut_top(name_height, 10), file_name_, type::aside, palette::quiet, Align::centre);
        const Rect foot = inside.cut_bottom(44, 16);

        Rect rest = page.begin_scroll(inside, content, scroll_);
        for (std::size_t number = 0; number < faults_.size(); ++number) {
            const Rect row = rest.cut_top(heights[number]);
            if (number % 2 == 0) page.add(Box{row, 5, palette::cream.faded(0.7F)});
            page.paragraph(row.inset(margin), faults_[number], type::body);
        }
        page.end_scroll();
        button(page, "cancel", foot.column(1, 3, 0), say("Close"), [](App& app) { app.pop(); },
               {.tone = Tone::primary});
        page.start_focus_on("cancel");
    }

private:
    std::string file_name_;
    std::vector<std::string> faults_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr lesson_faults_screen(std::string file_name, std::vector<std::string> faults) {
    return std::make_unique<LessonFaultsScreen>(std::move(file_name), std::move(faults));
}

}  // namespace bastide::ui
