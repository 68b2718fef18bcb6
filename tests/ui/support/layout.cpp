#include <catch2/catch.hpp>
#include <set>

#include "support/sweep.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

constexpr float least_target = 26;
constexpr float least_shrunk = 0.75F;

// A name must make do with the room there is, but our own words should be short enough.
bool holds_long_name(const std::string& text) {
    return std::ranges::any_of(six_long_names(),
                               [&](const Player& player) { return text.find(player.name) != std::string::npos; });
}

void add_text_faults(const Page& page, std::vector<std::string>& faults) {
    const std::vector<PlacedText>& texts = page.texts();
    for (std::size_t at = 0; at < texts.size(); ++at) {
        if (texts[at].cut) faults.push_back("cut: " + texts[at].text);
        if (texts[at].shrunk_to < least_shrunk && !holds_long_name(texts[at].text))
            faults.push_back("shrunk: " + texts[at].text);
        if (!page.bounds().contains(texts[at].rect)) faults.push_back("off the window: " + texts[at].text);
        for (std::size_t other = 0; other < at; ++other)
            if (texts[other].layer == texts[at].layer && texts[other].rect.overlaps(texts[at].rect.inset(0.5F)))
                faults.push_back("overlap: " + texts[other].text + " / " + texts[at].text);
    }
}

// Ids that begin with "@" are of things on the board, which move with it, under the panel or off the window.
void add_control_faults(const Page& page, std::vector<std::string>& faults) {
    const std::vector<Control>& controls = page.controls();
    const auto is_fixed = [](const Control& control) { return !control.id.starts_with('@') && control.id != "notice"; };
    for (std::size_t at = 0; at < controls.size(); ++at) {
        const Control& control = controls[at];
        if (page.find(control.id) != &control) faults.push_back("id used twice: " + control.id);
        if (!control.slide && std::min(control.rect.width, control.rect.height) < least_target)
            faults.push_back("small: " + control.id);
        if (!is_fixed(control)) continue;
        if (!control.scroll_area && !page.bounds().contains(control.rect))
            faults.push_back("off the window: " + control.id);
        for (std::size_t other = 0; other < at; ++other)
            if (is_fixed(controls[other]) && controls[other].scroll_area == control.scroll_area &&
                controls[other].rect.overlaps(control.rect.inset(0.5F)))
                faults.push_back("overlap: " + controls[other].id + " / " + control.id);
    }
}

}  // namespace

std::vector<std::string> layout_faults(const Page& page) {
    std::vector<std::string> faults;
    add_text_faults(page, faults);
    add_control_faults(page, faults);
    return faults;
}

std::vector<std::string> reading_faults(const App& app) {
    std::vector<std::string> faults;
    const Reading reading = read_out(app);
    if (reading.title.empty()) faults.emplace_back("no title");
    std::set<std::string> ids;
    for (const Item& item : reading.items) {
        if (item.name.empty()) faults.push_back("no name: " + item.id);
        if (!ids.insert(item.id).second) faults.push_back("item id used twice: " + item.id);
    }
    if (!reading.focused.empty() && !ids.contains(reading.focused))
        faults.push_back("no such focus: " + reading.focused);
    const Page page = app.page();
    auto tabbed = reading.items.begin();
    for (const Control& control : page.controls()) {
        if (control.pointer_only) continue;
        const auto item = std::ranges::find(reading.items, control.id, &Item::id);
        if (item == reading.items.end() || !item->enabled)
            faults.push_back("no item: " + control.id);
        else if (control.focusable && (!item->focusable || std::exchange(tabbed, item) > item))
            faults.push_back("out of Tab's order: " + control.id);
    }
    return faults;
}

void check_layout_in(Driver& driver, Language language, Size pixels, int scale) {
    driver.send(
        PreferencesRead{{{setting::scale.name, scale}, {setting::language.name, std::string(code_of(language))}}});
    driver.send(Resized{pixels});
    INFO(name_of(language) << ", " << pixels.width << "x" << pixels.height << " at scale " << scale);
    const Page page = driver.page();
    for (const std::string& fault : layout_faults(page)) FAIL_CHECK(fault);
    CHECK_FALSE(page.texts().empty());
}

void check_layout(Driver& driver) {
    struct Window {
        Size pixels;
        int scale = 0;
    };
    constexpr std::array<Window, 9> windows{{{{1024, 640}},
                                             {{1024, 768}},
                                             {{1280, 800}, 125},
                                             {{1920, 1080}},
                                             {{1920, 1080}, 150},
                                             {{2560, 1440}, 200},
                                             {{3840, 2160}},
                                             {{3840, 2160}, 100},
                                             {{1280, 720}}}};
    const Language own = driver.app().language();
    // The other windows repeat these sizes in logical units, or are roomier.
    for (Language language : all_languages)
        for (Size pixels : {Size{1024, 640}, Size{1024, 768}, Size{1280, 720}})
            if (language != own && !is_sanitized) check_layout_in(driver, language, pixels);
    if (is_sanitized) check_layout_in(driver, all_languages.back(), windows.front().pixels);
    for (const Window& window : std::span(windows).last(sweep<std::size_t>(windows.size(), 1)))
        check_layout_in(driver, own, window.pixels, window.scale);
    for (const std::string& fault : reading_faults(driver.app())) FAIL_CHECK(fault);
}

}  // namespace bastide::ui::test
