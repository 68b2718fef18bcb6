#include "ui/handout/poster.hpp"

#include "ui/app/app.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/kit/print.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

class PosterScreen : public Screen {
public:
    PosterScreen(std::string title, QrCode code) : title_(std::move(title)), code_(std::move(code)) {}

    void lay_out(const App& /*app*/, Page& page) override {
        constexpr float least_for_words = 330;
        page.add(Box{page.bounds(), 0, palette::white});
        Rect rest = page.bounds();
        const bool is_upright = rest.height > rest.width;
        const Rect square = is_upright ? rest.cut_top(std::min(rest.width, rest.height - 420))
                                       : rest.cut_left(std::min(rest.height, rest.width - least_for_words));
        const float size = std::min(rest.width / 9, 56.F);
        column({spring(), words(size), spring(), fineness_warning(code_), tools()}, 10).draw(page, rest.inset(20));
        code_.view().draw(page, square);
        page.start_focus_on("close");
    }

private:
    View words(float size) const {
        return column(
            {paragraph(title_, {Face::bold, size}, art::rgb(0x000000), Align::centre).read_as(title_, Role::heading),
             paragraph(say("Scan the code with your camera, and open its link."), {Face::sans, size * 0.6F},
                       palette::ink, Align::centre)},
            size / 2);
    }

    void save(App& app, ExportFormat format) const {
        const View content = column({words(40), code_.view().grows()}, 10).padded(48, 64);
        const Page page =
            format == ExportFormat::pdf ? paper(app.measure(), content) : paper(app.measure(), content, {800, 1040}, 2);
        app.ask(Export{title_, format, "", {page.scene()}});
    }

    View tools() const {
        return grid({button("png", say("Picture (PNG)"), [this](App& app) { save(app, ExportFormat::png); }),
                     button("pdf", say("Page (PDF)"), [this](App& app) { save(app, ExportFormat::pdf); }),
                     button("full screen", say("Full screen"), [](App& app) { app.ask(ToggleFullScreen{}); }),
                     button("close", say("Close"), close_screen)},
                    2);
    }

    std::string title_;
    QrCode code_;
};

}  // namespace

View fineness_warning(const QrCode& code) {
    return paragraph(say("This code may be too fine to scan from the back row. Print it, or send the link."),
                     type::small, palette::warning, Align::centre)
        .when(code.is_fine());
}

ScreenPtr poster_screen(std::string title, QrCode code) {
    return std::make_unique<PosterScreen>(std::move(title), std::move(code));
}

}  // namespace bastide::ui
