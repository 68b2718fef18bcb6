#include "shell/desktop/events.hpp"

#include <SDL.h>

#include <algorithm>
#include <memory>

#include "bastide/record.hpp"
#include "record/text.hpp"
#include "shell/desktop/keys.hpp"
#include "shell/storage/backup.hpp"

namespace bastide::shell {
namespace {

using SdlText = std::unique_ptr<char, decltype(&SDL_free)>;

ui::Pasted within_limit(const SdlText& text) {
    return {std::string(std::string_view(text ? text.get() : "").substr(0, max_record_bytes + 1))};
}

std::vector<ui::Input> typed(std::string_view text) {
    if (text.empty()) return {};
    return {ui::TextTyped{plain_text(text)}};
}

/// Fields have one line, and text copied from a document often brings a line break that nobody meant.
std::vector<ui::Input> pasted() {
    constexpr std::size_t most_bytes = 1024;
    std::string line(trimmed(read_clipboard().text).substr(0, most_bytes));
    std::erase(line, '\r');
    std::ranges::replace_if(
        line, [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
    return typed(line);
}

/// The text of the key that was just taken from SDL's queue.
std::string text_of_key() {
    SDL_Event next{};
    SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT);
    return next.type == SDL_TEXTINPUT ? next.text.text : "";
}

std::vector<ui::Input> read_key(const SDL_KeyboardEvent& event, bool is_typing) {
    if (asks_to_paste(event) && is_typing) return pasted();
    if (asks_to_paste(event) && event.repeat == 0) return {read_clipboard()};
    if (const auto key = key_of(event, text_of_key())) return {*key};
    return {};
}

std::vector<ui::Input> read_drop(const SDL_DropEvent& event) {
    const SdlText text(event.file, SDL_free);
    if (event.type == SDL_DROPTEXT) return {within_limit(text)};
    if (!text) return {};
    return {ui::FileDropped{read_chosen_file(path_of(text.get()))}};
}

std::vector<ui::Input> read_wheel(const SDL_MouseWheelEvent& event, ui::Point pointer) {
    if (event.which == SDL_TOUCH_MOUSEID || event.preciseY == 0) return {};
    // A flipped direction is the user's choice of "natural" scrolling, and SDL has applied it already.
    return {ui::Scrolled{pointer, event.preciseY}};
}

}  // namespace

ui::Pasted read_clipboard() { return within_limit(SdlText(SDL_GetClipboardText(), SDL_free)); }

ui::FileText read_chosen_file(const Path& path) {
    ui::FileText file = read_any_file(path);
    file.name = plain_text(name_of(path.filename()));
    return file;
}

std::vector<ui::Input> EventReader::read(const SDL_Event& event, const ui::Resized& window, bool is_typing) {
    switch (event.type) {
        case SDL_KEYDOWN: return read_key(event.key, is_typing);
        case SDL_TEXTINPUT: return typed(is_typing ? event.text.text : "");
        case SDL_TEXTEDITING: return {ui::TextComposed{event.edit.text}};
        case SDL_TEXTEDITING_EXT: return {ui::TextComposed{SdlText(event.editExt.text, SDL_free).get()}};
        case SDL_MOUSEMOTION:
            if (event.motion.which == SDL_TOUCH_MOUSEID) return {};
            pointer_ = {event.motion.x * window.density, event.motion.y * window.density};
            return {ui::PointerMoved{pointer_}};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return read_button(event.button, window.density);
        case SDL_MOUSEWHEEL: return read_wheel(event.wheel, pointer_);
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: return read_finger(event.tfinger, window.pixels);
        case SDL_DROPFILE:
        case SDL_DROPTEXT: return read_drop(event.drop);
        case SDL_WINDOWEVENT: return read_window(event.window);
        default: return {};
    }
}

std::vector<ui::Input> EventReader::read_button(const SDL_MouseButtonEvent& event, float density) {
    if (event.which == SDL_TOUCH_MOUSEID || (event.button != SDL_BUTTON_LEFT && event.button != SDL_BUTTON_RIGHT))
        return {};
    pointer_ = {event.x * density, event.y * density};
    const ui::Button button = event.button == SDL_BUTTON_LEFT ? ui::Button::primary : ui::Button::secondary;
    if (event.type == SDL_MOUSEBUTTONDOWN)
        return {ui::PointerPressed{pointer_, button, (SDL_GetModState() & KMOD_SHIFT) != 0}};
    return {ui::PointerReleased{pointer_, button}};
}

std::vector<ui::Input> EventReader::read_finger(const SDL_TouchFingerEvent& event, ui::Size pixels) {
    // A trackpad reports its fingers too, but they are not where the pointer is.
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event.touchId);
    if (event.touchId == SDL_MOUSE_TOUCHID || device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
        device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
        return {};
    const ui::Point at{event.x * pixels.width, event.y * pixels.height};
    if (event.type == SDL_FINGERDOWN) return touch_.press(event.fingerId, at);
    if (event.type == SDL_FINGERMOTION) return touch_.move(event.fingerId, at);
    return touch_.lift(event.fingerId, at);
}

std::vector<ui::Input> EventReader::read_window(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_CLOSE) return {ui::CloseAsked{}};
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST)
        touch_ = {};  // Their lifting may now go to another window.
    else if (event.event != SDL_WINDOWEVENT_LEAVE)
        return {};
    return {ui::PointerGone{}};
}

}  // namespace bastide::shell
