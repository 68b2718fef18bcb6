#include "shell/play.hpp"

#include "shell/session.hpp"

namespace bastide::shell {

Failure play(Storage& storage, ui::Launch launch) {
    auto window = Window::open();
    if (!window) return window.error();
    auto fonts = paint::Fonts::load();
    if (!fonts) return fonts.error();

    Session session(*window, *fonts, storage, std::move(launch));
    session.advance();
    window->set_icon(*fonts);  // It can wait for the first frame.
    while (!session.has_quit()) session.advance();
    return std::nullopt;
}

}  // namespace bastide::shell
