#include "shell/web/browser.hpp"

#include "shell/synthesis.hpp"
#include "shell/web/page.hpp"

namespace bastide::shell {
namespace {

void wake_page() { page().call<void>("wake"); }

}  // namespace

Browser::Browser(paint::Fonts fonts, ui::Language language, std::uint64_t entropy)
    : fonts_(std::move(fonts)),
      compositor_(fonts_.typesetter(), wake_page),
      loop_(*this, fonts_, storage_,
            {.preferences = storage_.preferences().read(),
             .entropy = entropy,
             .system_language = language,
             .in_browser = true,
             .page_address = page()["address"].as<std::string>()},
            wake_page) {}

bool Browser::draw(const ui::Scene& scene) {
    const paint::PixelRect size = paint::snapped({0, 0, scene.size.width, scene.size.height}, scene.scale);
    if (frame_.bounds() != size) frame_ = paint::Image(size.width, size.height);
    compositor_.compose(scene, frame_, art::rgb(0));
    if (compositor_.has_holes()) {
        loop_.note_change();
        return false;
    }
    // A canvas has red where cairo has blue. The next frame sets every pixel again, so they are swapped in place.
    const std::span pixels(frame_.colours(0), std::size_t{1} * size.width * size.height);
    for (std::uint32_t& pixel : pixels)
        pixel = 0xFF000000 | (pixel & 0xFF00) | (pixel & 255) << 16 | (pixel >> 16 & 255);
    page().call<void>("show", view_of(std::span<const std::uint8_t>(frame_.coverage(0), pixels.size_bytes())),
                      size.width);
    return true;
}

void Browser::play(const ui::PlaySound& sound) {
    const val speaker = page()["speaker"];
    const auto number = static_cast<int>(sound.sound);
    if (!speaker.call<bool>("knows", number)) {
        const Samples samples = synthesise(sound.sound);
        speaker.call<void>("learn", number, view_of(std::span(samples)), sample_rate);
    }
    speaker.call<void>("play", number, sound.delay, sound.gain);
}

void Browser::toggle_full_screen() { page().call<void>("toggleFullScreen"); }
void Browser::announce(const std::string& text) { page().call<void>("announce", text); }
void Browser::copy_text(const std::string& text) { page().call<void>("copyText", text); }

std::optional<ui::Exported> Browser::hand_out(const Handout& file) {
    const std::string name = file.stem + std::string(file.extension);
    page().call<void>("download", name, bytes_of(file.bytes));
    return ui::Exported{name};
}

std::vector<ui::FileText> Browser::ask_for_files(bool several) {
    page().call<void>("chooseFiles", several);
    return {};
}

std::optional<ui::Pasted> Browser::paste() {
    page().call<void>("paste");
    return std::nullopt;
}

}  // namespace bastide::shell
