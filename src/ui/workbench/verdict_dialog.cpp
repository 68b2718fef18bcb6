#include "rules/survey.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/scoreboard.hpp"

namespace bastide::ui::workbench {
namespace {

class VerdictDialog : public Overlay {
public:
    explicit VerdictDialog(const Bench& bench)
        : scoreboard_{bench.state(), bench.players(), scores_if_ended(bench.state())} {}

    News news(const App& /*app*/) const override { return {scoreboard_.verdict()}; }

    void lay_out(const App& /*app*/, Page& page) override {
        dialog(page, say("Final score"), scoreboard_.players.size() > 4 ? 900 : 480,
               column({paragraph(scoreboard_.verdict(), type::name, palette::ink, Align::centre),
                       scoreboard_.sums(type::name).centred(320), closing_button("done", say("Back to the workbench"))},
                      12));
        page.start_focus_on("done");
    }

private:
    Scoreboard scoreboard_;
};

}  // namespace

ScreenPtr verdict_dialog(const Bench& bench) { return std::make_unique<VerdictDialog>(bench); }

}  // namespace bastide::ui::workbench
