#include "shell/play.hpp"

#include "shell/loop.hpp"
#include "shell/system/system.hpp"

namespace bastide::shell {

Failure play(Storage& storage, ui::Launch launch) {
    survive_file_size_limit();  // The libraries write too: fontconfig keeps a cache.
    auto window = Window::open();
    if (!window) return window.error();
    auto fonts = paint::Fonts::load();
    if (!fonts) return fonts.error();

    Loop loop(*window, *fonts, storage, std::move(launch));
    loop.advance();
    window->set_icon(*fonts);  // It can wait for the first frame.
    while (!loop.has_quit()) loop.advance();
    return std::nullopt;
}

}  // namespace bastide::shell
