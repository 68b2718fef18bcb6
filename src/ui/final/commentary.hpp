// What the final scoring's card says.
#pragma once

#include "ui/final/programme.hpp"
#include "ui/kit/layout.hpp"
#include "ui/words/explanation.hpp"

namespace bastide::ui {

/// "3 to 5 of 12"; nothing for an act with no awards.
std::string progress_words(const Act& act, std::size_t awards);
/// Shorter while the show plays itself.
Explanation final_introduction(const State& state, std::span<const Award> awards, bool is_playing);
/// As much as can be read in two seconds: what it is, and who gets how much.
View final_caption(const std::string& title, std::span<const Award> awards, std::span<const Player> players);

}  // namespace bastide::ui
