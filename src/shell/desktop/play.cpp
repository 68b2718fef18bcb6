#include "shell/desktop/play.hpp"

#include <iostream>

#include "record/text.hpp"
#include "shell/desktop/desktop.hpp"
#include "shell/desktop/system.hpp"
#include "ui/words/say.hpp"

namespace bastide::shell {
namespace {

const ui::Preference<int> window_width{"window.width"};
const ui::Preference<int> window_height{"window.height"};
const ui::Preference<bool> window_maximised{"window.maximised"};
const ui::Preference<bool> window_full_screen{"window.full-screen"};

Placing placing_in(const ui::PreferenceValues& values) {
    Placing placing{std::nullopt, value_of(values, window_maximised), value_of(values, window_full_screen)};
    const auto side = [&](const ui::Preference<int>& length) {
        return static_cast<float>(std::min(value_of(values, length), 16384));
    };
    if (side(window_width) > 0 && side(window_height) > 0) placing.size = {side(window_width), side(window_height)};
    return placing;
}

void remember(Preferences& preferences, const Placing& before, const Placing& now) {
    if (now.size && now.size != before.size) {
        preferences.store({window_width.name, static_cast<int>(now.size->width)});
        preferences.store({window_height.name, static_cast<int>(now.size->height)});
    }
    if (now.maximised != before.maximised) preferences.store({window_maximised.name, now.maximised});
    if (now.full_screen != before.full_screen) preferences.store({window_full_screen.name, now.full_screen});
}

/// Nobody can be asked now, so a game that has no place of its own goes wherever it can, and at worst is printed.
Failure rescue(const Handout& game) {
    std::error_code ignored;
    for (const Path& folder : {documents_folder(), std::filesystem::temp_directory_path(ignored)}) {
        const auto [path, failure] = write_new_file(folder, game.stem, game.extension, game.bytes);
        if (failure) continue;
        std::cerr << "bastide: "
                  << ui::say("The game could not be saved in its usual place, so it is in {path}",
                             {{"path", plain_text(path)}})
                  << '\n';
        return std::nullopt;
    }
    std::cerr << game.bytes;
    return ui::say("The game above could not be saved anywhere. Copy its text into a file to go on with it");
}

}  // namespace

Failure play(Storage& storage, ui::Launch launch) {
    survive_file_size_limit();  // The libraries write too: fontconfig keeps a cache.
    Placing stored = placing_in(launch.preferences);
    auto window = Window::open_as(stored);
    if (!window) return window.error();
    quit_when_session_ends();
    if (const auto first = window->placing().size) stored.size = first;  // A size that nobody chose is not kept.
    auto fonts = paint::Fonts::load();
    if (!fonts) return fonts.error();

    Desktop desktop(*window, *fonts, storage, documents_folder(), std::move(launch));
    while (!desktop.advance() && !desktop.has_quit()) continue;
    window->set_icon(*fonts);  // It can wait for the first frame.
    window->fit_to_display();  // A slow desktop has only now given it a frame.
    while (!desktop.has_quit()) desktop.advance();

    remember(storage.preferences(), stored, window->placing());
    Failure failure;
    for (const Handout& game : desktop.loop().store_for_the_last_time())
        if (Failure lost = rescue(game)) failure = std::move(lost);
    return failure;
}

}  // namespace bastide::shell
