#pragma once

#include "ui/workbench/worktop.hpp"

namespace bastide::ui::workbench {

/// One position, with what it is worth, to lay out, present or export.
class Workbench : public Screen {
public:
    /// `remark` is shown as it opens, unless it is empty.
    Workbench(Arrangement arrangement, std::optional<GameKey> key, std::string remark);

    void lay_out(const App& app, Page& page) override;
    bool tells_of_failed_save() const override { return true; }
    bool can_present() const override { return true; }
    std::optional<Rules> rules_in_play() const override { return top_.bench().record().rules; }
    void on_show(App& app) override;
    void refresh(App& app) override;
    bool on_key(App& app, const KeyPressed& key) override;
    void on_gesture(App& app, const Gesture& gesture) override;
    void on_result(App& /*app*/, const Input& result) override { bench().on_result(result); }
    std::optional<Document> document() const override { return top_.bench().session().document(); }
    News news(const App& app) const override;

private:
    struct Regions {
        Rect panel, toolbar, prompt, board;
    };

    Bench& bench() { return top_.bench(); }
    void offer_export(App& app);

    // workbench_layout.cpp and workbench_panel.cpp: how it looks.
    static Regions regions_in(Size window);
    View panel(const App& app, const Page& page, float width, bool explains);
    View awards();
    View classroom_buttons();
    View toolbar();

    Worktop top_;
    std::string remark_;
    Scores at_end_{};
    std::vector<Award> awards_;
    float awards_scroll_ = 0;
    bool fields_ = true;
    bool shaded_ = false;  // as the board has them
};

}  // namespace bastide::ui::workbench
