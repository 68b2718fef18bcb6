#include "ui/editor/editor.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui::editor {

View Editor::panel(const App& app, bool explains) {
    const Kind kind = desk_.step().kind;
    const View heading = row({icon(kind_icon(kind), 24, palette::title),
                              label(labelled(say("Step {number}", {{"number", desk_.at() + 1}}), kind_name(kind)),
                                    type::section, palette::title)
                                  .grows()});
    const View tabs =
        choice("tab", {say("Text"), say("Tiles and meeples")}, top_.cursor() ? 1 : 0,
               [this](App& on, std::size_t chosen) { chosen == 0 ? top_.drop_cursor() : edit_position(on); })
            .high(34);
    if (!top_.cursor()) return column({heading, tabs, form_.view()}, 8);
    const Spotlight* light = top_.board().spotlight();
    return column({heading, tabs, form_.digest(), top_.tray(app).grows(explains ? 0 : 1),
                   explains ? explanation_view(light->explanation, light->owners) : View(), spring().when(explains),
                   pointing_buttons().when(kind != Kind::game)},
                  8);
}

View Editor::pointing_buttons() {
    const auto latch = [](const char* id, art::Icon picture, std::string text, std::string tip, bool on, Action press,
                          bool enabled = true) {
        return button(id, std::move(text), std::move(press),
                      {.tone = on ? Tone::selected : Tone::plain,
                       .icon = picture,
                       .enabled = enabled,
                       .tip = std::move(tip),
                       .font = type::note,
                       .on = on});
    };
    const Spot spot = *top_.cursor();
    const bool is_on_feature = top_.is_on_segment() && top_.board().selected_spot();
    return columns(
        {latch("star", art::Icon::star, say("Star"), say("Pupils see a star here (S)"),
               std::ranges::count(desk_.step().marks, spot.cell) > 0, [this](App& app) { toggle_star(app); }),
         latch(
             "explain", art::Icon::bulb, say("Explain"), say("This feature’s score is explained as the step ends (X)"),
             is_on_feature && is_shown(spot), [this](App& app) { toggle_shown(app); }, is_on_feature)},
        6);
}

}  // namespace bastide::ui::editor
